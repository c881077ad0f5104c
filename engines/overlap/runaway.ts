/** Tells when overlap removal has driven nodes apart without end. Coordinates are in inches. */

import { POINTS_PER_INCH } from "../../math/geometry.ts";
import type { Points } from "../sparse/points.ts";

/** Graphviz cannot print a wider page. */
const WIDEST_PAGE = 0x7fffffff / POINTS_PER_INCH;
/** A triangulation takes fourth powers, which have to be finite. */
const LARGEST_COORDINATE = 1e70;

/** Whether the points are beyond triangulating. */
export function overflows({ coordinates }: Points): boolean {
  return !coordinates.every((value) => Math.abs(value) < LARGEST_COORDINATE);
}

/** Whether the points make no picture. Further axes may grow large, since they are not drawn. */
export function hasRunAway(points: Points): boolean {
  const { dimensions, coordinates } = points;
  return overflows(points) ||
    coordinates.some((value, at) => at % dimensions < 2 && Math.abs(value) > WIDEST_PAGE);
}
