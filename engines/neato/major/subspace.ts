/**
 * `start=self`: a quick initial layout, restricted to the subspace spanned by the principal
 * components of the distances from some pivot nodes. Koren, "Graph Drawing by Subspace
 * Optimization", VisSym 2004. Matches Graphviz's `sparse_stress_subspace_majorization_kD`.
 */

import type { Rand } from "../../../core/math/random/rand.ts";
import { forEachEntry, MatrixBuilder, type SparseMatrix } from "../../shared/sparse/matrix.ts";
import { addScaled, dotProduct, sumOf } from "../../shared/sparse/vectors.ts";
import { type Eigenpair, eigenpairs } from "../algebra/eigenpairs.ts";
import { conjugateGradient, dense, laplacianOf, type Operator } from "../algebra/operators.ts";
import { extentOf, nodeDistance } from "../axes.ts";
import { withSubsetLengths } from "../distances/network.ts";
import { breadthFirst, type DistanceSearch, integerDijkstra } from "../distances/paths.ts";
import type { Problem } from "../problem.ts";
import { closePairs } from "./close_pairs.ts";

const SUBSPACE_DIMENSIONS = 50;
const STRESS_PIVOTS = 40;
const ITERATIONS = 50;
const NOISE = 1e-6;

type Vectors = readonly Float64Array[];

interface Pivot {
  readonly node: number;
  readonly distances: Float64Array;
}

/** Leaves each axis within ±1, with a little random noise. */
export function startInSubspace(problem: Problem, squared: boolean): void {
  const { network, network: { size }, axes, rand, drand, context: { meter } } = problem;
  meter.report("sketching");
  const search = problem.settings.model === "subset"
    ? integerDijkstra(withSubsetLengths(network, meter), meter)
    : breadthFirst(network, meter);
  const landmarks = spreadPivots(search, size, Math.min(size, 2 * SUBSPACE_DIMENSIONS), rand);
  const basis = principalComponents(landmarks, problem);
  const ideal = distancesTo(spreadPivots(search, size, STRESS_PIVOTS, rand, "by lot"), size);
  minimizeSparseStress(basis, ideal, squared, problem);
  for (const axis of axes) {
    const extent = extentOf(axis);
    axis.set(axis.map((value) => value / extent + NOISE * (drand.next() - 0.5)));
  }
}

/** Chooses each pivot as far as possible from the earlier ones. */
function spreadPivots(
  search: DistanceSearch,
  size: number,
  count: number,
  random: Rand,
  ties: "first" | "by lot" = "first",
): Pivot[] {
  const nearest = new Float64Array(size).fill(Infinity);
  let next = random.next() % size;
  return Array.from({ length: count }, (_, round) => {
    const pivot = { node: next, distances: search(next).slice() };
    let farthest = 0;
    pivot.distances.forEach((distance, node) => {
      nearest[node] = Math.min(nearest[node], distance);
      const isTie = ties === "by lot" && round > 0 && nearest[node] === farthest;
      if (nearest[node] > farthest || (isTie && random.next() % (node + 1) === 0)) {
        farthest = nearest[node];
        next = node;
      }
    });
    return pivot;
  });
}

function principalComponents(pivots: readonly Pivot[], problem: Problem): Vectors {
  const embedding = pivots.map(({ distances }) => {
    const mean = Math.trunc(sumOf(distances) / distances.length);
    return distances.map((distance) => distance - mean);
  });
  const covariance = embedding.map(dense(embedding, problem.context.meter));
  return leading(covariance, Math.min(pivots.length, SUBSPACE_DIMENSIONS), problem)
    .map(({ vector }) => combine(embedding, vector));
}

/** The ideal distances from each pivot to every node, and from other nodes to the pivots. */
function distancesTo(pivots: readonly Pivot[], size: number): SparseMatrix {
  const builder = new MatrixBuilder(size);
  for (let row = 0; row < size; row++) {
    const own = pivots.find(({ node }) => node === row);
    if (own) {
      own.distances.forEach((length, node) => {
        if (node !== row) builder.add(row, node, length);
      });
    } else pivots.forEach(({ node, distances }) => builder.add(row, node, distances[row]));
  }
  return builder.build();
}

function minimizeSparseStress(
  basis: Vectors,
  ideal: SparseMatrix,
  squared: boolean,
  problem: Problem,
): void {
  const { axes, epsilon, context: { meter } } = problem;
  const laplacian = laplacianOf(ideal, (distance) => -weightOf(distance, squared), meter);
  const system = dense(restrict(laplacian, basis).map((row) => row.map(Math.fround)), meter);
  const project = dense(basis, meter);

  const directions = firstDirections(basis, problem);
  axes.forEach((axis, index) => axis.set(combine(basis, directions[index])));
  for (
    let iteration = 0, before = stressOf(axes, ideal, squared);
    iteration < ITERATIONS;
    iteration++
  ) {
    axes.forEach((axis, index) => {
      conjugateGradient(system, directions[index], project(targetOf(axis, axes, ideal, squared)));
      axis.set(combine(basis, directions[index]));
    });
    if (iteration % 2 === 1) continue;
    const stress = stressOf(axes, ideal, squared);
    if (Math.abs(stress - before) / (stress + 1e-10) < epsilon) return;
    before = stress;
  }
}

function weightOf(distance: number, squared: boolean): number {
  return Math.fround(1 / Math.fround(squared ? distance * distance : distance));
}

function stressOf(axes: Vectors, ideal: SparseMatrix, squared: boolean): number {
  let stress = 0;
  forEachEntry(ideal, (a, b, entry) => {
    const distance = ideal.value[entry];
    const error = distance - nodeDistance(axes, a, b);
    if (a < b) stress += error * error / (squared ? distance * distance : distance);
  });
  return stress;
}

/** The right-hand side of the majorization step for one axis. */
function targetOf(
  axis: Float64Array,
  axes: Vectors,
  { start, column, value }: SparseMatrix,
  squared: boolean,
): Float64Array {
  return axis.map((own, node) => {
    let total = 0;
    let target = 0;
    for (let entry = start[node]; entry < start[node + 1]; entry++) {
      const distance = nodeDistance(axes, node, column[entry]);
      if (!(distance > 1e-30)) continue;
      const pull = Math.fround(weightOf(value[entry], squared) * value[entry]) / distance;
      total -= pull;
      target += pull * axis[column[entry]];
    }
    return target + total * own;
  });
}

/**
 * Each axis starts along one principal component. In two dimensions, y instead takes the direction
 * that best separates the nodes that are close in x.
 */
function firstDirections(basis: Vectors, problem: Problem): Vectors {
  const { axes, rand, context: { meter } } = problem;
  const directions: Float64Array[] = axes
    .map((_, axis) => Float64Array.from(basis, (_, index) => index === axis ? 1 : 0));
  if (axes.length === 2) {
    const crowding = laplacianOf(closePairs(basis[0], rand), () => 1, meter);
    const [{ vector, unsettled }] = leading(restrict(crowding, basis), 1, problem);
    if (!unsettled) directions[1] = vector;
  }
  return directions;
}

function leading(rows: Vectors, count: number, { rand, context }: Problem): Eigenpair[] {
  const search = { size: rows.length, count, tolerance: 1e-3, steps: 30 * rows.length };
  return eigenpairs(dense(rows, context.meter), search, rand);
}

/** The matrix projected onto the subspace. */
function restrict(matrix: Operator, basis: Vectors): Vectors {
  const images = basis.map((vector) => matrix(vector).map(Math.fround));
  return basis.map((vector) => Float64Array.from(images, (image) => dotProduct(vector, image)));
}

function combine(vectors: Vectors, factors: Float64Array): Float64Array {
  const sum = new Float64Array(vectors[0].length);
  vectors.forEach((vector, index) => addScaled(sum, factors[index], vector));
  return sum;
}
