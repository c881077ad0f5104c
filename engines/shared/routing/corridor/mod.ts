/**
 * Routes an edge through the free space set aside for it: the shortest path, then a spline along
 * that. Matches Graphviz's `routesplines`, `routepolylines` and `simpleSplineRoute`.
 */

import { type Box, nearestIn, ORIGIN, type Point } from "../../../../core/math/geometry.ts";
import { cos, sin } from "../../../../core/math/trigonometry.ts";
import { Barriers } from "../barriers.ts";
import { fitSpline, polylineSpline } from "../fit_spline.ts";
import { polygonOf } from "../polygon.ts";
import { shortestPath } from "../shortest_path.ts";
import { narrowBoxes } from "./narrow.ts";
import { corridorOutline } from "./outline.ts";
import { repairCorridor } from "./repair.ts";
import { isInSight } from "./sight.ts";

export interface CorridorEnd {
  readonly point: Point;
  /** The direction in which the route must leave this end, in radians, if it must. */
  readonly angle: number | undefined;
}

/**
 * The 3n + 1 control points of a route through a chain of boxes, or `undefined` if they do not form
 * a corridor from `start` to `end`.
 *
 * The boxes are changed in place, so no object may be listed twice. They are repaired, and if the
 * route `narrows` them, each shrinks to the part that it uses.
 */
export function routeThroughCorridor(
  boxes: Box[],
  start: CorridorEnd,
  end: CorridorEnd,
  form: "spline" | "polyline",
  narrows = true,
): Point[] | undefined {
  const count = repairCorridor(boxes);
  if (count === 0) return undefined;
  const from = nearestIn(boxes[0], start.point);
  const to = nearestIn(boxes[count - 1], end.point);
  // Most edges are straight, and then the polygon need not be triangulated, or even made.
  const isStraight = count === boxes.length && isInSight(boxes, from, to);
  const isFree = start.angle === undefined && end.angle === undefined;
  const outline = isStraight && isFree ? undefined : corridorOutline(boxes);
  const path = isStraight ? [from, to] : outline && shortestPath(outline, from, to);
  if (path === undefined) return undefined;
  const spline = outline && form === "spline"
    ? fitSpline(path, Barriers.around(outline), direction(start, 1), direction(end, -1))
    : polylineSpline(path);
  if (narrows) narrowBoxes(boxes, spline, path);
  return spline;
}

/** The control points of a route inside a simple polygon, or `undefined` if an end is outside. */
export function routeInPolygon(
  polygon: readonly Point[],
  start: Point,
  end: Point,
  form: "spline" | "polyline",
): Point[] | undefined {
  const outline = polygonOf(polygon);
  const path = shortestPath(outline, start, end);
  if (path === undefined) return undefined;
  return form === "polyline"
    ? polylineSpline(path)
    : fitSpline(path, Barriers.around(outline), ORIGIN, ORIGIN);
}

function direction({ angle }: CorridorEnd, sign: number): Point {
  return angle === undefined ? ORIGIN : { x: sign * cos(angle), y: sign * sin(angle) };
}
