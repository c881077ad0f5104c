/** Ways to divide a curve among the colours of a list. */

import { cubicAt, split } from "../../core/math/bezier.ts";
import { distance, hypotDistance, type Point } from "../../core/math/geometry.ts";

const SPACING = 2;
/** Keeps a direction finite where two control points coincide. */
const SLACK = 0.0001;

/** Copies of a curve, side by side and centred on it. */
export function parallelCurves(points: readonly Point[], count: number): Point[][] {
  const steps = points.map((_, index) => sideStep(points, index));
  const shifted = (curve: readonly Point[], times: number) =>
    curve.map(({ x, y }, i) => ({ x: x + times * steps[i].x, y: y + times * steps[i].y }));
  let curve = shifted(points, -(count + 1) / 2);
  return Array.from({ length: count }, () => curve = shifted(curve, 1));
}

/** The way from one strand to the next at a control point: square to the curve there. */
function sideStep(points: readonly Point[], index: number): Point {
  const last = points.length - 1;
  if (index % 3 === 0) {
    return across(points[Math.max(index - 1, 0)], points[Math.min(index + 1, last)]);
  }
  const [start, first, second, end] = cubicAt(points, index - index % 3);
  const length = hypotDistance(first, second);
  return length < SLACK ? across(start, end) : across(first, second, length);
}

function across(from: Point, to: Point, length?: number): Point {
  const dx = from.x - to.x;
  const dy = from.y - to.y;
  const scale = SPACING / (length ?? Math.sqrt(dx * dx + dy * dy + SLACK));
  return { x: dy * scale, y: -dx * scale };
}

/** Cuts a piecewise curve at a fraction of its length, taking that of its control polygon. */
export function splitByLength(points: readonly Point[], fraction: number): [Point[], Point[]] {
  const lengths: number[] = [];
  for (let start = 0; start + 3 < points.length; start += 3) {
    const [a, b, c, d] = cubicAt(points, start);
    lengths.push(distance(a, b) + distance(b, c) + distance(c, d));
  }
  const wanted = fraction * lengths.reduce((sum, length) => sum + length, 0);
  let segment = 0;
  let covered = lengths[0];
  while (covered < wanted && segment + 1 < lengths.length) covered += lengths[++segment];
  const within = lengths.length === 1
    ? fraction
    : (wanted - (covered - lengths[segment])) / lengths[segment] || 0;
  const [before, after] = split(cubicAt(points, 3 * segment), within);
  return [[...points.slice(0, 3 * segment), ...before], [
    ...after,
    ...points.slice(3 * segment + 4),
  ]];
}
