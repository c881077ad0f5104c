/**
 * Geometric tests whose sign is always right. Circular layouts put many points almost exactly on
 * one circle, so rounding would otherwise choose the triangles. The error bounds and the exact sums
 * are from Shewchuk, "Adaptive Precision Floating-Point Arithmetic and Fast Robust Geometric
 * Predicates" (1997). A point is an index into `xy`, which holds x and y in turn.
 */

import { productError, sumError } from "../../../core/math/rounding_error.ts";

/** An exact number, as a sum of doubles that grow in size and share no bits. */
type Expansion = readonly number[];

/** Positive if a, b and c run anticlockwise, and zero if they are collinear. */
export function orientation(xy: Float64Array, a: number, b: number, c: number): number {
  const first = (xy[2 * a] - xy[2 * c]) * (xy[2 * b + 1] - xy[2 * c + 1]);
  const second = (xy[2 * a + 1] - xy[2 * c + 1]) * (xy[2 * b] - xy[2 * c]);
  const estimate = first - second;
  if (Math.abs(estimate) > 4e-16 * (Math.abs(first) + Math.abs(second))) return estimate;
  return cross(exactOffset(xy, a, c), exactOffset(xy, b, c)).at(-1) ?? 0;
}

/** Positive if d is inside the circle through the anticlockwise a, b and c, and zero if on it. */
export function inCircle(xy: Float64Array, a: number, b: number, c: number, d: number): number {
  const ax = xy[2 * a] - xy[2 * d], ay = xy[2 * a + 1] - xy[2 * d + 1];
  const bx = xy[2 * b] - xy[2 * d], by = xy[2 * b + 1] - xy[2 * d + 1];
  const cx = xy[2 * c] - xy[2 * d], cy = xy[2 * c + 1] - xy[2 * d + 1];
  const liftA = ax * ax + ay * ay;
  const liftB = bx * bx + by * by;
  const liftC = cx * cx + cy * cy;
  const estimate = liftA * (bx * cy - by * cx) + liftB * (cx * ay - cy * ax) +
    liftC * (ax * by - ay * bx);
  const magnitude = liftA * (Math.abs(bx * cy) + Math.abs(by * cx)) +
    liftB * (Math.abs(cx * ay) + Math.abs(cy * ax)) +
    liftC * (Math.abs(ax * by) + Math.abs(ay * bx));
  return Math.abs(estimate) > 2e-15 * magnitude ? estimate : exactInCircle(xy, [a, b, c], d);
}

function exactInCircle(xy: Float64Array, corners: readonly number[], point: number): number {
  const offsets = corners.map((corner) => exactOffset(xy, corner, point));
  const total: number[] = [];
  offsets.forEach(([x, y], i) => {
    const lift = addProduct(addProduct([], x, x), y, y);
    addProduct(total, lift, cross(offsets[(i + 1) % 3], offsets[(i + 2) % 3]));
  });
  return total.at(-1) ?? 0;
}

function exactOffset(xy: Float64Array, point: number, origin: number): Expansion[] {
  return [0, 1].map((axis) => grow([xy[2 * point + axis]], -xy[2 * origin + axis]));
}

function cross([ax, ay]: Expansion[], [bx, by]: Expansion[]): Expansion {
  return addProduct(addProduct([], ax, by), ay.map((part) => -part), bx);
}

function addProduct(total: number[], first: Expansion, second: Expansion): number[] {
  for (const a of first) {
    for (const b of second) grow(grow(total, productError(a, b, a * b)), a * b);
  }
  return total;
}

function grow(total: number[], addend: number): number[] {
  let kept = 0;
  for (const part of total) {
    const rounded = addend + part;
    const error = sumError(addend, part, rounded);
    if (error !== 0) total[kept++] = error;
    addend = rounded;
  }
  total.length = kept;
  if (addend !== 0) total.push(addend);
  return total;
}
