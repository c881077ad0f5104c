/** Line segments that a curve must not cross. Matches Graphviz's `splineisinside`. */

import type { Point } from "../../math/geometry.ts";
import { Cubic, EVERYWHERE } from "./cubic.ts";
import type { Polygon } from "./polygon.ts";

/** The control points of one cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

/** A curve may meet a barrier this close to its own ends, as a share of its parameter… */
const CURVE_END = 1e-6;
/** …and within this squared distance of the barrier's ends, which are the corners it rounds. */
const BARRIER_END = 1e-3;

export class Barriers {
  /** Four numbers for each barrier: x and y of its start, then of its end. */
  readonly #ends: number[] = [];
  /** Where in `ends` the barrier is that stopped the last curve. The next is often stopped too. */
  #lastHit = 0;
  readonly #x = new Cubic();
  readonly #y = new Cubic();
  #slanted: Cubic | undefined;

  add(fromX: number, fromY: number, toX: number, toY: number): void {
    this.#ends.push(fromX, fromY, toX, toY);
  }

  addOutline({ xs, ys }: Polygon): void {
    for (let from = 0; from < xs.length; from++) {
      const to = from + 1 < xs.length ? from + 1 : 0;
      this.add(xs[from], ys[from], xs[to], ys[to]);
    }
  }

  /** Whether the curve crosses any barrier. */
  block(curve: Curve): boolean {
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

  #crosses(curve: Curve, barrier: number): boolean {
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
    if (fromY !== toY) return this.#crossesLine(curve, barrier, x, fromX, y, fromY, toY);
    return this.#crossesPoint(curve, barrier);
  }

  /** Shears the plane so that the barrier is level. */
  #crossesSlanted(curve: Curve, barrier: number): boolean {
    const fromX = this.#ends[barrier];
    const fromY = this.#ends[barrier + 1];
    const toX = this.#ends[barrier + 2];
    const slope = (this.#ends[barrier + 3] - fromY) / (toX - fromX);
    const across = this.#slanted ??= new Cubic();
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
    curve: Curve,
    barrier: number,
    across: Cubic,
    level: number,
    along: Cubic,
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

  /** A barrier of no length is all ends, so only a badly rounded root lets it stop a curve. */
  #crossesPoint(curve: Curve, barrier: number): boolean {
    const x = this.#x;
    const y = this.#y;
    const countX = x.solve(this.#ends[barrier]);
    const countY = y.solve(this.#ends[barrier + 1]);
    const roots = countX === EVERYWHERE ? y.roots : x.roots;
    for (let index = 0; index < (countX === EVERYWHERE ? countY : countX); index++) {
      const inY = y.roots.indexOf(roots[index]);
      const isShared = countY === EVERYWHERE || (inY >= 0 && inY < countY);
      if (isShared && this.#isAwayFromEnds(curve, barrier, roots[index])) return true;
    }
    return false;
  }

  #isAwayFromEnds(curve: Curve, barrier: number, t: number): boolean {
    if (!(t >= CURVE_END && t <= 1 - CURVE_END)) return false;
    const rest = 1 - t;
    const w0 = rest * rest * rest;
    const w1 = 3 * t * rest * rest;
    const w2 = 3 * t * t * rest;
    const w3 = t * t * t;
    const x = w0 * curve[0].x + w1 * curve[1].x + w2 * curve[2].x + w3 * curve[3].x;
    const y = w0 * curve[0].y + w1 * curve[1].y + w2 * curve[2].y + w3 * curve[3].y;
    for (let end = barrier; end < barrier + 4; end += 2) {
      const dx = x - this.#ends[end];
      const dy = y - this.#ends[end + 1];
      if (dx * dx + dy * dy < BARRIER_END) return false;
    }
    return true;
  }
}
