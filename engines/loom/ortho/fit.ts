/** Makes a spline of a right-angled path, in which every piece is exactly level or upright. */

import { coincide, midpoint, type Point, subtract } from "../../../core/math/geometry.ts";
import type { DrawnEdge, Spline } from "../../../core/model/drawn/drawing.ts";
import { fitArrows } from "../../../core/shapes/mod.ts";
import type { Terminal } from "../../shared/routing/attach.ts";

const BISECTIONS = 16;

/** Cuts the path off at its terminals. The control points lie on the corners, as `radius` needs. */
export function fitSquarely(
  edge: DrawnEdge,
  path: readonly Point[],
  start: Terminal,
  end: Terminal,
): Spline {
  const corners = clipped(clipped(cornersOf(path), start).reverse(), end).reverse();
  const points = corners.flatMap((corner) => [corner, corner, corner]).slice(1, -1);
  const fitting = { startArrow: start.arrow, endArrow: end.arrow, orthogonal: true };
  return fitArrows(edge, points, fitting);
}

/** The ends, and the points where the path turns. */
function cornersOf(path: readonly Point[]): Point[] {
  const corners = [path[0]];
  for (const point of path) {
    const last = corners[corners.length - 1];
    if (coincide(last, point)) continue;
    const isLevel = Math.abs(point.y - last.y) < Math.abs(point.x - last.x);
    const before = corners.at(-2);
    if (before && (before.y === last.y) === isLevel) corners.pop();
    corners.push(isLevel ? { x: point.x, y: last.y } : { x: last.x, y: point.y });
  }
  return corners.length > 1 ? corners : [path[0], path[0]];
}

/** Without the start of the path, as far as that is inside the terminal. */
function clipped(corners: Point[], { center, isInside }: Terminal): Point[] {
  if (!isInside) return corners;
  const first = corners.findIndex((corner) => !isInside(subtract(corner, center)));
  if (first <= 0) return corners;
  let [inside, outside] = [corners[first - 1], corners[first]];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = midpoint(inside, outside);
    if (isInside(subtract(middle, center))) inside = middle;
    else outside = middle;
  }
  return [inside, ...corners.slice(first)];
}
