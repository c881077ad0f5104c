/** Whether the outlines of two nodes meet. Matches Graphviz's `polyOverlap`. */

import {
  add,
  contains,
  ORIGIN,
  type Point,
  shiftedBox,
  squaredDistance,
  subtract,
  turn,
} from "../../../../core/math/geometry.ts";
import type { Ring } from "../../../../core/model/drawn/shape.ts";
import type { NodePolygon } from "./outline.ts";

/** Assumes that their bounding boxes overlap. */
export function outlinesMeet(a: NodePolygon, atA: Point, b: NodePolygon, atB: Point): boolean {
  if (a.kind === "box" && b.kind === "box") return true;
  if (a.kind === "circle" && b.kind === "circle") {
    const diameters = a.bounds.right - a.bounds.left + b.bounds.right - b.bounds.left;
    return squaredDistance(atA, atB) <= diameters * diameters / 4;
  }
  const first = a.corners.map((corner) => add(corner, atA));
  const second = b.corners.map((corner) => add(corner, atB));
  return bordersCross(first, second) ||
    (contains(shiftedBox(b.bounds, atB), first[0]) && isInRing(second, first[0])) ||
    (contains(shiftedBox(a.bounds, atA), second[0]) && isInRing(first, second[0]));
}

/**
 * Walks around both polygons at once, always advancing the side that is behind. O'Rourke, Chien,
 * Olson and Naddor, "A New Linear Algorithm for Intersecting Convex Polygons" (1982).
 */
function bordersCross(first: Ring, second: Ring): boolean {
  const n = first.length;
  const m = second.length;
  for (let i = 0, j = 0; (i < n || j < m) && i < 2 * n && j < 2 * m;) {
    const a = first[(i + n - 1) % n], b = first[i % n];
    const c = second[(j + m - 1) % m], d = second[j % m];
    if (segmentsCross(a, b, c, d)) return true;
    const bend = turn(ORIGIN, subtract(b, a), subtract(d, c));
    const secondAhead = turn(a, b, d) > 0;
    const firstAhead = turn(c, d, b) > 0;
    if (bend < 0 ? !firstAhead : secondAhead || (bend === 0 && !firstAhead)) i++;
    else j++;
  }
  return false;
}

/** Parallel segments never count. */
function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  const skew = a.x * (d.y - c.y) + b.x * (c.y - d.y) + d.x * (b.y - a.y) + c.x * (a.y - b.y);
  const alongFirst = (a.x * (d.y - c.y) + c.x * (a.y - d.y) + d.x * (c.y - a.y)) / skew;
  const alongSecond = -(a.x * (c.y - b.y) + b.x * (a.y - c.y) + c.x * (b.y - a.y)) / skew;
  return alongFirst >= 0 && alongFirst <= 1 && alongSecond >= 0 && alongSecond <= 1;
}

/** The crossing-number test, with a ray to the right. A side that ends on the ray counts half. */
function isInRing(ring: Ring, point: Point): boolean {
  let crossings = 0;
  let from = subtract(ring.at(-1)!, point);
  for (const corner of ring) {
    const to = subtract(corner, point);
    if (from.y === 0 && to.y === 0) {
      if (from.x * to.x < 0) return true;
    } else if (Math.sign(from.y) !== Math.sign(to.y)) {
      const x = (to.x * from.y - from.x * to.y) / (from.y - to.y);
      if (x === 0) return true;
      if (x > 0) crossings += from.y === 0 || to.y === 0 ? 0.5 : 1;
    }
    from = to;
  }
  return Math.trunc(crossings) % 2 === 1;
}
