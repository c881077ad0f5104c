/**
 * IPSep-CoLa's quadratic program for one axis, in single precision. Matches Graphviz's
 * `constrained_majorization_vpsc`.
 */

import type { Meter } from "../../../core/model/meter.ts";
import type { SeparationSolver } from "../../shared/vpsc/mod.ts";
import { accumulate, addMultiple } from "../algebra/single.ts";

const PROJECTION_STEPS = 1000;
const SETTLED_MOVEMENT = 1e-4;

const single = Math.fround;

/**
 * Steps down the gradient, projects onto the constraints, and moves to the best point between the
 * old position and that projection.
 */
export function projectGradient(
  laplacian: readonly Float32Array[],
  target: Float32Array,
  axis: Float32Array,
  solver: SeparationSolver,
  meter: Meter,
): void {
  const project = (): void => axis.set(solver.satisfy(axis).slice(0, axis.length));
  const curvature = (direction: Float32Array): number =>
    accumulate(0, direction.map((_, i) => 2 * accumulate(0, laplacian[i], direction)), direction);
  const ratio = (a: number, b: number): number => b === 0 ? 1 : single(a / b);
  project();
  for (let step = 0; step < PROJECTION_STEPS; step++) {
    meter.spend(3 * axis.length * axis.length);
    const before = axis.slice();
    const gradient = target.map((wanted, i) => -2 * accumulate(-wanted, laplacian[i], axis));
    const stepLength = ratio(accumulate(0, gradient, gradient), -curvature(gradient));
    addMultiple(axis, -stepLength, gradient);
    if (!axis.every(Number.isFinite)) return;
    project();
    const direction = axis.map((value, i) => value - before[i]);
    const share = ratio(accumulate(0, gradient, direction), curvature(direction));
    if (share > 0 && share < 1) {
      axis.set(before);
      addMultiple(axis, share, direction);
    }
    const moved = axis.reduce((sum, to, i) => single(sum + Math.abs(single(to - before[i]))), 0);
    if (moved <= SETTLED_MOVEMENT) return;
  }
}
