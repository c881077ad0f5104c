/** Routes that ignore other nodes. Matches Graphviz's `makeStraightEdges`. */

import {
  add,
  coincide,
  distance,
  isSamePoint,
  midpoint,
  type Point,
  scaled,
  subtract,
  unit,
} from "../../../core/math/geometry.ts";
import { hypot } from "../../../core/math/hypot.ts";

/** One curve that bows away from a point. */
export function bowedRoute(from: Point, to: Point, awayFrom: Point): Point[] {
  const middle = midpoint(from, to);
  if (isSamePoint(awayFrom, middle)) return [from, from, to, to];
  const depth = distance(to, from) / 5;
  const apex = subtract(middle, scaled(unit(subtract(awayFrom, middle)), depth));
  return [from, apex, apex, to];
}

/** Curves between the same two points, with their control points `gap` apart. */
export function fannedRoutes(from: Point, to: Point, count: number, gap: number): Point[][] {
  const across = { x: from.y - to.y, y: to.x - from.x };
  const length = coincide(from, to) ? Infinity : hypot(across.x, across.y);
  const shift = (by: number): Point => ({ x: by * across.x / length, y: by * across.y / length });
  const outermost = shift(Math.trunc(gap * (count - 1) / 2));
  const routes = [[from, add(from, outermost), add(to, outermost), to]];
  while (routes.length < count) {
    const [, first, second] = routes[routes.length - 1];
    routes.push([from, add(first, shift(-gap)), add(second, shift(-gap)), to]);
  }
  return routes;
}
