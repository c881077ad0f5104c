/** Leading eigenvectors by power iteration. Matches Graphviz's `power_iteration`. */

import type { Rand } from "../../../core/math/random/rand.ts";
import { addScaled, dotProduct, normalize } from "../../shared/sparse/vectors.ts";
import type { Operator } from "./operators.ts";

export interface Eigenpair {
  readonly vector: Float64Array;
  readonly value: number;
  /** Whether the iteration ran out of steps before it converged. */
  readonly unsettled?: boolean;
}

export interface EigenSearch {
  readonly size: number;
  readonly count: number;
  /** A vector has converged once its cosine with the previous one is this close to ±1. */
  readonly tolerance: number;
  readonly steps: number;
  /** A unit vector that all results are orthogonal to. */
  readonly avoiding?: Float64Array;
}

const NEGLIGIBLE = 1e-10;

/** The eigenpairs with the largest values, in descending order. */
export function eigenpairs(matrix: Operator, search: EigenSearch, random: Rand): Eigenpair[] {
  const { size, count, tolerance, steps, avoiding } = search;
  const found: Eigenpair[] = [];
  const basis = avoiding ? [avoiding] : [];
  const guess = (): Float64Array => new Float64Array(size).map(() => random.next() % 100);
  const orthonormalize = (vector: Float64Array): number => {
    for (const known of basis) addScaled(vector, -dotProduct(known, vector), known);
    return normalize(vector);
  };
  const settle = (): Eigenpair | "null space" | "unsettled" => {
    let vector = guess();
    while (orthonormalize(vector) < NEGLIGIBLE) vector = guess();
    for (let step = 0; step < steps; step++) {
      const image = matrix(vector);
      const length = orthonormalize(image);
      if (length < NEGLIGIBLE) return "null space";
      const cosine = dotProduct(image, vector);
      if (!(Math.abs(cosine) < 1 - tolerance)) return { vector: image, value: cosine * length };
      vector = image;
    }
    return "unsettled";
  };

  // After the first failure, the rest are random orthogonal vectors.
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
