/**
 * `mode=ipsep`: stress majorization under separation constraints. Dwyer, Koren and Marriott,
 * "IPSep-CoLa: An Incremental Procedure for Separation Constraint Layout of Graphs", IEEE TVCG
 * 12(5), 2006. Matches Graphviz's `stress_majorization_cola`.
 */

import { readOverlapMode } from "../../shared/overlap/mod.ts";
import { center } from "../../shared/sparse/vectors.ts";
import { type SeparationConstraint, SeparationSolver } from "../../shared/vpsc/mod.ts";
import { SymmetricMatrix } from "../algebra/symmetric_matrix.ts";
import { centerStart, scaleStart } from "../axes.ts";
import { idealDistances } from "../distances/models.ts";
import { breadthFirst } from "../distances/paths.ts";
import { hasSettled, Stress, toWeights } from "../major/stress.ts";
import type { Problem } from "../problem.ts";
import { projectGradient } from "./gradient_projection.ts";
import {
  clusterMembers,
  type Clusters,
  containmentConstraints,
  flowConstraints,
  nonOverlapConstraints,
  withoutCycles,
} from "./separations.ts";

/** The variables that separate levels get a tiny weight, so that they move freely. */
const DIVIDER_WEIGHT = 0.000001;

/** Moves the nodes along x and y only, and ignores pins. */
export function majorizeSeparated(problem: Problem): void {
  const { graph, axes, iterations, epsilon, context: { meter, warn } } = problem;
  axes.forEach(center);
  if (iterations === 0) return;
  scaleStart(axes);
  centerStart(axes);
  const avoidsOverlap = readOverlapMode(graph.attributes, warn).method === "ipsep";
  const clusters = clusterMembers(problem, avoidsOverlap);
  const distances = idealDistances(problem, breadthFirst);
  const weights = withBorders(toWeights(distances), clusters.length, problem);
  const stress = new Stress(weights, axes, meter);
  const rows = weights.square();
  const solverFor = solverMaker(problem, clusters, weights.size);
  const solvers = [solverFor(0), solverFor(1)];

  // Nodes start as points and grow by a tenth each time the layout converges, so that they can pass
  // one another early on.
  let growth = 0;
  let before = Number.MAX_VALUE;
  for (let iteration = 0, done = false; !done; iteration++) {
    meter.report("placing", avoidsOverlap ? growth : iteration / iterations);
    const present = stress.measure();
    done = iteration >= iterations - 1 ||
      (!(present >= before) && hasSettled(before, present, epsilon));
    before = present;
    if (done && avoidsOverlap && growth < 0.999) {
      growth += 0.1;
      iteration = 0;
      done = iterations === 1;
    }
    for (const axis of [0, 1]) {
      const solver = growth > 0
        ? solverFor(axis, nonOverlapConstraints(problem, clusters, stress.axes, axis, growth))
        : solvers[axis];
      if (solver) projectGradient(rows, stress.targets[axis], stress.axes[axis], solver, meter);
      else stress.relax(axis);
    }
  }
  stress.store();
}

/**
 * Returns a function that makes the solver for an axis, from its permanent constraints and any
 * temporary ones. An axis without constraints gets no solver.
 *
 * @param size The number of nodes and cluster borders.
 */
function solverMaker(
  problem: Problem,
  clusters: Clusters,
  size: number,
): (axis: number, temporary?: SeparationConstraint[]) => SeparationSolver | undefined {
  const { meter, warn } = problem.context;
  const contained = containmentConstraints(clusters, problem.nodes.length);
  const { separations, dividers } = flowConstraints(problem, size);
  const permanent = [contained, [...separations, ...contained]];
  return (axis, temporary = []) => {
    const desired = new Float64Array(size + axis * dividers).fill(1);
    const feasible = withoutCycles(permanent[axis], temporary, desired.length);
    if (feasible.length < temporary.length) {
      warn("layout", "diredgeconstraints leaves no way to keep some clusters clear of other nodes");
    }
    const separations = [...permanent[axis], ...feasible];
    const weights = desired.slice().fill(DIVIDER_WEIGHT, size);
    if (separations.length === 0) return undefined;
    return new SeparationSolver({ desired, weights, separations }, meter);
  };
}

/**
 * Adds two variables for each cluster, its borders. As in Graphviz, each odd variable from the last
 * node on gets a weight towards the next.
 */
function withBorders(weights: SymmetricMatrix, count: number, problem: Problem): SymmetricMatrix {
  if (count === 0) return weights;
  const { size, rows } = weights;
  const longest = problem.network.value.reduce((most, length) => Math.max(most, length), 0);
  const square = Math.fround(longest * longest);
  const wider = new SymmetricMatrix(size + 2 * count);
  for (let row = 0; row < wider.size - 1; row++) {
    if (row < size - 1) wider.rows[row].set(rows[row].subarray(row), row);
    else if (row % 2 === 1) {
      wider.rows[row][row + 1] = square > 0.01 ? Math.fround(1 / square) : square;
    }
  }
  return wider;
}
