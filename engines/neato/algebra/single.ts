/** Vectors in single precision. Each step rounds as C's `float` does, as layouts depend on it. */

import type { Meter } from "../../../core/model/meter.ts";
import type { SymmetricMatrix } from "./symmetric_matrix.ts";

const TOLERANCE = 1e-3;

/**
 * Conjugate gradients for a Laplacian. That is singular along the all-ones vector, so every vector
 * is kept at mean 0. Matches Graphviz's `conjugate_gradient_mkernel`.
 */
export function solveCentered(
  matrix: SymmetricMatrix,
  solution: Float32Array,
  target: Float32Array,
  meter: Meter,
): void {
  const { size } = matrix;
  const image = new Float32Array(size);
  const transform = (vector: Float32Array): void => {
    centerSingle(vector);
    matrix.multiply(vector, image, meter);
    centerSingle(image);
  };
  centerSingle(target);
  transform(solution);
  const residual = target.slice();
  addMultiple(residual, -1, image);
  const direction = residual.slice();
  let error = dotSingle(residual, residual);
  for (let step = 0; step < size && exceeds(residual, TOLERANCE); step++) {
    centerSingle(solution);
    centerSingle(residual);
    transform(direction);
    const curvature = dotSingle(direction, image);
    if (curvature === 0) return;
    const stepLength = Math.fround(error / curvature);
    addMultiple(solution, stepLength, direction);
    addMultiple(residual, -stepLength, image);
    const before = error;
    error = dotSingle(residual, residual);
    const beta = Math.fround(error / before);
    for (let i = 0; i < size; i++) direction[i] = Math.fround(beta * direction[i]) + residual[i];
  }
}

export function centerSingle(vector: Float32Array): void {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum = Math.fround(sum + vector[i]);
  const mean = Math.fround(sum / vector.length);
  for (let i = 0; i < vector.length; i++) vector[i] -= mean;
}

/** Rounds each product to single precision, and sums them in double. */
export function dotSingle(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += Math.fround(a[i] * b[i]);
  return sum;
}

/** Adds the dot product to `sum`, rounding to single precision at every step. */
export function accumulate(sum: number, a: Float32Array, b: Float32Array): number {
  for (let i = 0; i < a.length; i++) sum = Math.fround(sum + Math.fround(a[i] * b[i]));
  return sum;
}

export function addMultiple(vector: Float32Array, factor: number, other: Float32Array): void {
  for (let i = 0; i < vector.length; i++) vector[i] += Math.fround(factor * other[i]);
}

function exceeds(vector: Float32Array, bound: number): boolean {
  for (let i = 0; i < vector.length; i++) if (Math.abs(vector[i]) > bound) return true;
  return false;
}
