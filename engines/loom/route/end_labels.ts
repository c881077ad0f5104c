/** `taillabel` and `headlabel`: each goes to the first free place beside its edge, from its end on. */

import { cubicAt, pointOn } from "../../../core/math/bezier.ts";
import {
  add,
  boundsOf,
  type Box,
  boxAround,
  boxCenter,
  distance,
  growToBox,
  midpoint,
  nearestIn,
  ORIGIN,
  padded,
  type Point,
  scaled,
  type Size,
  subtract,
  transposed,
  turn,
  unit,
} from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Sizing } from "../../../core/shapes/mod.ts";
import { isVisible } from "../../../core/shapes/style.ts";
import type { End } from "../../layered/graph.ts";
import { trueSize } from "../../shared/corrections/scene.ts";
import { placeEndLabel, placeLabel } from "../../shared/routing/labels.ts";
import { BoxIndex } from "../../shared/structures/box_index.ts";
import type { Obstacle } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";

/** How far apart the places along an edge are, and the gaps from the edge that are tried. */
const STEP = 4;
const GAPS = [3, 9];
/** The share of an edge within which a label still clearly belongs to its end. */
const NEAR_END = 0.45;

const ARROWHEAD: Size = { width: 7, height: 7 };

/** Something that a label must keep off. A piece of an edge has the points at its ends. */
interface Part {
  readonly box: Box;
  readonly obstacle?: Obstacle;
  readonly segment?: readonly [Point, Point];
}

/** Leaves alone those that have a slot. Returns the ones that found no free place. */
export function placeEndLabels(
  places: Places,
  obstacles: readonly Obstacle[],
  bounds: Box,
): DrawnLabel[] {
  const { problem, edges, nodes } = places.grid.graph;
  const all = edges.map(({ drawn }) => drawn).concat(nodes.flatMap(({ loops }) => loops));
  const carried = places.grid.strands.flatMap(({ slots }) => slots.filter(({ tag }) => tag));
  const settled = new Set(carried.flatMap(({ tag }) => tag!.labels));
  return placeLabelsAtEnds(all, settled, obstacles, bounds, problem.sizing);
}

/** Leaves alone the labels that are settled. */
export function placeLabelsAtEnds(
  edges: readonly DrawnEdge[],
  settled: ReadonlySet<DrawnLabel>,
  obstacles: readonly Obstacle[],
  bounds: Box,
  { rankDirection, context }: Sizing,
): DrawnLabel[] {
  const sideways = isSideways(rankDirection);
  const routed = edges.filter(({ splines }) => splines.length > 0);
  if (!routed.some(({ tailLabel, headLabel }) => tailLabel ?? headLabel)) return [];

  const traces = routed.map(trace);
  const parts: Part[] = obstacles.map((obstacle) => ({ box: obstacle.box, obstacle }));
  traces.forEach((points, index) => {
    if (!isVisible(routed[index].source.attributes)) return;
    for (let at = 1; at < points.length; at++) {
      const segment = [points[at - 1], points[at]] as const;
      parts.push({ box: boundsOf(segment), segment });
    }
    const [{ startArrow, endArrow, points: curve }] = routed[index].splines;
    for (
      const [arrow, base] of [[startArrow, curve[0]], [endArrow, curve[curve.length - 1]]] as const
    ) {
      if (arrow) parts.push({ box: boxAround(midpoint(arrow.tip, base), ARROWHEAD) });
    }
  });
  const index = BoxIndex.of(parts, context.meter);
  const crowded: DrawnLabel[] = [];
  routed.forEach((edge, at) => {
    for (const end of ["tail", "head"] as const) {
      const label = edge[`${end}Label`];
      if (!label || settled.has(label)) continue;
      const size = sideways ? transposed(trueSize(label)) : trueSize(label);
      const candidates = placesFor(edge, end, traces[at], size);
      const { center, cost } = cheapest(candidates, (each) => costOf(boxAround(each, size), index));
      if (cost > 0) crowded.push(label);
      placeLabel(label, center);
      index.add({ box: boxAround(center, size) });
      growToBox(bounds, boxAround(center, size));
    }
  });
  return crowded;
}

/** Points along an edge, from the tip of one arrowhead to that of the other. */
function trace({ splines: [{ points, startArrow, endArrow }] }: DrawnEdge): Point[] {
  const path = startArrow ? [startArrow.tip, points[0]] : [points[0]];
  for (let start = 0; start + 3 < points.length; start += 3) {
    const curve = cubicAt(points, start);
    const isStraight = Math.abs(turn(curve[0], curve[1], curve[3])) < 0.1;
    for (const t of isStraight ? [1] : [0.25, 0.5, 0.75, 1]) path.push(pointOn(curve, t));
  }
  return endArrow ? [...path, endArrow.tip] : path;
}

/** The place that `labelangle` and `labeldistance` give, and then places beside the edge. */
function* placesFor(
  edge: DrawnEdge,
  end: End,
  trace: readonly Point[],
  size: Size,
): Generator<Point> {
  if (placeEndLabel(edge, end)) yield edge[`${end}Label`]!.center;
  const path = end === "tail" ? trace : trace.toReversed();
  const lengths = path.slice(1).map((point, at) => distance(path[at], point));
  const limit = Math.max(NEAR_END * lengths.reduce((sum, length) => sum + length, 0), 3 * STEP);
  yield add(path[0], { x: size.width / 2 + GAPS[0], y: 0 });
  let along = STEP;
  let passed = 0;
  for (const [at, length] of lengths.entries()) {
    const direction = unit(subtract(path[at + 1], path[at]));
    const half = (Math.abs(direction.y) * size.width + Math.abs(direction.x) * size.height) / 2;
    for (; along <= Math.min(passed + length, limit); along += STEP + along / 16) {
      const point = add(path[at], scaled(direction, along - passed));
      for (const gap of GAPS) {
        const across = scaled({ x: -direction.y, y: direction.x }, half + gap);
        yield add(point, across);
        yield subtract(point, across);
      }
    }
    passed += length;
  }
}

function cheapest(
  candidates: Iterable<Point>,
  costOf: (center: Point) => number,
): { center: Point; cost: number } {
  let best = { center: ORIGIN, cost: Infinity };
  for (const center of candidates) {
    const cost = costOf(center);
    if (cost < best.cost) best = { center, cost };
    if (cost === 0) break;
  }
  return best;
}

/** An edge through a label is not as bad as a node or another label under it. */
function costOf(area: Box, index: BoxIndex<Part>): number {
  const core = padded(area, 0.5, -1);
  let cost = 0;
  index.some(core, ({ segment, obstacle }) => {
    if (segment) cost += Number(cuts(segment, core));
    else if (!obstacle || reachesInto(core, obstacle)) cost += 10;
  });
  return cost;
}

/** Needs the segment's own box to meet the area. */
function cuts([from, to]: readonly [Point, Point], { left, bottom, right, top }: Box): boolean {
  const sides = [[left, bottom], [left, top], [right, bottom], [right, top]]
    .map(([x, y]) => Math.sign(turn(from, to, { x, y })));
  return sides.some((side) => side !== sides[0]);
}

/** Needs the boxes to meet, and looks only at the obstacle's corners, which may be cut off. */
function reachesInto(area: Box, { box, squareness }: Obstacle): boolean {
  const center = boxCenter(box);
  const { x, y } = subtract(nearestIn(area, center), center);
  return Math.abs(x) / (box.right - center.x) + Math.abs(y) / (box.top - center.y) <=
    1 + squareness;
}
