/**
 * `mode=ipsep`: stress majorization under separation constraints. Dwyer, Koren and Marriott,
 * "IPSep-CoLa: An Incremental Procedure for Separation Constraint Layout of Graphs", IEEE TVCG
 * 12(5), 2006.
 */

import type { Meter } from "../../model/meter.ts";
import { readOverlapMode } from "../overlap/mod.ts";
import { type Separation, SeparationSolver } from "../vpsc/mod.ts";
import { idealDistances } from "./distances.ts";
import { center } from "./double.ts";
import { anchor, enlarge, hasSettled } from "./hier.ts";
import type { Problem } from "./problem.ts";
import { clearances, clusterMembers, containment, flow, withoutCycles } from "./separations.ts";
import { accumulate, addMultiple } from "./single.ts";
import { Stress, weigh } from "./stress.ts";
import { SymmetricMatrix } from "./symmetric_matrix.ts";

const PROJECTION_STEPS = 1000;
const SETTLED_MOVEMENT = 1e-4;
/** The variables that stand between levels have next to no wish of their own. */
const DIVIDER_WEIGHT = 0.000001;

const single = Math.fround;

export function majorizeSeparated(problem: Problem): void {
  const { graph, axes, iterations, epsilon, context: { meter, warn } } = problem;
  axes.forEach(center);
  if (iterations === 0) return;
  enlarge(axes);
  anchor(axes);
  const avoidsOverlap = readOverlapMode(graph.attributes, warn).method === "ipsep";
  const clusters = clusterMembers(problem, avoidsOverlap);
  const weights = withBorders(weigh(idealDistances(problem, true)), clusters.length, problem);
  const { size } = weights;
  const stress = new Stress(weights, axes, meter);
  const rows = weights.square();

  const contained = containment(clusters, problem.nodes.length);
  const { separations, dividers } = flow(problem, size);
  const lasting = [contained, [...separations, ...contained]];
  const solverFor = (axis: number, passing: Separation[] = []): SeparationSolver | undefined => {
    const desired = new Float64Array(size + axis * dividers).fill(1);
    const feasible = withoutCycles(lasting[axis], passing, desired.length);
    if (feasible.length < passing.length) {
      warn("layout", "diredgeconstraints leaves no way to keep some clusters clear of other nodes");
    }
    const separations = [...lasting[axis], ...feasible];
    const weights = desired.slice().fill(DIVIDER_WEIGHT, size);
    if (separations.length === 0) return undefined;
    return new SeparationSolver({ desired, weights, separations }, meter);
  };
  const solvers = [solverFor(0), solverFor(1)];

  // Nodes grow by tenths, each time the layout settles, so that they can still pass one another.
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
        ? solverFor(axis, clearances(problem, clusters, stress.axes, axis, growth))
        : solvers[axis];
      if (solver) projectGradient(rows, stress.targets[axis], stress.axes[axis], solver, meter);
      else stress.relax(axis);
    }
  }
  stress.store();
}

/** Adds two variables for each cluster, its borders. Graphviz ties each odd one to the next. */
function withBorders(weights: SymmetricMatrix, count: number, problem: Problem): SymmetricMatrix {
  if (count === 0) return weights;
  const { size, rows } = weights;
  const longest = problem.network.value.reduce((most, length) => Math.max(most, length), 0);
  const square = single(longest * longest);
  const wider = new SymmetricMatrix(size + 2 * count);
  for (let row = 0; row < wider.size - 1; row++) {
    if (row < size - 1) wider.rows[row].set(rows[row].subarray(row), row);
    else if (row % 2 === 1) wider.rows[row][row + 1] = square > 0.01 ? single(1 / square) : square;
  }
  return wider;
}

/** Steps down the gradient, projects onto the constraints, and takes the best point on the way. */
function projectGradient(
  laplacian: readonly Float32Array[],
  target: Float32Array,
  axis: Float32Array,
  solver: SeparationSolver,
  meter: Meter,
): void {
  const project = (): void => axis.set(solver.satisfy(axis).slice(0, axis.length));
  const curvature = (way: Float32Array): number =>
    accumulate(0, way.map((_, i) => 2 * accumulate(0, laplacian[i], way)), way);
  const ratio = (a: number, b: number): number => b === 0 ? 1 : single(a / b);
  project();
  for (let step = 0; step < PROJECTION_STEPS; step++) {
    meter.spend(3 * axis.length * axis.length);
    const before = axis.slice();
    const gradient = target.map((wanted, i) => -2 * accumulate(-wanted, laplacian[i], axis));
    const stride = ratio(accumulate(0, gradient, gradient), -curvature(gradient));
    addMultiple(axis, -stride, gradient);
    if (!axis.every(Number.isFinite)) return;
    project();
    const way = axis.map((value, i) => value - before[i]);
    const share = ratio(accumulate(0, gradient, way), curvature(way));
    if (share > 0 && share < 1) {
      axis.set(before);
      addMultiple(axis, share, way);
    }
    const moved = axis.reduce((sum, to, i) => single(sum + Math.abs(single(to - before[i]))), 0);
    if (moved <= SETTLED_MOVEMENT) return;
  }
}
