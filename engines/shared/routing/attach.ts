/**
 * Clips a route at its nodes' outlines, and fits its arrowheads. Matches Graphviz's
 * `clip_and_install`.
 */

import { clipEnd, cubicAt, growToCurve } from "../../../core/math/bezier.ts";
import { add, type Box, coincide, type Point, subtract } from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnNode, Spline } from "../../../core/model/drawn/drawing.ts";
import type { RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import type { Arrow, Port } from "../../../core/model/drawn/shape.ts";
import { appended } from "../../../core/model/lists.ts";
import { fitArrows, insideTest } from "../../../core/shapes/mod.ts";

/** The node or port at one end of a route. */
export interface Terminal {
  readonly center: Point;
  /** For points relative to `center`. Without it, this end is not cut. */
  readonly isInside: ((point: Point) => boolean) | undefined;
  readonly arrow: Arrow | undefined;
}

export interface AttachOptions {
  /** Grown to hold the spline. */
  readonly bounds: Box;
  readonly orthogonal: boolean;
}

/** Adds a spline that runs from the edge's tail to its head. */
export function attachSpline(
  edge: DrawnEdge,
  points: readonly Point[],
  direction: RankDirection,
  options: AttachOptions,
): void {
  const start = terminalAt(edge.tail, edge.tailPort, edge.tailArrow, direction);
  const end = terminalAt(edge.head, edge.headPort, edge.headArrow, direction);
  attachBetween(edge, points, start, end, options);
}

export function terminalAt(
  node: DrawnNode,
  port: Port,
  arrow: Arrow | undefined,
  direction: RankDirection,
): Terminal {
  const isInside = port.clip ? insideTest(node, direction, port.box) : undefined;
  return { center: node.center, isInside, arrow };
}

export function attachBetween(
  edge: DrawnEdge,
  route: readonly Point[],
  start: Terminal,
  end: Terminal,
  { bounds, orthogonal }: AttachOptions,
): void {
  const spline = fitBetween(edge, route, start, end, orthogonal);
  edge.splines = appended(edge.splines, spline);
  growToSpline(bounds, spline.points);
}

/** Clips a route and fits its arrowheads, without adding it to the edge. */
export function fitBetween(
  edge: DrawnEdge,
  route: readonly Point[],
  start: Terminal,
  end: Terminal,
  orthogonal = false,
): Spline {
  const points = [...route];
  const final = points.length - 4;
  let first = 0;
  let last = final;
  if (start.isInside) {
    while (first < final && start.isInside(subtract(points[first + 3], start.center))) first += 3;
    clipSegment(points, first, "start", start.center, start.isInside);
  }
  if (end.isInside) {
    while (last > 0 && end.isInside(subtract(points[last], end.center))) last -= 3;
    clipSegment(points, last, "end", end.center, end.isInside);
  }
  while (first < final && coincide(points[first], points[first + 3])) first += 3;
  while (last > 0 && coincide(points[last], points[last + 3])) last -= 3;

  // If the nodes overlap, the whole route is inside them. One segment is kept even then.
  const kept = points.slice(Math.min(first, last), last + 4);
  return fitArrows(edge, kept, { startArrow: start.arrow, endArrow: end.arrow, orthogonal });
}

export function growToSpline(bounds: Box, points: readonly Point[]): void {
  for (let i = 0; i + 3 < points.length; i += 3) growToCurve(bounds, cubicAt(points, i));
}

function clipSegment(
  points: Point[],
  at: number,
  end: "start" | "end",
  center: Point,
  isInside: (point: Point) => boolean,
): void {
  for (let i = at; i < at + 4; i++) points[i] = subtract(points[i], center);
  const clipped = clipEnd(cubicAt(points, at), end, isInside);
  for (let i = 0; i < 4; i++) points[at + i] = add(clipped[i], center);
}
