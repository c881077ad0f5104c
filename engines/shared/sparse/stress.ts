/**
 * Stress majorization over a sparse set of pairs. Gansner, Koren and North, "Graph Drawing by
 * Stress Majorization" (2004). Matches Graphviz's `StressMajorizationSmoother_smooth`.
 */

import type { Rand } from "../../../core/math/random/rand.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { improveSolution } from "./conjugate_gradient.ts";
import { multiply, type SparseMatrix, sum } from "./matrix.ts";
import { distanceBetween, type Points, squaredDistanceAt } from "./points.ts";
import { dotProduct } from "./vectors.ts";

export interface SparseStress {
  /** Each pair's weight, negated. Every row has a diagonal entry, which is filled in here. */
  readonly laplacian: SparseMatrix;
  /** By entry: its value times the pair's ideal distance. */
  readonly pulls: Float64Array;
  /** How strongly a point is held at its initial position, as a share of its pairs' weights. */
  readonly anchoring?: number;
  /** More terms, added to the two sides of the linear system. */
  readonly penalty?: Penalty;
}

export interface Penalty {
  readonly matrix: SparseMatrix;
  /** Laid out like the coordinates. */
  readonly target: Float64Array;
}

const SETTLED = 0.001;

/** Moves the points in up to `rounds` rounds, and returns the relative size of the last move. */
export function majorizeSparse(
  stress: SparseStress,
  points: Points,
  rounds: number,
  random: Rand,
  meter: Meter,
): number {
  const { laplacian, penalty, anchoring = 0 } = stress;
  const { size } = laplacian;
  const { dimensions, coordinates } = points;
  const anchors = balanceRows(laplacian, anchoring);
  const system = penalty ? sum(laplacian, penalty.matrix) : laplacian;
  const home = coordinates.slice();
  const solution = new Float64Array(size);
  const target = new Float64Array(size);

  let change = 1;
  for (let round = 0; round < rounds && change > SETTLED; round++) {
    const bound = majorant(stress, points, random);
    const before = coordinates.slice();
    for (let axis = 0; axis < dimensions; axis++) {
      for (let i = 0; i < size; i++) solution[i] = coordinates[i * dimensions + axis];
      multiply(bound, solution, target);
      for (let i = 0, at = axis; i < size; i++, at += dimensions) {
        target[i] = target[i] + anchors[i] * home[at] + (penalty ? penalty.target[at] : 0);
      }
      improveSolution(system, solution, target, meter);
      for (let i = 0; i < size; i++) coordinates[i * dimensions + axis] = solution[i];
    }
    let moved = 0;
    for (let at = 0; at < before.length; at += dimensions) {
      moved += Math.sqrt(squaredDistanceAt(coordinates, at, before, at, dimensions));
    }
    change = moved / Math.sqrt(dotProduct(before, before));
  }
  return change;
}

/** Sets the diagonal so that each row sums to its anchor's weight, and returns those weights. */
function balanceRows(
  { size, start, column, value }: SparseMatrix,
  anchoring: number,
): Float64Array {
  const anchors = new Float64Array(size);
  for (let row = 0; row < size; row++) {
    let diagonal = 0;
    let total = 0;
    for (let entry = start[row]; entry < start[row + 1]; entry++) {
      if (column[entry] === row) diagonal = entry;
      else total -= value[entry];
    }
    anchors[row] = anchoring * total;
    value[diagonal] = total + anchors[row];
  }
  return anchors;
}

/** The Laplacian of the quadratic that majorizes the stress here. Separates coincident points. */
function majorant({ laplacian, pulls }: SparseStress, points: Points, random: Rand): SparseMatrix {
  const { size, start, column } = laplacian;
  const { dimensions, coordinates } = points;
  const value = new Float64Array(pulls.length);
  for (let row = 0; row < size; row++) {
    for (let entry = start[row]; entry < start[row + 1]; entry++) {
      const other = column[entry];
      if (other === row || pulls[entry] === 0) continue;
      let distance = distanceBetween(points, row, other);
      if (distance === 0) {
        const ideal = pulls[entry] / laplacian.value[entry];
        for (let axis = 0; axis < dimensions; axis++) {
          coordinates[other * dimensions + axis] += 0.0001 * (random.fraction() + 0.0001) * ideal;
        }
        distance = distanceBetween(points, row, other);
      }
      value[entry] = pulls[entry] / distance;
    }
  }
  const bound = { size, start, column, value };
  balanceRows(bound, 0);
  return bound;
}
