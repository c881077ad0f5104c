/** Polygons as arrays of coordinates, for triangulation and shortest paths. */

import { type Point, turnXY } from "../../../core/math/geometry.ts";

/**
 * Vertex `i` is at (`xs[i]`, `ys[i]`). These are plain arrays because most polygons have a dozen
 * vertices, and making a typed array would cost more than routing through them.
 */
export interface Polygon {
  readonly xs: number[];
  readonly ys: number[];
}

export function polygonOf(points: readonly Point[]): Polygon {
  return { xs: points.map(({ x }) => x), ys: points.map(({ y }) => y) };
}

/** Positive if the way from vertex `a` through `b` to `c` turns left, negative if right. */
export function vertexTurn({ xs, ys }: Polygon, a: number, b: number, c: number): number {
  return turnXY(xs[a], ys[a], xs[b], ys[b], xs[c], ys[c]);
}
