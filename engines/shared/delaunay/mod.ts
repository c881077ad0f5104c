/**
 * Delaunay triangulation by inserting points in order and flipping sides (Lawson 1977). Where four
 * points lie on one circle the older side stays, and the hull is that left by an enclosing
 * triangle. Both are as in GTS, the library that Graphviz calls.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { inCircle, orientation } from "./predicates.ts";

const NONE = -1;
/** The enclosing triangle's inradius, in half diagonals of the points' box. */
const ENCLOSURE_SCALE = 100;
const SQRT3 = 1.73205080757;

/**
 * Calls `visit` once for each edge. A point that repeats an earlier one gets none. If all points
 * are collinear, they are joined in a chain.
 *
 * @param xy The x and y of each point in turn.
 */
export function forEachDelaunayEdge(
  xy: Float64Array,
  meter: Meter,
  visit: (a: number, b: number) => void,
): void {
  const count = xy.length / 2;
  const { corner, twin } = triangulate(xy, meter);
  const isInner = (side: number): boolean =>
    Math.max(corner[side], corner[nextSide(side)], corner[previousSide(side)]) < count;
  let found = false;
  for (let side = 0; side < corner.length; side++) {
    if (!isInner(side) || (twin[side] > side && isInner(twin[side]))) continue;
    visit(corner[side], corner[nextSide(side)]);
    found = true;
  }
  if (found) return;
  const axis = xy[0] === xy[2] ? 1 : 0;
  const chain = Array.from({ length: count }, (_, i) => i)
    .sort((a, b) => xy[2 * a + axis] - xy[2 * b + axis]);
  for (let i = 1; i < count; i++) visit(chain[i - 1], chain[i]);
}

/**
 * Triangle `t` has the sides 3t to 3t + 2, anticlockwise. Three extra points, numbered last, are
 * the corners of the enclosing triangle.
 */
export interface Triangles {
  /** By side: the point that it starts at. */
  readonly corner: Int32Array;
  /** By side: the same side in the adjoining triangle, or -1. */
  readonly twin: Int32Array;
  /** By triangle: the side that GTS lists first. It decides how sums over the corners round. */
  readonly firstSide: Int32Array;
}

export function triangulate(xy: Float64Array, meter: Meter): Triangles {
  const mesh = new Mesh(xy);
  for (let point = 0; point < xy.length / 2; point++) mesh.insert(point, meter);
  return mesh.triangles();
}

export function nextSide(side: number): number {
  return side % 3 === 2 ? side - 2 : side + 1;
}

export function previousSide(side: number): number {
  return side % 3 === 0 ? side + 2 : side - 1;
}

class Mesh {
  readonly #xy: Float64Array;
  readonly #corner: Int32Array;
  readonly #twin: Int32Array;
  readonly #firstSide: Int32Array;
  #sideCount = 3;

  constructor(xy: Float64Array) {
    const count = xy.length / 2;
    this.#xy = new Float64Array(xy.length + 6);
    this.#xy.set(xy);
    this.#xy.set(enclosingTriangle(xy), xy.length);
    this.#corner = new Int32Array(6 * count + 3);
    this.#corner.set([count, count + 1, count + 2]);
    this.#twin = new Int32Array(6 * count + 3).fill(NONE);
    this.#firstSide = new Int32Array(2 * count + 1);
  }

  triangles(): Triangles {
    return {
      corner: this.#corner.subarray(0, this.#sideCount),
      twin: this.#twin,
      firstSide: this.#firstSide.subarray(0, this.#sideCount / 3),
    };
  }

  insert(point: number, meter: Meter): void {
    const corner = this.#corner;
    const base = this.#locate(point, meter);
    if (base === NONE) return;
    for (let side = base; side < base + 3; side++) {
      if (this.#squaredDistance(corner[side], point) === 0) return;
    }
    // Each side of the old triangle becomes the first side of a new one, opposite the point.
    const fan = [base, this.#sideCount, this.#sideCount + 3];
    this.#sideCount += 6;
    for (let i = 2; i > 0; i--) {
      corner[fan[i]] = corner[base + i];
      this.#join(fan[i], this.#twin[base + i]);
    }
    for (let i = 0; i < 3; i++) {
      const following = fan[(i + 1) % 3];
      corner[fan[i] + 1] = corner[following];
      corner[fan[i] + 2] = point;
      this.#join(fan[i] + 1, following + 2);
      this.#listFirst(fan[i]);
    }
    this.#restoreDelaunay(fan, point);
  }

  /**
   * The first side of a triangle that holds the point, found by walking from a nearby triangle.
   * Returns `NONE` if coordinates so large that they overflow make the walk cycle or leave the
   * mesh.
   */
  #locate(point: number, meter: Meter): number {
    const corner = this.#corner;
    let side = this.#sideCount - 1;
    const stride = 3 * Math.ceil(Math.sqrt(this.#sideCount)) + 1;
    for (let sample = 0, least = Infinity; sample < this.#sideCount; sample += stride) {
      const distance = this.#squaredDistance(corner[sample], point);
      if (distance >= least) continue;
      least = distance;
      side = sample;
    }
    let steps = this.#sideCount / stride;
    for (let passed = 0; passed < 3; passed++, steps++) {
      if (orientation(this.#xy, corner[side], corner[nextSide(side)], point) < 0) {
        side = this.#twin[side];
        if (side === NONE || steps > 3 * this.#sideCount) return NONE;
        passed = 0;
      }
      side = nextSide(side);
    }
    meter.spend(steps);
    return side - side % 3;
  }

  /**
   * Checks sides opposite the new point, and flips each one whose other triangle has the point in
   * its circumcircle.
   */
  #restoreDelaunay(suspects: number[], point: number): void {
    const corner = this.#corner;
    const twin = this.#twin;
    for (let side = suspects.pop(); side !== undefined; side = suspects.pop()) {
      const behind = twin[side];
      if (behind === NONE) continue;
      const far = corner[previousSide(behind)];
      if (!(inCircle(this.#xy, corner[behind], corner[side], far, point) > 0)) continue;
      corner[side] = far;
      corner[behind] = point;
      this.#join(side, twin[previousSide(behind)]);
      this.#join(behind, twin[previousSide(side)]);
      this.#join(previousSide(side), previousSide(behind));
      this.#listFirst(previousSide(side));
      this.#listFirst(previousSide(behind));
      suspects.push(side, nextSide(behind));
    }
  }

  #listFirst(side: number): void {
    this.#firstSide[Math.floor(side / 3)] = side;
  }

  #join(side: number, other: number): void {
    this.#twin[side] = other;
    if (other !== NONE) this.#twin[other] = side;
  }

  #squaredDistance(a: number, b: number): number {
    const dx = this.#xy[2 * a] - this.#xy[2 * b];
    const dy = this.#xy[2 * a + 1] - this.#xy[2 * b + 1];
    return dx * dx + dy * dy;
  }
}

function enclosingTriangle(xy: Float64Array): number[] {
  const low = [Infinity, Infinity];
  const high = [-Infinity, -Infinity];
  xy.forEach((coordinate, i) => {
    low[i % 2] = Math.min(low[i % 2], coordinate);
    high[i % 2] = Math.max(high[i % 2], coordinate);
  });
  const x = (low[0] + high[0]) / 2;
  const y = (low[1] + high[1]) / 2;
  const reach = Math.sqrt((high[0] - x) * (high[0] - x) + (high[1] - y) * (high[1] - y));
  const radius = ENCLOSURE_SCALE * (reach || 1);
  return [x + radius * SQRT3, y - radius, x, y + 2 * radius, x - radius * SQRT3, y - radius];
}
