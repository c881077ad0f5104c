/** A spline for every edge, and a place for every label. */

import {
  add,
  type Box,
  boxCenter,
  contains,
  growToBox,
  ORIGIN,
  type Point,
  shiftedBox,
} from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import type { Arrow } from "../../../core/model/drawn/shape.ts";
import {
  fitBetween,
  growToSpline,
  type Terminal,
  terminalAt,
} from "../../shared/routing/attach.ts";
import { placeLabel } from "../../shared/routing/labels.ts";
import { BoxIndex } from "../../shared/structures/box_index.ts";
import type { Edge } from "../graph.ts";
import { tagLevel } from "../grid/flats.ts";
import type { End, Obstacle, Slot } from "../grid/grid.ts";
import { LABEL_GAP, placeTag } from "../grid/tags.ts";
import { fitSquarely } from "../ortho/fit.ts";
import { routeSquarely } from "../ortho/mod.ts";
import type { Places } from "../position/places.ts";
import { aimEnds } from "./aims.ts";
import { placeEndLabels } from "./end_labels.ts";
import { routeFlat } from "./flats.ts";
import { asCurve, asPolyline, simplified } from "./smooth.ts";
import { routeStrands } from "./strands.ts";
import { xAt } from "./taut.ts";

/** An edge's corners, from its tail to its head. */
interface Path {
  readonly edge: DrawnEdge;
  readonly points: readonly Point[];
  readonly tail: Pick<End, "slot" | "port">;
  readonly head: Pick<End, "slot" | "port">;
}

export interface Routes {
  /** Holds the nodes, the clusters, the edges and the labels. */
  readonly bounds: Box;
  /** The labels at the ends of edges that found no free place. */
  readonly crowded: readonly DrawnLabel[];
}

/** Writes to the drawing: the nodes' centres, the titles, and all that belongs to the edges. */
export function routeEdges(places: Places): Routes {
  const { strands, flats, manner, graph: { problem } } = places.grid;
  const courses = manner.isSquare ? routeSquarely(places) : routeFreely(places);
  const obstacles = placeNodes(places);
  const paths = courses.strands.map((points, index) => {
    const strand = strands[index];
    for (const bend of strand.slots) {
      if (bend.tag) obstacles.push(placeBesidePath(places, bend, points));
    }
    return pathOf(strand.edge, points, strand.upper, strand.lower);
  });
  for (const [index, flat] of flats.entries()) {
    const { edge, left, right, tag, tagSlot } = flat;
    if (tag) placeTag(tag, add(centerOf(places, tagSlot!), { x: 0, y: tagLevel(flat) }));
    paths.push(pathOf(edge, courses.flats[index], left, right));
  }

  const index = BoxIndex.of(obstacles, problem.sizing.context.meter);
  const bounds = { ...places.boxes[0] };
  const isCurved = problem.edgeStyle !== "polyline" && problem.edgeStyle !== "line";
  const loops = loopPaths(places);
  if (manner.isSquare) {
    for (const path of [...paths, ...loops]) attach(places, path, path.points, bounds);
  } else {
    for (const path of paths) {
      const corners = simplified(path.points);
      attach(places, path, isCurved ? asCurve(corners, index) : asPolyline(corners), bounds);
    }
    for (const path of loops) {
      attach(places, path, asCurve(simplified(path.points), index, 12), bounds);
    }
  }
  for (const { box } of obstacles) growToBox(bounds, box);
  return { bounds, crowded: placeEndLabels(places, obstacles, bounds) };
}

function routeFreely(places: Places): { strands: Point[][]; flats: Point[][] } {
  const leads = aimEnds(places);
  return {
    strands: routeStrands(places, leads),
    flats: places.grid.flats.map((flat) => routeFlat(places, flat, leads)),
  };
}

function centerOf({ x, bands }: Places, { id, row }: Slot): Point {
  return { x: x[id], y: bands[row.index].y };
}

/** Places the nodes, the labels round them and the titles. Returns what curves must not cut into. */
function placeNodes(places: Places): Obstacle[] {
  const obstacles: Obstacle[] = [];
  for (const { slots } of places.grid.rows) {
    for (const slot of slots) {
      if (slot.obstacles.length === 0) continue;
      const center = centerOf(places, slot);
      const { node, satellites } = slot;
      if (node?.drawn) node.drawn.center = center;
      for (const { box, squareness } of slot.obstacles.slice(0, node ? 1 : undefined)) {
        obstacles.push({ box: shiftedBox(box, center), squareness });
      }
      for (const each of satellites) {
        obstacles.push({ box: placeTag(each.tag, add(each.center, center)), squareness: 1 });
      }
    }
  }
  places.titles.forEach((box, index) => {
    if (!box) return;
    placeLabel(places.grid.graph.clusters[index].title!, boxCenter(box));
    obstacles.push({ box, squareness: 1 });
  });
  return obstacles;
}

/** As near to the edge as its slant allows. */
function placeBesidePath(
  { bands }: Places,
  { tag, tagSide, row }: Slot,
  path: readonly Point[],
): Obstacle {
  const { y } = bands[row.index];
  const { width, height } = tag!.size;
  const at = path.findIndex((point, index) => index > 0 && path[index - 1].y > y && point.y <= y);
  const segment = path.slice(at - 1, at + 1);
  const edge = Math.max(...[1, -1].map((end) => tagSide * xAt(segment, y + end * height / 2)));
  return { box: placeTag(tag!, { x: tagSide * (edge + LABEL_GAP + width / 2), y }), squareness: 1 };
}

function pathOf({ drawn, tail }: Edge, points: Point[], first: End, last: End): Path {
  return first.slot.node === tail
    ? { edge: drawn, points, tail: first, head: last }
    : { edge: drawn, points: points.toReversed(), tail: last, head: first };
}

function loopPaths(places: Places): Path[] {
  return places.grid.rows.flatMap(({ slots }) =>
    slots.flatMap((slot) =>
      slot.loops.map(({ edge, points, tailPort, headPort }) => ({
        edge,
        points: points.map((point) => add(point, centerOf(places, slot))),
        tail: { slot, port: tailPort },
        head: { slot, port: headPort },
      }))
    )
  );
}

/** Cuts a spline off at its nodes or clusters, and gives it to its edge. */
function attach(
  places: Places,
  { edge, tail, head }: Path,
  spline: readonly Point[],
  bounds: Box,
): void {
  const { rankDirection, context: { meter } } = places.grid.graph.problem.sizing;
  const terminalOf = ({ slot, port }: Path["tail"], arrow: Arrow | undefined): Terminal => {
    const { drawn } = slot.node!;
    if (drawn) return terminalAt(drawn, port, arrow, rankDirection);
    const area = places.boxes[slot.cluster.index];
    const isInside = slot.kind === "anchor" ? undefined : (point: Point) => contains(area, point);
    return { center: ORIGIN, isInside, arrow };
  };
  meter.spend(1000);
  edge.tailPort = tail.port;
  edge.headPort = head.port;
  const fit = places.grid.manner.isSquare ? fitSquarely : fitBetween;
  edge.splines = [
    fit(edge, spline, terminalOf(tail, edge.tailArrow), terminalOf(head, edge.headArrow)),
  ];
  growToSpline(bounds, edge.splines[0].points);
}
