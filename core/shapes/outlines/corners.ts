/** Rounded and cut corners, and the points near a corner that they and the symbols are built on. */

import type { Point } from "../../math/geometry.ts";
import { hypot } from "../../math/hypot.ts";
import type { Figure } from "../../model/drawn/shape.ts";
import { bezier, polygon, polyline } from "./figures.ts";

const LONGEST_INSET = 12;

/** The points of one side of a ring that are one inset away from its two ends. */
export interface InsetSide {
  readonly start: Point;
  readonly end: Point;
}

/** All corners have the same inset: at most a third of the shortest side, over `divisor`. */
export function insetSides(ring: readonly Point[], divisor: number): InsetSide[] {
  const next = (i: number): Point => ring[(i + 1) % ring.length];
  const lengths = ring.map(({ x, y }, i) => hypot(next(i).x - x, next(i).y - y));
  const inset = lengths.reduce((least, length) => Math.min(least, length / 3), LONGEST_INSET);
  return ring.map((corner, i) => {
    const share = inset / lengths[i] / divisor || 0;
    return { start: along(corner, next(i), share), end: along(corner, next(i), 1 - share) };
  });
}

function along(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** One closed curve: each side straight, and each corner an arc with handles half an inset long. */
export function roundedOutline(ring: readonly Point[]): Figure {
  const sides = insetSides(ring, 1);
  const handles = insetSides(ring, 2);
  const points = [sides[0].start];
  sides.forEach(({ start, end }, i) => {
    const next = (i + 1) % ring.length;
    points.push(start, end, end, handles[i].end, handles[next].start, sides[next].start);
  });
  return bezier(points);
}

/** The ring, and a line across each of its corners. */
export function withDiagonals(ring: readonly Point[], divisor: number): Figure[] {
  const sides = insetSides(ring, divisor);
  const diagonals = sides.map(({ end }, i) => polyline(end, sides[(i + 1) % ring.length].start));
  return [polygon(ring), ...diagonals];
}
