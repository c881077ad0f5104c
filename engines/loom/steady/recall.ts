/** Reads rows and routes out of the geometry of an earlier picture. */

import { cubicAt, pointOn } from "../../../core/math/bezier.ts";
import { type Box, boxCenter, type Point } from "../../../core/math/geometry.ts";
import { toRankFrame } from "../../../core/model/drawn/rank_direction.ts";
import type { Memory, RememberedEdge } from "../../../core/model/memory.ts";
import { mapBox } from "../../shared/drawing/transform.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Cluster, CompoundGraph, Node } from "../graph.ts";
import type { Past } from "./past.ts";

/** Nodes whose centres are level. */
interface Line {
  readonly y: number;
  readonly halfHeight: number;
  readonly count: number;
}

const POINTS_PER_CURVE = 6;

/** @param edges By the index of each edge's source. */
export function recall(
  graph: CompoundGraph,
  memory: Memory,
  edges: readonly (RememberedEdge | undefined)[],
): Past | undefined {
  const { sizing: { rankDirection }, separation } = graph.problem;
  const turn = (point: Point): Point => toRankFrame(point, rankDirection);
  const clusterBox = ({ group: { source } }: Cluster): Box | undefined =>
    memory.clusters.get(source.givenName ?? source.name)?.box;
  const members = graph.clusters.map(({ group: { source } }) => {
    const names = source.parent && memory.clusters.get(source.givenName ?? source.name)?.nodes;
    return names && new Set(names);
  });
  const nodeBox = ({ drawn, standsFor, cluster }: Node): Box | undefined => {
    if (standsFor || !drawn) return standsFor && clusterBox(standsFor);
    const { givenName } = drawn.source;
    const isAtHome = members[cluster.index]?.has(givenName) ?? true;
    return isAtHome ? memory.nodes.get(givenName)?.box : undefined;
  };
  const boxes = graph.nodes.map(nodeBox).map((box) => box && mapBox(box, turn));
  const rows = rowsOf(boxes.filter((box) => box !== undefined), separation.ranks);
  if (rows.length === 0) return undefined;
  return {
    nodes: boxes.map((box) => {
      if (!box) return undefined;
      const center = boxCenter(box);
      const row = nearest(rows, center.y);
      return { center, row, isOnRow: Math.abs(rows[row] - center.y) < 1 };
    }),
    clusters: graph.clusters.map((each) => each.parent && clusterBox(each))
      .map((box) => box && mapBox(box, turn)),
    rows,
    isRewired: graph.edges.some(({ drawn }) => !edges[drawn.source.index]) ||
      edges.length < memory.edges.length,
    debt: memory.debt,
    routeOf: (edge) => edges[edge]?.splines.flatMap(pointsAlong).map(turn),
  };
}

/** Of two lines that are too close to be two ranks, the one with more nodes is the row. */
function rowsOf(boxes: readonly Box[], gap: number): number[] {
  const lines = [...groupBy(boxes, (box) => Math.round(boxCenter(box).y)).values()].map(lineOf);
  const rows: Line[] = [];
  for (const line of lines.sort((a, b) => b.y - a.y)) {
    const last = rows.at(-1);
    if (!last || last.y - line.y > last.halfHeight + line.halfHeight + gap / 2) rows.push(line);
    else if (line.count > last.count) rows[rows.length - 1] = line;
  }
  return rows.map(({ y }) => y);
}

function lineOf(boxes: readonly Box[]): Line {
  const halfHeight = boxes.reduce((most, { top, bottom }) => Math.max(most, (top - bottom) / 2), 0);
  return { y: boxCenter(boxes[0]).y, halfHeight, count: boxes.length };
}

/** By bisection. */
function nearest(rows: readonly number[], y: number): number {
  let low = 0;
  for (let high = rows.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (y < (rows[middle] + rows[middle + 1]) / 2) low = middle + 1;
    else high = middle;
  }
  return low;
}

function pointsAlong(spline: readonly Point[]): Point[] {
  const points = [spline[0]];
  for (let at = 0; at + 3 < spline.length; at += 3) {
    for (let step = 1; step <= POINTS_PER_CURVE; step++) {
      points.push(pointOn(cubicAt(spline, at), step / POINTS_PER_CURVE));
    }
  }
  return points;
}
