/** Cubic Bézier curves. The order of every operation is de Casteljau's, which fixes the last bit. */

import { type Box, contains, growToPoint, type Point, squaredDistance } from "./geometry.ts";

export type Cubic = readonly [Point, Point, Point, Point];

/** The segment of a piecewise curve that starts at control point `start`. */
export function cubicAt(points: readonly Point[], start: number): Cubic {
  return [points[start], points[start + 1], points[start + 2], points[start + 3]];
}

function between(a: Point, b: Point, t: number): Point {
  return { x: (1 - t) * a.x + t * b.x, y: (1 - t) * a.y + t * b.y };
}

function blend(a: number, b: number, c: number, d: number, t: number): number {
  const s = 1 - t;
  const middle = s * b + t * c;
  return s * (s * (s * a + t * b) + t * middle) + t * (s * middle + t * (s * c + t * d));
}

export function pointOn(curve: Cubic, t: number): Point {
  return {
    x: blend(curve[0].x, curve[1].x, curve[2].x, curve[3].x, t),
    y: blend(curve[0].y, curve[1].y, curve[2].y, curve[3].y, t),
  };
}

/** A point of the curve near `goal`, by bisection until both ends are about equally near. */
export function pointNear(curve: Cubic, goal: Point): Point {
  const low = { t: 0, gap: squaredDistance(curve[0], goal) };
  const high = { t: 1, gap: squaredDistance(curve[3], goal) };
  for (;;) {
    const t = (low.t + high.t) / 2;
    const point = pointOn(curve, t);
    if (Math.abs(low.gap - high.gap) < 1 || high.t - low.t < 1e-5) return point;
    const farther = low.gap < high.gap ? high : low;
    farther.t = t;
    farther.gap = squaredDistance(point, goal);
  }
}

/** The parts of a curve before and after `t`. */
export function split(curve: Cubic, t: number): readonly [Cubic, Cubic] {
  const first = between(curve[0], curve[1], t);
  const middle = between(curve[1], curve[2], t);
  const last = between(curve[2], curve[3], t);
  const before = between(first, middle, t);
  const after = between(middle, last, t);
  const cut = between(before, after, t);
  return [[curve[0], first, before, cut], [cut, after, last, curve[3]]];
}

/**
 * Cuts off the end of a curve that lies inside a region, by bisection to half a point. The cut is
 * the last point found inside, so the rest still touches the region.
 *
 * @param isInside It must not keep the point, which is moved for the next call.
 */
export function clipEnd(
  curve: Cubic,
  end: "start" | "end",
  isInside: (point: Point) => boolean,
): Cubic {
  let inner = end === "start" ? 0 : 1;
  let outer = 1 - inner;
  let found = false;
  const [a, b, c, d] = curve;
  const point = end === "start" ? { x: a.x, y: a.y } : { x: d.x, y: d.y };
  let hasMoved: boolean;
  do {
    const t = (inner + outer) / 2;
    const x = blend(a.x, b.x, c.x, d.x, t);
    const y = blend(a.y, b.y, c.y, d.y, t);
    hasMoved = Math.abs(point.x - x) > 0.5 || Math.abs(point.y - y) > 0.5;
    point.x = x;
    point.y = y;
    if (isInside(point)) {
      inner = t;
      found = true;
    } else outer = t;
  } while (hasMoved);
  return split(curve, found ? inner : outer)[end === "start" ? 1 : 0];
}

function squaredDistanceToLine(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const area = (point.y - from.y) * dx - (point.x - from.x) * dy;
  return area * area < 1e-10 ? 0 : area * area / (dx * dx + dy * dy);
}

/** Whether both inner control points are within two points of the chord. */
function isNearlyStraight(curve: Cubic): boolean {
  // Negated, so that a curve with an infinite coordinate is not split for ever.
  return !(squaredDistanceToLine(curve[1], curve[0], curve[3]) >= 4 ||
    squaredDistanceToLine(curve[2], curve[0], curve[3]) >= 4);
}

/** Straightens a curve that bulges by 30 million points, and bounds the work on larger ones. */
const MOST_HALVINGS = 12;

/** Adds the ends of a curve's nearly straight pieces to a path that is at its start. */
export function traceCurve(path: Point[], curve: Cubic, halvings = 0): void {
  if (halvings === MOST_HALVINGS || isNearlyStraight(curve)) path.push(curve[3]);
  else split(curve, 0.5).forEach((half) => traceCurve(path, half, halvings + 1));
}

/** Grows a box to hold a curve, to within about two points. */
export function growToCurve(bounds: Box, curve: Cubic, halvings = 0): void {
  if (curve.every((point) => contains(bounds, point))) return;
  if (halvings === MOST_HALVINGS || isNearlyStraight(curve)) {
    curve.forEach((point) => growToPoint(bounds, point));
  } else split(curve, 0.5).forEach((half) => growToCurve(bounds, half, halvings + 1));
}
