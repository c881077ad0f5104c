/**
 * A constrained Delaunay triangulation: one in which given segments, the *walls*, are sides. Sloan,
 * "A Fast Algorithm for Generating Constrained Delaunay Triangulations", Computers & Structures
 * 47(3), 1993.
 */

import type { Point } from "../../../../core/math/geometry.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { nextSide, previousSide, triangulate } from "../../delaunay/mod.ts";
import { inCircle, orientation } from "../../delaunay/predicates.ts";

/** Two points, by number. */
type Pair = readonly [number, number];

/** The enclosing triangle's corners are this far out, so that no side of the hull is lost. */
const FAR = 1e9;

export class Mesh {
  readonly #points: readonly Point[];
  readonly #xy: Float64Array;
  readonly #corner: Int32Array;
  /** The index of each side, by the `#key` of its two points. */
  readonly #sides = new Map<number, number>();
  readonly #walls = new Set<number>();

  /** @param rings Closed walls that do not cross. Their points are numbered in this order. */
  constructor(rings: readonly (readonly Point[])[], meter: Meter) {
    this.#points = rings.flat();
    const coordinates = this.#points.flatMap(({ x, y }) => [x, y]);
    this.#xy = Float64Array.from(coordinates.concat(-FAR, -FAR, FAR, -FAR, 0, FAR));
    const { corner, firstSide } = triangulate(this.#xy, meter);
    // Corners are listed in GTS's order. That sets the rounding of the triangles' centres, which
    // breaks the tie between mirror-image routes.
    this.#corner = Int32Array.from([...firstSide].flatMap((side) => {
      const corners = [corner[side], corner[nextSide(side)], corner[previousSide(side)]];
      return Math.max(...corners) < this.#points.length ? corners : [];
    }));
    for (let side = 0; side < this.#corner.length; side++) this.#register(side);

    let first = 0;
    for (const { length } of rings) {
      for (let i = 0; i < length; i++) this.#buildWall(first + i, first + (i + 1) % length, meter);
      first += length;
    }
  }

  get triangleCount(): number {
    return this.#corner.length / 3;
  }

  startOf(side: number): Point {
    return this.#points[this.#corner[side]];
  }

  /** The side that runs from one point to another, with its triangle on the left. */
  sideBetween(from: number, to: number): number | undefined {
    return this.#sides.get(this.#key(from, to));
  }

  /** The same side in the adjoining triangle, unless it is a wall. */
  passage(side: number): number | undefined {
    const key = this.#key(this.#corner[nextSide(side)], this.#corner[side]);
    return this.#walls.has(key) ? undefined : this.#sides.get(key);
  }

  #key(from: number, to: number): number {
    return from * this.#points.length + to;
  }

  #register(side: number): void {
    this.#sides.set(this.#key(this.#corner[side], this.#corner[nextSide(side)]), side);
  }

  #buildWall(from: number, to: number, meter: Meter): void {
    this.#walls.add(this.#key(from, to)).add(this.#key(to, from));
    if (this.sideBetween(from, to) !== undefined) return;
    meter.spend(this.#corner.length);
    const crossing: Pair[] = [];
    this.#corner.forEach((start, side) => {
      const pair = [start, this.#corner[nextSide(side)]] as const;
      if (pair[0] < pair[1] && this.#cross(pair, [from, to])) crossing.push(pair);
    });
    // Flipping removes every crossing, unless a point lies exactly on the wall. Hence the limit.
    const tries = 8 + crossing.length * crossing.length * crossing.length;
    const moved: Pair[] = [];
    for (let turn = 0; turn < crossing.length && turn < tries; turn++) {
      const pair = crossing[turn];
      const other = this.#otherDiagonal(pair);
      if (!other) continue;
      const now = this.#cross(pair, other) ? this.#flip(pair, other) : pair;
      (this.#cross(now, [from, to]) ? crossing : moved).push(now);
      meter.spend(1);
    }
    this.#restoreDelaunay(moved);
  }

  #restoreDelaunay(suspects: Pair[]): void {
    for (let pair = suspects.pop(); pair; pair = suspects.pop()) {
      const other = this.#otherDiagonal(pair);
      if (!other || inCircle(this.#xy, ...pair, ...other) <= 0 || !this.#cross(pair, other)) {
        continue;
      }
      this.#flip(pair, other);
      for (const end of pair) for (const apex of other) suspects.push([end, apex]);
    }
  }

  #cross([a, b]: Pair, [c, d]: Pair): boolean {
    const xy = this.#xy;
    return a !== c && a !== d && b !== c && b !== d &&
      orientation(xy, a, b, c) * orientation(xy, a, b, d) < 0 &&
      orientation(xy, c, d, a) * orientation(xy, c, d, b) < 0;
  }

  /** The corners to the left and to the right of a side that may be flipped. */
  #otherDiagonal([from, to]: Pair): Pair | undefined {
    const side = this.sideBetween(from, to);
    const twin = side === undefined ? undefined : this.passage(side);
    if (side === undefined || twin === undefined) return undefined;
    return [this.#corner[previousSide(side)], this.#corner[previousSide(twin)]];
  }

  #flip([from, to]: Pair, [left, right]: Pair): Pair {
    const side = this.sideBetween(from, to)!;
    const twin = this.sideBetween(to, from)!;
    this.#sides.delete(this.#key(from, to));
    this.#sides.delete(this.#key(to, from));
    this.#corner[side] = right;
    this.#corner[twin] = left;
    for (const start of [side, twin]) {
      [start, nextSide(start), previousSide(start)].forEach((each) => this.#register(each));
    }
    return [left, right];
  }
}
