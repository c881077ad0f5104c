/** Tests whether a Bézier curve enters a box or a shape, by subdividing the curve. */

import { type Cubic, cubicAt, split } from "../../../core/math/bezier.ts";
import { type Box, contains, overlap, type Point } from "../../../core/math/geometry.ts";

/** An overlap up to this deep, in points, counts as touching. */
export const TOUCH_DEPTH = 1;
/** Enough to reduce a curve that is 2³⁰ points long to pieces of one point. */
const MOST_HALVINGS = 30;
/** In a very large box, subdivision stops at about this many pieces across it. */
const MOST_PIECES = 400;

/** Whether a curve enters a box. `isInside` narrows the test to a shape within the box. */
export function enters(
  curve: Cubic,
  area: Readonly<Box>,
  isInside = (point: Point): boolean => contains(area, point),
  halvings = 0,
): boolean {
  const hull = hullOf(curve, 0);
  if (!overlap(hull, area)) return false;
  if (isInside(curve[0]) || isInside(curve[3])) return true;
  const extent = Math.max(hull.right - hull.left, hull.top - hull.bottom);
  const finest = Math.max(
    TOUCH_DEPTH,
    (area.right - area.left + area.top - area.bottom) / MOST_PIECES,
  );
  if (!(extent > finest) || halvings === MOST_HALVINGS) return false;
  if (missesByChord(curve, area)) return false;
  const [first, second] = split(curve, 0.5);
  return enters(first, area, isInside, halvings + 1) ||
    enters(second, area, isInside, halvings + 1);
}

/** The bounding box of the four control points from index `start` on. */
export function hullOf(points: readonly Point[], start: number): Box {
  const a = points[start], b = points[start + 1], c = points[start + 2], d = points[start + 3];
  return {
    left: Math.min(a.x, b.x, c.x, d.x),
    bottom: Math.min(a.y, b.y, c.y, d.y),
    right: Math.max(a.x, b.x, c.x, d.x),
    top: Math.max(a.y, b.y, c.y, d.y),
  };
}

/** Whether the box is outside the strip, parallel to the chord, that holds the control points. */
export function missesByChord(curve: Cubic, { left, bottom, right, top }: Readonly<Box>): boolean {
  const from = curve[0];
  const dx = curve[3].x - from.x;
  const dy = curve[3].y - from.y;
  const first = dx * (curve[1].y - from.y) - dy * (curve[1].x - from.x);
  const second = dx * (curve[2].y - from.y) - dy * (curve[2].x - from.x);
  const middle = dx * ((bottom + top) / 2 - from.y) - dy * ((left + right) / 2 - from.x);
  const reach = (Math.abs(dx) * (top - bottom) + Math.abs(dy) * (right - left)) / 2;
  return middle - reach > Math.max(first, second, 0) || middle + reach < Math.min(first, second, 0);
}

export function cubicsOf(spline: readonly Point[]): Cubic[] {
  const count = Math.floor((spline.length - 1) / 3);
  return Array.from({ length: count }, (_, index) => cubicAt(spline, 3 * index));
}
