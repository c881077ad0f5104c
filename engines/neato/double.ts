/** Linear algebra in double precision, for the starting layouts. */

import type { Rand } from "../../math/random/rand.ts";
import type { Meter } from "../../model/meter.ts";
import { dot } from "../sparse/conjugate_gradient.ts";
import { MatrixBuilder, multiply, type SparseMatrix } from "../sparse/matrix.ts";

/** A matrix, as its product with a vector. */
export type Operator = (vector: Float64Array) => Float64Array;

export interface Eigenpair {
  readonly vector: Float64Array;
  readonly value: number;
  /** Whether the search for it ran out of steps. */
  readonly unsettled?: boolean;
}

export interface EigenSearch {
  readonly size: number;
  readonly count: number;
  /** A vector has settled once a step turns it by an angle whose cosine is this close to 1. */
  readonly tolerance: number;
  readonly steps: number;
  /** A unit vector that all results are orthogonal to. */
  readonly avoiding?: Float64Array;
}

const NEGLIGIBLE = 1e-10;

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

/** Gives a sparse matrix other values, and the diagonal that makes each row sum to 0. */
export function balanced(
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

/** Conjugate gradients, until no part of the residual exceeds the tolerance. */
export function solve(
  matrix: Operator,
  solution: Float64Array,
  target: Float64Array,
  tolerance = 1e-3,
): void {
  const residual = matrix(solution).map((value, i) => target[i] - value);
  let direction = residual.slice();
  let error = dot(residual, residual);
  const isLarge = (value: number): boolean => Math.abs(value) > tolerance;
  for (let step = 0; step < solution.length && residual.some(isLarge); step++) {
    const image = matrix(direction);
    const curvature = dot(direction, image);
    if (curvature === 0) return;
    addScaled(solution, error / curvature, direction);
    addScaled(residual, -error / curvature, image);
    const before = error;
    error = dot(residual, residual);
    direction = direction.map((value, i) => residual[i] + value * (error / before));
  }
}

/** The leading eigenvectors by power iteration, largest value first. */
export function eigenpairs(matrix: Operator, search: EigenSearch, random: Rand): Eigenpair[] {
  const { size, count, tolerance, steps, avoiding } = search;
  const found: Eigenpair[] = [];
  const basis = avoiding ? [avoiding] : [];
  const guess = (): Float64Array => new Float64Array(size).map(() => random.next() % 100);
  const orthonormalize = (vector: Float64Array): number => {
    for (const known of basis) addScaled(vector, -dot(known, vector), known);
    return normalize(vector);
  };
  const settle = (): Eigenpair | "null space" | "unsettled" => {
    let vector = guess();
    while (orthonormalize(vector) < NEGLIGIBLE) vector = guess();
    for (let step = 0; step < steps; step++) {
      const image = matrix(vector);
      const length = orthonormalize(image);
      if (length < NEGLIGIBLE) return "null space";
      const cosine = dot(image, vector);
      if (!(Math.abs(cosine) < 1 - tolerance)) return { vector: image, value: cosine * length };
      vector = image;
    }
    return "unsettled";
  };

  // After the first failure, any orthogonal vectors will do.
  for (let failure: string | undefined; found.length < count;) {
    let pair = failure ?? settle();
    if (typeof pair === "string") {
      failure = pair;
      pair = { vector: guess(), value: 0, unsettled: failure === "unsettled" };
      orthonormalize(pair.vector);
    }
    found.push(pair);
    basis.push(pair.vector);
  }
  // A selection sort, whose swaps decide the order of equal values.
  for (let i = 0; i < count; i++) {
    let best = i;
    for (let j = i + 1; j < count; j++) if (found[j].value > found[best].value) best = j;
    [found[i], found[best]] = [found[best], found[i]];
  }
  return found;
}

export function sumOf(vector: Float64Array): number {
  return vector.reduce((sum, value) => sum + value, 0);
}

export function center(vector: Float64Array): Float64Array {
  const mean = sumOf(vector) / vector.length;
  for (let i = 0; i < vector.length; i++) vector[i] -= mean;
  return vector;
}

export function scale(vector: Float64Array, factor: number): void {
  for (let i = 0; i < vector.length; i++) vector[i] *= factor;
}

/** Scales a vector to length 1, unless it is all but 0. Returns the length that it had. */
export function normalize(vector: Float64Array): number {
  const length = Math.sqrt(dot(vector, vector));
  if (length >= Number.EPSILON) scale(vector, 1 / length);
  return length;
}

export function addScaled(vector: Float64Array, factor: number, other: Float64Array): void {
  for (let i = 0; i < vector.length; i++) vector[i] += factor * other[i];
}

/** The largest coordinate in size, or 1 if that is more. */
export function extentOf(axis: Float64Array): number {
  return axis.reduce((most, value) => Math.abs(value) > most ? Math.abs(value) : most, 1);
}

export function distanceBetween(axes: readonly Float64Array[], a: number, b: number): number {
  let square = 0;
  for (const axis of axes) square += (axis[a] - axis[b]) * (axis[a] - axis[b]);
  return Math.sqrt(square);
}

/** The nodes in the order of their coordinates. */
export function orderAlong(axis: Float64Array): number[] {
  return [...axis.keys()].sort((a, b) => axis[a] - axis[b]);
}
