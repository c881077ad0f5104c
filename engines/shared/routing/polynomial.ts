/** Bézier curves as polynomials. Matches the roots of Graphviz's `solve3`. */

import type { Cubic } from "../../../core/math/bezier.ts";
import { cbrt } from "../../../core/math/cbrt.ts";
import type { Point } from "../../../core/math/geometry.ts";
import { atan2, cos } from "../../../core/math/trigonometry.ts";

/** A coefficient below this counts as zero. */
const NEGLIGIBLE = 1e-7;

/** Like `pointOn`, but by Bernstein weights, which round as Graphviz's spline fitter does. */
export function bernsteinPoint(curve: Cubic, t: number): Point {
  const rest = 1 - t;
  const w0 = rest * rest * rest;
  const w1 = 3 * t * rest * rest;
  const w2 = 3 * t * t * rest;
  const w3 = t * t * t;
  return {
    x: w0 * curve[0].x + w1 * curve[1].x + w2 * curve[2].x + w3 * curve[3].x,
    y: w0 * curve[0].y + w1 * curve[1].y + w2 * curve[2].y + w3 * curve[3].y,
  };
}

/** One coordinate of a curve: a t³ + b t² + c t + d. It is reused, to avoid allocation. */
export class Polynomial {
  #a = NaN;
  #b = NaN;
  #c = NaN;
  #d = NaN;
  /** For t in [0, 1], values outside these bounds are neither taken nor found by `solve`. */
  #lowest = NaN;
  #highest = NaN;
  /** What `solve` found last. A root outside [0, 1] may be given as NaN. */
  readonly roots = [NaN, NaN, NaN];

  setControlValues(v0: number, v1: number, v2: number, v3: number): void {
    const a = v3 + 3 * v1 - (v0 + 3 * v2);
    const b = 3 * v0 + 3 * v2 - 6 * v1;
    const c = 3 * (v1 - v0);
    this.#a = a;
    this.#b = b;
    this.#c = c;
    this.#d = v0;

    // Cardano's formula loses precision when `a` is small beside `b`, and can then find roots that
    // do not exist. Graphviz acts on such roots, so the bounds are wide enough to include them.
    const low = Math.min(v0, v1, v2, v3);
    const high = Math.max(v0, v1, v2, v3);
    const shift = Math.abs(a) < NEGLIGIBLE ? 1 : Math.abs(b / (3 * a));
    const margin = 1e-4 * (10 + (high - low) + (Math.abs(b) * shift + Math.abs(c)) * shift);
    this.#lowest = low - margin;
    this.#highest = high + margin;
  }

  at(t: number): number {
    return this.#d + t * (this.#c + t * (this.#b + t * this.#a));
  }

  /** Whether the curve certainly stays out of the range from `low` to `high`. */
  misses(low: number, high: number): boolean {
    return high < this.#lowest || low > this.#highest;
  }

  /** Finds where it has this value, and returns the number of roots. A constant has none. */
  solve(value: number): number {
    const d = this.#d - value;
    if (!(Math.abs(this.#a) < NEGLIGIBLE)) return this.#solveCubic(d);
    if (!(Math.abs(this.#b) < NEGLIGIBLE)) return this.#solveQuadratic(d);
    if (Math.abs(this.#c) < NEGLIGIBLE) return 0;
    this.roots[0] = -d / this.#c;
    return 1;
  }

  #solveCubic(d: number): number {
    const { roots } = this;
    const shift = this.#b / (3 * this.#a);
    const linear = this.#c / this.#a;
    const p = linear / 3 - shift * shift;
    const q = 2 * shift * (shift * shift) - shift * linear + d / this.#a;
    const discriminant = q * q + 4 * p * p * p;
    if (discriminant < 0) {
      const radius = 2 * cbrt(0.5 * Math.sqrt(q * q - discriminant));
      const angle = atan2(Math.sqrt(-discriminant), -q);
      // Each cosine has a known range, and a root that cannot be on the curve is not worked out.
      const root = (low: number, high: number, turned: number): number =>
        radius * high < shift || radius * low - shift > 1 ? NaN : radius * cos(turned / 3) - shift;
      roots[0] = root(0.49, 1, angle);
      roots[1] = root(-1, -0.49, angle + Math.PI + Math.PI);
      roots[2] = root(-0.51, 0.51, angle - Math.PI - Math.PI);
      return 3;
    }
    const cube = 0.5 * (Math.sqrt(discriminant) - q);
    const root = cbrt(cube) + cbrt(-q - cube);
    roots[0] = root - shift;
    roots[1] = -0.5 * root - shift;
    return discriminant > 0 ? 1 : 2;
  }

  #solveQuadratic(d: number): number {
    const shift = this.#c / (2 * this.#b);
    const discriminant = shift * shift - d / this.#b;
    if (discriminant < 0) return 0;
    this.roots[0] = Math.sqrt(discriminant) - shift;
    this.roots[1] = -2 * shift - this.roots[0];
    return discriminant > 0 ? 2 : 1;
  }
}
