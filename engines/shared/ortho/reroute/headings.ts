/** Arithmetic along the axes. A heading is a step of one point along either of them. */

import type { Box, Point } from "../../../../core/math/geometry.ts";

/** The breadth of an obstacle that stands for a line. */
export const LINE_BREADTH = 1e-4;

export function along(point: Point, heading: Point): number {
  return point.x * heading.x + point.y * heading.y;
}

export function ahead(point: Point, heading: Point, by: number): Point {
  return { x: point.x + by * heading.x, y: point.y + by * heading.y };
}

export function opposite({ x, y }: Point): Point {
  return { x: -x, y: -y };
}

/** How far a box extends beyond a point, in one heading. */
export function reachOf({ left, bottom, right, top }: Box, point: Point, heading: Point): number {
  return Math.max(along({ x: left, y: bottom }, heading), along({ x: right, y: top }, heading)) -
    along(point, heading);
}

/** Onto a grid on which sums are exact, so that what is level stays level. */
export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x * 64) / 64, y: Math.round(y * 64) / 64 };
}
