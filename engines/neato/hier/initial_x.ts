/**
 * Initial x coordinates for given y: classical scaling, and then stress majorization along x alone.
 * Koren and Harel, "Axis-by-Axis Stress Minimization", Graph Drawing 2003. Matches Graphviz's
 * `IMDS_given_dim`.
 */

import { center, normalize, scale, sumOf } from "../../shared/sparse/vectors.ts";
import { eigenpairs } from "../algebra/eigenpairs.ts";
import { conjugateGradient, dense } from "../algebra/operators.ts";
import { integerDijkstra } from "../distances/paths.ts";
import type { Problem } from "../problem.ts";

/** Distances are integers, in this many parts of an inch. */
const RESOLUTION = 256;
const ROUNDS = 200;
/** Graphviz sets no bound, and may never finish. */
const POWER_STEPS = 100_000;

const single = Math.fround;

export function initializeX(problem: Problem): void {
  const { nodes, network, axes: [x, y], context: { meter } } = problem;
  meter.report("sketching");
  const search = integerDijkstra(network, meter);
  const distances = nodes.map((_, node) => new Int32Array(search(node)).map((d) => d * RESOLUTION));
  const unit = fittingScale(y, distances);
  scale(y, unit);
  x.set(classicalScaling(distances, problem));
  minimizeAlongX(distances, problem);
  if (Math.abs(unit) < Number.EPSILON) return;
  for (const axis of [x, y]) axis.set(axis.map((value) => value / unit));
}

/** Majorization with y fixed. Overwrites the distances. */
function minimizeAlongX(distances: readonly Int32Array[], problem: Problem): void {
  const { axes: [x, y], epsilon, context: { meter } } = problem;
  const laplacian = distances.map((row, node) => {
    const weights = new Float32Array(row).map((distance) => -1 / single(distance * distance));
    weights[node] = 0;
    weights[node] = weights.reduce((sum, weight) => single(sum - weight), 0);
    return weights;
  });
  // Reduce each distance to the part that x must supply, given the difference in y.
  distances.forEach((row, a) => {
    for (let b = 0; b < a; b++) {
      const square = row[b] * row[b] - (y[a] - y[b]) * (y[a] - y[b]);
      distances[b][a] = row[b] = square > 0 ? Math.sqrt(square) : 0;
    }
  });
  const pullOn = (own: number, a: number): number => {
    let sum = 0;
    for (let b = 0; b < x.length; b++) {
      const pull = single(single(distances[a][b]) * laplacian[a][b]);
      if (b !== a) sum += own >= x[b] ? -pull : pull;
    }
    return sum;
  };
  const target = x.map(pullOn);
  for (let round = 0, changed = true; round < ROUNDS && changed; round++) {
    conjugateGradient(dense(laplacian, meter), center(x), center(target.slice()), epsilon);
    changed = false;
    x.map(pullOn).forEach((pull, node) => {
      if (!(Math.abs(1 - pull / target[node]) > 1e-5)) return;
      target[node] = pull;
      changed = true;
    });
  }
}

/** The factor that gives an axis the least stress. */
function fittingScale(axis: Float64Array, distances: readonly Int32Array[]): number {
  let linear = 0;
  let quadratic = 0;
  distances.forEach((row, a) => {
    for (let b = 0; b < a; b++) {
      const span = Math.abs(axis[a] - axis[b]);
      linear += 1 / row[b] * span;
      quadratic += 1 / Math.imul(row[b], row[b]) * span * span;
    }
  });
  return Math.abs(quadratic) === Infinity ? 0 : linear / quadratic;
}

/** The best single axis that is orthogonal to y. */
function classicalScaling(distances: readonly Int32Array[], problem: Problem): Float64Array {
  const { axes: [, y], epsilon, rand, context: { meter } } = problem;
  const size = y.length;
  const sums = y.map((_, a) => distances[a].reduce((sum, d) => sum + d * d, 0));
  const means = sums.map((sum) => single(single(sum) / size));
  const mean = single(single(sumOf(sums)) / single(size * size));
  const products = distances.map((_, a) =>
    new Float32Array(size).map((_, b) => {
      const late = Math.max(a, b);
      const early = Math.min(a, b);
      const distance = single(distances[late][early]);
      return single(single(means[late] - single(distance * distance)) + means[early]) - mean;
    })
  );
  const avoiding = center(y.slice());
  normalize(avoiding);
  const search = { size, count: 1, tolerance: epsilon, steps: POWER_STEPS, avoiding };
  const [{ vector, value }] = eigenpairs(dense(products, meter), search, rand);
  scale(vector, Math.sqrt(Math.abs(value)));
  return vector;
}
