/** Detects that overlap removal has diverged. Coordinates are in inches. */

import { POINTS_PER_INCH } from "../../../core/math/geometry.ts";
import { type Points, rangeAlong } from "../sparse/points.ts";

/** Graphviz cannot print a wider page. */
const WIDEST_PAGE = 0x7fffffff / POINTS_PER_INCH;
/** Removing overlaps never needs to grow a layout by this factor. */
const MOST_GROWTH = 1000;
const MOST_SPRAWL = 5;
/** A triangulation takes fourth powers, which have to be finite. */
const LARGEST_COORDINATE = 1e70;

/** Whether the points are too far out to triangulate. */
export function overflows({ coordinates }: Points): boolean {
  return !coordinates.every((value) => Math.abs(value) < LARGEST_COORDINATE);
}

/** Whether the layout is too large to draw, or vastly larger than `room`, which would hold it. */
export function hasRunAway(points: Points, room: number): boolean {
  const { dimensions, coordinates } = points;
  return overflows(points) || spanOf(points) > MOST_GROWTH * room ||
    coordinates.some((value, at) => at % dimensions < 2 && Math.abs(value) > WIDEST_PAGE);
}

/** Whether the layout is several times wider than `row`, the length of all nodes side by side. */
export function sprawls(points: Points, row: number): boolean {
  return spanOf(points) > MOST_SPRAWL * row;
}

/** The greater of the points' width and height. Further axes are not drawn, so do not count. */
export function spanOf(points: Points): number {
  const x = rangeAlong(points, 0);
  const y = rangeAlong(points, 1);
  return Math.max(x.high - x.low, y.high - y.low);
}
