/** Line segments that a curve must not cross. Matches Graphviz's `splineisinside`. */

import type { Cubic } from "../../../core/math/bezier.ts";
import type { Point } from "../../../core/math/geometry.ts";
import type { Polygon } from "./polygon.ts";
import { bernsteinPoint, Polynomial } from "./polynomial.ts";

/** A crossing does not count if its parameter is this close to 0 or 1. */
const CURVE_END = 1e-6;
/** Nor does one within this squared distance of a barrier's end, which routes pass through. */
const BARRIER_END = 1e-3;

export class Barriers {
  /** Four numbers for each barrier: x and y of its start, then of its end. */
  readonly #ends: number[] = [];
  /** The offset in `#ends` of the barrier that blocked the last curve, which is tried first. */
  #lastHit = 0;
  readonly #x = new Polynomial();
  readonly #y = new Polynomial();
  #slanted: Polynomial | undefined;

  static around({ xs, ys }: Polygon): Barriers {
    const walls = new Barriers();
    for (let from = 0; from < xs.length; from++) {
      const to = from + 1 < xs.length ? from + 1 : 0;
      walls.add(xs[from], ys[from], xs[to], ys[to]);
    }
    return walls;
  }

  add(fromX: number, fromY: number, toX: number, toY: number): void {
    this.#ends.push(fromX, fromY, toX, toY);
  }

  addAround(corners: readonly Point[]): void {
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % corners.length];
      this.add(from.x, from.y, to.x, to.y);
    });
  }

  /** Whether the curve crosses any barrier. */
  block(curve: Cubic): boolean {
    this.#x.setControlValues(curve[0].x, curve[1].x, curve[2].x, curve[3].x);
    this.#y.setControlValues(curve[0].y, curve[1].y, curve[2].y, curve[3].y);
    const { length } = this.#ends;
    for (let place = this.#lastHit; place < this.#lastHit + length; place += 4) {
      const barrier = place < length ? place : place - length;
      if (this.#crosses(curve, barrier)) {
        this.#lastHit = barrier;
        return true;
      }
    }
    return false;
  }

  #crosses(curve: Cubic, barrier: number): boolean {
    const x = this.#x;
    const y = this.#y;
    const fromX = this.#ends[barrier];
    const fromY = this.#ends[barrier + 1];
    const toX = this.#ends[barrier + 2];
    const toY = this.#ends[barrier + 3];
    if (x.misses(Math.min(fromX, toX), Math.max(fromX, toX))) return false;
    if (fromX !== toX && fromY !== toY) return this.#crossesSlanted(curve, barrier);
    if (y.misses(Math.min(fromY, toY), Math.max(fromY, toY))) return false;
    if (fromX !== toX) return this.#crossesLine(curve, barrier, y, fromY, x, fromX, toX);
    // A barrier of length 0 blocks nothing.
    return fromY !== toY && this.#crossesLine(curve, barrier, x, fromX, y, fromY, toY);
  }

  /** Shears the plane so that the barrier is horizontal. */
  #crossesSlanted(curve: Cubic, barrier: number): boolean {
    const fromX = this.#ends[barrier];
    const fromY = this.#ends[barrier + 1];
    const toX = this.#ends[barrier + 2];
    const slope = (this.#ends[barrier + 3] - fromY) / (toX - fromX);
    this.#slanted ??= new Polynomial();
    const across = this.#slanted;
    across.setControlValues(
      curve[0].y - slope * curve[0].x,
      curve[1].y - slope * curve[1].x,
      curve[2].y - slope * curve[2].x,
      curve[3].y - slope * curve[3].x,
    );
    const level = fromY - slope * fromX;
    return !across.misses(level, level) &&
      this.#crossesLine(curve, barrier, across, level, this.#x, fromX, toX);
  }

  /** Whether `across` reaches `level` while `along` is between `from` and `to`. */
  #crossesLine(
    curve: Cubic,
    barrier: number,
    across: Polynomial,
    level: number,
    along: Polynomial,
    from: number,
    to: number,
  ): boolean {
    const count = across.solve(level);
    for (let index = 0; index < count; index++) {
      const t = across.roots[index];
      const share = (along.at(t) - from) / (to - from);
      if (share >= 0 && share <= 1 && this.#isAwayFromEnds(curve, barrier, t)) return true;
    }
    return false;
  }

  #isAwayFromEnds(curve: Cubic, barrier: number, t: number): boolean {
    if (!(t >= CURVE_END && t <= 1 - CURVE_END)) return false;
    const { x, y } = bernsteinPoint(curve, t);
    for (let end = barrier; end < barrier + 4; end += 2) {
      const dx = x - this.#ends[end];
      const dy = y - this.#ends[end + 1];
      if (dx * dx + dy * dy < BARRIER_END) return false;
    }
    return true;
  }
}
