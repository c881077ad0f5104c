/**
 * Routes parallel edges side by side, by dividing a sleeve of triangles into one lane for each.
 * Matches Graphviz's `genroute`.
 */

import { distance, isSamePoint, ORIGIN, type Point } from "../../../../core/math/geometry.ts";
import { hypot } from "../../../../core/math/hypot.ts";
import { atan2, cos, sin } from "../../../../core/math/trigonometry.ts";
import { Barriers } from "../../routing/barriers.ts";
import { fitSpline, polylineSpline } from "../../routing/fit_spline.ts";
import { polygonOf } from "../../routing/polygon.ts";
import { shortestPath } from "../../routing/shortest_path.ts";
import { winding } from "../obstacles.ts";
import { type LineSegment, rayMeets, type Sleeve } from "./free_space.ts";

const WIDEST_LANE = 15;
/** How far along a ray its second point is taken. Near-ties in `winding` depend on it. */
const RAY_LENGTH = 100;

/** A route for each of `count` edges, fewer if they do not fit, or "direct" if none has to bend. */
export function routesAlong(
  sleeve: Sleeve,
  count: number,
  isPolyline: boolean,
): Point[][] | "direct" {
  const { outline, end } = sleeve;
  const path = pathThrough(outline, end);
  if (!path) return [];
  if (path.length === 2) return "direct";
  // A single edge is always smooth, even among polylines.
  if (count === 1) return [splineThrough(outline, end, path)];

  const crossSections: Point[][] = [];
  for (let i = 2; i < path.length; i++) {
    const borders = laneBordersAt(sleeve, path[i - 2], path[i - 1], path[i], count + 1);
    if (!borders) return [];
    crossSections.push(borders);
  }
  const routes: Point[][] = [];
  while (routes.length < count) {
    const chain = (side: number): Point[] =>
      crossSections.map((borders) => borders[routes.length + side]);
    const lane = [outline[0], ...chain(0), outline[end], ...chain(1).reverse()];
    const way = pathThrough(lane, crossSections.length + 1);
    if (!way) break;
    routes.push(
      isPolyline ? polylineSpline(way) : splineThrough(lane, crossSections.length + 1, way),
    );
  }
  return routes;
}

function pathThrough(outline: readonly Point[], end: number): Point[] | undefined {
  return shortestPath(polygonOf(outline), outline[0], outline[end]);
}

function splineThrough(outline: readonly Point[], end: number, path: Point[]): Point[] {
  path[0] = nudgedInside(outline, 0, path[1]);
  path[path.length - 1] = nudgedInside(outline, end, path[path.length - 2]);
  return fitSpline(path, Barriers.around(polygonOf(outline)), ORIGIN, ORIGIN);
}

/**
 * Moves an end slightly into the polygon if the path runs along the border there. Otherwise the
 * spline could leave on the wrong side of the border.
 */
function nudgedInside(outline: readonly Point[], index: number, towards: Point): Point {
  const corner = outline[index];
  const before = outline.at(index - 1)!;
  const after = outline[(index + 1) % outline.length];
  if (!isSamePoint(towards, before) && !isSamePoint(towards, after)) return corner;
  const dx = (after.x + before.x) / 2 - corner.x;
  const dy = (after.y + before.y) / 2 - corner.y;
  const length = hypot(dx, dy) || 1;
  return { x: corner.x + 0.1 * dx / length, y: corner.y + 0.1 * dy / length };
}

/**
 * Where the borders between lanes cross the bisector of a bend: evenly spaced points, starting from
 * the side of the sleeve that `outline` lists first.
 */
function laneBordersAt(
  { outline, end, facing }: Sleeve,
  before: Point,
  bend: Point,
  after: Point,
  count: number,
): Point[] | undefined {
  const index = outline.findIndex((corner, i) => i > 0 && isSamePoint(corner, bend));
  if (index < 0) return undefined;
  const bearingOf = ({ x, y }: Point): number => atan2(y - bend.y, x - bend.x);
  const angle = (bearingOf(after) + bearingOf(before)) / 2;
  const along = (length: number): Point => (
    { x: bend.x + length * cos(angle), y: bend.y + length * sin(angle) }
  );
  const inwards = winding(before, bend, along(RAY_LENGTH)) === (index > end ? 1 : -1) ? 1 : -1;
  const farSide = firstHit(bend, along(inwards * RAY_LENGTH), facing[index]);
  if (!farSide) return undefined;
  const spacing = Math.min(distance(farSide, bend) / count, WIDEST_LANE);
  const borders = Array.from({ length: count }, (_, i) => along(inwards * i * spacing));
  return index < end ? borders : borders.reverse();
}

/** Where a ray hits one of the segments. They are tried from the last to the first. */
function firstHit(
  from: Point,
  through: Point,
  segments: readonly LineSegment[],
): Point | undefined {
  const dx = through.x - from.x;
  const dy = through.y - from.y;
  for (const [a, b] of segments.toReversed()) {
    const normal = { x: a.y - b.y, y: b.x - a.x };
    const approach = normal.x * dx + normal.y * dy;
    if (!rayMeets(from, through, a, b) || Math.abs(approach) < 1e-10) continue;
    const t = (normal.x * from.x + normal.y * from.y - (normal.x * a.x + normal.y * a.y)) /
      approach;
    return { x: from.x - t * dx, y: from.y - t * dy };
  }
  return undefined;
}
