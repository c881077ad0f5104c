/**
 * Matrices in double precision, for the initial layouts. They are only ever multiplied with
 * vectors, so each is represented as that function.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { MatrixBuilder, multiply, type SparseMatrix } from "../../shared/sparse/matrix.ts";
import { addScaled, dotProduct, sumOf } from "../../shared/sparse/vectors.ts";

/** A matrix, as its product with a vector. */
export type Operator = (vector: Float64Array) => Float64Array;

export function dense(rows: readonly (Float32Array | Float64Array)[], meter: Meter): Operator {
  return (vector) => {
    meter.spend(rows.length * vector.length);
    const product = new Float64Array(rows.length);
    rows.forEach((row, index) => {
      let sum = 0;
      for (let i = 0; i < row.length; i++) sum += row[i] * vector[i];
      product[index] = sum;
    });
    return product;
  };
}

/** A Laplacian: the entries mapped by `weightOf`, and a diagonal that makes each row sum to 0. */
export function laplacianOf(
  { size, start, column, value }: SparseMatrix,
  weightOf: (value: number) => number,
  meter: Meter,
): Operator {
  const builder = new MatrixBuilder(size);
  for (let row = 0; row < size; row++) {
    const weights = value.subarray(start[row], start[row + 1]).map(weightOf);
    builder.add(row, row, Math.fround(-sumOf(weights)));
    weights.forEach((weight, at) => builder.add(row, column[start[row] + at], weight));
  }
  const matrix = builder.build();
  return (vector) => {
    meter.spend(matrix.value.length);
    const product = new Float64Array(size);
    multiply(matrix, vector, product);
    return product;
  };
}

/** Improves `solution` in place, until no entry of the residual exceeds the tolerance. */
export function conjugateGradient(
  matrix: Operator,
  solution: Float64Array,
  target: Float64Array,
  tolerance = 1e-3,
): void {
  const residual = matrix(solution).map((value, i) => target[i] - value);
  let direction = residual.slice();
  let error = dotProduct(residual, residual);
  const isLarge = (value: number): boolean => Math.abs(value) > tolerance;
  for (let step = 0; step < solution.length && residual.some(isLarge); step++) {
    const image = matrix(direction);
    const curvature = dotProduct(direction, image);
    if (curvature === 0) return;
    addScaled(solution, error / curvature, direction);
    addScaled(residual, -error / curvature, image);
    const before = error;
    error = dotProduct(residual, residual);
    direction = direction.map((value, i) => residual[i] + value * (error / before));
  }
}
