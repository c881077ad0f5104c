/** Edges as polylines, so that curves, polylines and orthogonal routes are measured alike. */

import type { LayoutEdge, LayoutPoint } from "../../mod.ts";

/** One unbroken stroke of an edge, with two points or more. */
export interface Route {
  readonly edge: LayoutEdge;
  readonly points: readonly LayoutPoint[];
  /** For each point, the length of the route up to it. */
  readonly distances: readonly number[];
}

/** How far a polyline may stray from its curve, in points. */
const TOLERANCE = 0.05;
/** The direction of a shorter step is mostly the rounding of its ends. */
const SHORTEST_STEP = 0.5;

/** A route runs on to the tips of its arrowheads, since a peer's routes leave no room for them. */
export function routesOf(edge: LayoutEdge): Route[] {
  return edge.splines.flatMap((spline) => {
    const tipsAt = (end: "tail" | "head", point: LayoutPoint): LayoutPoint[] =>
      edge.arrowheads.filter((arrowhead) =>
        arrowhead.end === end && distance(arrowhead.base, point) < SHORTEST_STEP
      ).map(({ tip }) => tip);
    const points = thinned([
      ...tipsAt("tail", spline[0]),
      ...flatten(spline),
      ...tipsAt("head", spline[spline.length - 1]),
    ]);
    let total = 0;
    const distances = points.map((point, at) => total += distance(points[at - 1] ?? point, point));
    return points.length > 1 ? [{ edge, points, distances }] : [];
  });
}

export function lengthOf({ distances }: Route): number {
  return distances[distances.length - 1];
}

/** The sum of the turns to either side, in right angles. */
export function turningOf({ points }: Route): number {
  let radians = 0;
  for (let at = 2; at < points.length; at++) {
    const [a, b, c] = [points[at - 2], points[at - 1], points[at]];
    const onward = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
    radians += Math.abs(Math.atan2(sideOf(a, b, c), onward));
  }
  return radians / (Math.PI / 2);
}

/** Twice the signed area of the triangle: its sign says on which side of the line a point is. */
export function sideOf(from: LayoutPoint, to: LayoutPoint, point: LayoutPoint): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

export function distance(a: LayoutPoint, b: LayoutPoint): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(from: LayoutPoint, to: LayoutPoint, share: number): LayoutPoint {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** Without the shortest steps, but with both ends in place. */
function thinned(points: readonly LayoutPoint[]): LayoutPoint[] {
  const kept = [points[0]];
  for (const point of points) {
    if (distance(kept[kept.length - 1], point) >= SHORTEST_STEP) kept.push(point);
  }
  return kept.with(-1, points[points.length - 1]);
}

/** Wang's bound gives the number of equal steps that keep within the tolerance. */
function flatten(spline: readonly LayoutPoint[]): LayoutPoint[] {
  const points = [spline[0]];
  for (let start = 0; start + 3 < spline.length; start += 3) {
    const [a, b, c, d] = spline.slice(start, start + 4);
    const bulge = Math.max(distance(between(a, c, 0.5), b), distance(between(b, d, 0.5), c));
    const steps = Math.max(1, Math.ceil(Math.sqrt(1.5 * bulge / TOLERANCE)));
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const middle = between(b, c, t);
      points.push(
        between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t),
      );
    }
  }
  return points;
}
