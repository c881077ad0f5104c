/**
 * `mode=major`: stress majorization without constraints. Matches Graphviz's
 * `stress_majorization_kD_mkernel`.
 */

import { center } from "../../shared/sparse/vectors.ts";
import { idealDistances } from "../distances/models.ts";
import { breadthFirst, dijkstra } from "../distances/paths.ts";
import type { Problem } from "../problem.ts";
import { Stress, toWeights } from "./stress.ts";
import { startInSubspace } from "./subspace.ts";

/**
 * Stops once the stress, or its relative change, is below `epsilon`. Pinned nodes are put back
 * after each step.
 */
export function majorize(problem: Problem): void {
  const { settings, axes, pinned, iterations, epsilon, context: { meter } } = problem;
  const squared = settings.squaredWeights;
  if (settings.start === "self") startInSubspace(problem, squared);
  axes.forEach(center);
  if (iterations === 0) return;

  // `mode=hier` also calls this, for a graph without levels.
  const paths = settings.hasLengths || settings.mode !== "major" ? dijkstra : breadthFirst;
  const stress = new Stress(
    toWeights(idealDistances(problem, paths), squared),
    axes,
    meter,
    squared,
  );
  let before = Number.MAX_VALUE;
  for (let iteration = 0; iteration < iterations; iteration++) {
    meter.report("placing", iteration / iterations);
    const present = stress.measure();
    stress.axes.forEach((axis, index) => {
      stress.relax(index);
      for (let node = 0; node < axis.length; node++) {
        if (pinned[node]) axis[node] = axes[index][node];
      }
    });
    if (!(Math.abs(before - present) / before >= epsilon && present >= epsilon)) break;
    before = present;
  }
  stress.store();
}
