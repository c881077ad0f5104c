/** An approximate solver for sparse linear systems. Matches Graphviz's `SparseMatrix_solve`. */

import type { Meter } from "../../../core/model/meter.ts";
import { forEachEntry, multiply, type SparseMatrix } from "./matrix.ts";
import { dotProduct } from "./vectors.ts";

/** The share of the first residual at which the solution is good enough. */
const TOLERANCE = 0.01;

/**
 * Moves `solution` towards that of `matrix × solution = target`, by at most √n steps of conjugate
 * gradients with the diagonal as preconditioner.
 */
export function improveSolution(
  matrix: SparseMatrix,
  solution: Float64Array,
  target: Float64Array,
  meter: Meter,
): void {
  const { size, value } = matrix;
  const preconditioner = new Float64Array(size).fill(1);
  forEachEntry(matrix, (row, column, entry) => {
    if (row === column && value[entry] !== 0) preconditioner[row] = 1 / value[entry];
  });
  const image = new Float64Array(size);
  multiply(matrix, solution, image);
  const residual = target.map((wanted, i) => wanted - image[i]);
  const descent = new Float64Array(size);
  const direction = new Float64Array(size);
  const error = (): number => Math.sqrt(dotProduct(residual, residual)) / size;

  const enough = TOLERANCE * error();
  let previousSlope = Infinity;
  for (let steps = Math.floor(Math.sqrt(size)); steps > 0 && error() > enough; steps--) {
    meter.spend(value.length);
    for (let i = 0; i < size; i++) descent[i] = residual[i] * preconditioner[i];
    const slope = dotProduct(residual, descent);
    const beta = slope / previousSlope;
    for (let i = 0; i < size; i++) direction[i] = descent[i] + beta * direction[i];
    multiply(matrix, direction, image);
    const stepLength = slope / dotProduct(direction, image);
    if (!Number.isFinite(stepLength)) return;
    for (let i = 0; i < size; i++) {
      solution[i] += stepLength * direction[i];
      residual[i] -= stepLength * image[i];
    }
    previousSlope = slope;
  }
}
