/**
 * The perpendicular bisector of two sites. The arithmetic follows Fortune's exactly, because on a
 * grid the last bit breaks ties.
 */

import type { Box, Point } from "../../../../core/math/geometry.ts";

/** The line ax + by = c, where the greater of a and b is 1. */
export interface Bisector {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  /** The site that the sweep met first, and the other. */
  readonly lower: Point;
  readonly upper: Point;
  /** Where its two halves end, once that is known. */
  left?: Point;
  right?: Point;
}

/** One of the two rays in which a bisector grows as the sweep goes on. */
export interface Ray {
  readonly line: Bisector;
  readonly side: "left" | "right";
}

export function bisect(lower: Point, upper: Point): Bisector {
  const dx = upper.x - lower.x;
  const dy = upper.y - lower.y;
  const c = lower.x * dx + lower.y * dy + (dx * dx + dy * dy) * 0.5;
  const unit = Math.abs(dx) > Math.abs(dy) ? dx : dy;
  return {
    a: dx / unit,
    b: dy / unit,
    c: c / unit,
    lower,
    upper,
    left: undefined,
    right: undefined,
  };
}

export function bySweepOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

/** Where two rays will meet, if they do. */
export function meeting(first: Ray, second: Ray): Point | undefined {
  const p = first.line;
  const q = second.line;
  const determinant = p.a * q.b - p.b * q.a;
  if (p.upper === q.upper || Math.abs(determinant) < 1e-10) return undefined;
  const x = (p.c * q.b - q.c * p.b) / determinant;
  const y = (q.c * p.a - p.c * q.a) / determinant;
  const { line, side } = bySweepOrder(p.upper, q.upper) < 0 ? first : second;
  return (x >= line.upper.x) === (side === "right") ? { x, y } : undefined;
}

/** Whether a new site is to the right of where a ray now meets the beach line. */
export function isRightOf({ line, side }: Ray, site: Point): boolean {
  const rightOfUpper = site.x > line.upper.x;
  if (rightOfUpper === (side === "left")) return rightOfUpper;
  return isAbove(line, site) === (side === "left");
}

function isAbove({ a, b, c, lower, upper }: Bisector, { x, y }: Point): boolean {
  const dx = x - upper.x;
  const dy = y - upper.y;
  if (a !== 1) {
    const level = c - a * x;
    return (y - level) * (y - level) > dx * dx + (level - upper.y) * (level - upper.y);
  }
  const rises = b < 0;
  if ((dx > 0) !== rises) {
    if (dy >= b * dx) return true;
  } else if ((x + y * b > c) === rises) return false;
  const span = upper.x - lower.x;
  return (b * (dx * dx - dy * dy) < span * dy * (1 + 2 * dx / span + b * b)) !== rises;
}

/** The two ends of the part of a bisector that is in the window, or none. */
export function clip({ a, b, c, left, right }: Bisector, window: Box): Point[] {
  if (a !== 1) return clipFlat(a, c, [left, right], window);
  const swap = ({ x, y }: Point): Point => ({ x: y, y: x });
  const ends = (b < 0 ? [left, right] : [right, left]).map((end) => end && swap(end));
  const turned = { left: window.bottom, bottom: window.left, right: window.top, top: window.right };
  return clipFlat(b, c, ends, turned).map(swap);
}

/** For the line y = c - ax. */
function clipFlat(
  a: number,
  c: number,
  [start, end]: readonly (Point | undefined)[],
  { left, bottom, right, top }: Box,
): Point[] {
  if ((start && start.x > right) || (end && end.x < left)) return [];
  const ends = [
    start && start.x >= left ? start : { x: left, y: c - a * left },
    end && end.x <= right ? end : { x: right, y: c - a * right },
  ];
  if (ends.every(({ y }) => y > top) || ends.every(({ y }) => y < bottom)) return [];
  return ends.map((point) => {
    const y = Math.min(Math.max(point.y, bottom), top);
    return y === point.y ? point : { x: (c - y) / a, y };
  });
}
