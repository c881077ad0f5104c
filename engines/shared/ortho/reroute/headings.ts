/** Vector arithmetic along the axes. A heading is a unit vector along x or y. */

import type { Box, Point } from "../../../../core/math/geometry.ts";

/** The thickness of an obstacle that represents a line. */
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

/** Rounds to 1/64 of a point. Sums are then exact, so horizontal and vertical lines stay so. */
export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x * 64) / 64, y: Math.round(y * 64) / 64 };
}
