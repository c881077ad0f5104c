/** Shortens a spline to make room for its arrowheads. */

import { clipEnd, type Cubic } from "../../math/bezier.ts";
import { distance, type Point, squaredDistance } from "../../math/geometry.ts";
import type { DrawnEdge, Spline } from "../../model/drawn/drawing.ts";
import type { Arrow } from "../../model/drawn/shape.ts";
import { arrowLength, readArrowPen } from "./geometry.ts";

/** The arrowheads at the two ends of a curve, and the way that the curve is drawn. */
export interface Fitting {
  readonly startArrow: Arrow | undefined;
  readonly endArrow: Arrow | undefined;
  readonly orthogonal?: boolean;
}

/** `points` are already clipped to the nodes, so the arrowheads' tips go at their two ends. */
export function fitArrows(
  edge: DrawnEdge,
  points: readonly Point[],
  { startArrow, endArrow, orthogonal }: Fitting,
): Spline {
  const curve = points.slice();
  const pen = readArrowPen(edge.source.attributes);
  const startLength = startArrow && arrowLength(startArrow, pen);
  const endLength = endArrow && arrowLength(endArrow, pen);
  if (orthogonal) trimOrthogonal(curve, startLength, endLength);
  else {
    if (startLength !== undefined) trimStart(curve, startLength);
    if (endLength !== undefined) trimEnd(curve, endLength);
  }
  return {
    points: curve,
    startArrow: startArrow && { arrow: startArrow, tip: points[0] },
    endArrow: endArrow && { arrow: endArrow, tip: points[points.length - 1] },
  };
}

function trimStart(curve: Point[], length: number): void {
  const tip = curve[0];
  if (curve.length > 4 && squaredDistance(tip, curve[3]) < length * length) curve.splice(0, 3);
  // Both ends are cut with their segment reversed, which fixes the last bits.
  const backwards: Cubic = [curve[3], curve[2], curve[1], tip];
  putBackwards(curve, 0, cutAround(backwards, "end", length));
}

function trimEnd(curve: Point[], length: number): void {
  const tip = curve[curve.length - 1];
  if (curve.length > 4 && squaredDistance(curve[curve.length - 4], tip) < length * length) {
    curve.length -= 3;
  }
  const at = curve.length - 4;
  const backwards: Cubic = [tip, curve[at + 2], curve[at + 1], curve[at]];
  putBackwards(curve, at, cutAround(backwards, "start", length));
}

function putBackwards(curve: Point[], at: number, segment: Cubic): void {
  for (let i = 0; i < 4; i++) curve[at + i] = segment[3 - i];
}

/** Cuts off what lies within `radius` of one end. */
function cutAround(segment: Cubic, end: "start" | "end", radius: number): Cubic {
  if (!(radius > 0)) return segment;
  const center = segment[end === "start" ? 0 : 3];
  return clipEnd(segment, end, (point) => squaredDistance(point, center) <= radius * radius);
}

/** Each segment is level or upright and must stay so: an arrowhead gets no more than its segment. */
function trimOrthogonal(curve: Point[], startLength?: number, endLength?: number): void {
  if (startLength !== undefined && endLength !== undefined && curve.length === 4) {
    const [from, , , to] = curve;
    const span = distance(from, to);
    const crowded = startLength + endLength >= span;
    const start = slide(from, from, to, crowded ? span / 3 : startLength);
    const end = slide(to, from, to, -(crowded ? span / 3 : endLength));
    curve.splice(0, 4, start, start, end, end);
    return;
  }
  if (endLength !== undefined) {
    const [from, , , to] = curve.slice(-4);
    const end = slide(to, from, to, -Math.min(endLength, 0.9 * distance(from, to)));
    curve.splice(-3, 3, from, end, end);
  }
  if (startLength !== undefined) {
    const [from, , , to] = curve;
    const start = slide(from, from, to, Math.min(startLength, 0.9 * distance(from, to)));
    curve.splice(0, 3, start, start, to);
  }
}

/** Moves a point forwards along a segment, which counts as upright unless it is level. */
function slide(point: Point, from: Point, to: Point, by: number): Point {
  return from.y === to.y
    ? { x: point.x + (from.x < to.x ? by : -by), y: from.y }
    : { x: from.x, y: point.y + (from.y < to.y ? by : -by) };
}
