/**
 * `mode=hier`: stress majorization that keeps levels in order. Dwyer and Koren, "Dig-CoLa: Directed
 * Graph Layout through Constrained Energy Minimization", InfoVis 2005. Matches Graphviz's
 * `stress_majorization_with_hierarchy`.
 */

import { center } from "../../shared/sparse/vectors.ts";
import type { SymmetricMatrix } from "../algebra/symmetric_matrix.ts";
import { type Axes, centerStart, nodeDistance, scaleStart } from "../axes.ts";
import { idealDistances } from "../distances/models.ts";
import { breadthFirst } from "../distances/paths.ts";
import { majorize } from "../major/mod.ts";
import { hasSettled, Stress, toWeights } from "../major/stress.ts";
import type { Problem } from "../problem.ts";
import { initializeX } from "./initial_x.ts";
import { LevelSolver } from "./level_solver.ts";
import { idealHeights, levelsOf } from "./levels.ts";

const ITERATIONS_FOR_DEPTH = 15;

/** Ignores pins. A graph with only one level gets plain majorization. */
export function majorizeInLevels(problem: Problem): void {
  const { settings, network, axes, iterations, context: { meter } } = problem;
  if (network.edges.length === 0) return majorize(problem);
  const gap = settings.levelsGap;
  const findsStart = settings.start === "self";
  if (!findsStart) axes.forEach(center);
  else if (axes.length > 2) startFurtherAxes(problem);
  const heights = idealHeights(problem);
  const levels = levelsOf(heights);
  if (findsStart) {
    if (levels.length === 1) return majorize(problem);
    axes[1].set(heights);
    if (gap > 0) separateLevels(axes[1], levels, gap);
    if (axes.length === 2) initializeX(problem);
  }
  if (iterations === 0) return;

  const distances = idealDistances(problem, breadthFirst);
  if (!findsStart) scaleStart(axes);
  if (gap > 0) fitDistances(distances, axes);
  centerStart(axes);
  const stress = new Stress(toWeights(distances), axes, meter);
  minimize(stress, new LevelSolver(stress, levels, Math.fround(gap), meter), problem);
}

/** A rough layout for the axes after x. y is copied to the last axis, as levels replace it. */
function startFurtherAxes(problem: Problem): void {
  const { axes } = problem;
  majorize({ ...problem, axes: axes.slice(1), iterations: ITERATIONS_FOR_DEPTH });
  axes[axes.length - 1].set(axes[1]);
}

/** y is solved under the level constraints, and the other axes without constraints. */
function minimize(stress: Stress, solver: LevelSolver, problem: Problem): void {
  const { axes, iterations, epsilon, context: { meter } } = problem;
  let before = Number.MAX_VALUE;
  for (let iteration = 0; iteration < iterations; iteration++) {
    meter.report("placing", iteration / iterations);
    const present = stress.measure();
    axes.forEach((_, axis) => axis === 1 ? solver.relax() : stress.relax(axis));
    // The first steps may raise the stress, since they impose the constraints.
    if (hasSettled(before, present, epsilon) || (iteration > 1 && present > before)) break;
    before = present;
  }
  stress.store();
}

function separateLevels(y: Float64Array, levels: readonly number[][], gap: number): void {
  let lift = 0;
  for (let level = 1; level < levels.length; level++) {
    lift += Math.max(0, gap - (y[levels[level][0]] + lift - y[levels[level - 1].at(-1)!]));
    for (const node of levels[level]) y[node] += lift;
  }
}

/** Scales the ideal distances to suit the layout, on average. */
function fitDistances(distances: SymmetricMatrix, axes: Axes): void {
  const { size, rows, values } = distances;
  let sum = 0;
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b < size; b++) sum += nodeDistance(axes, a, b) / rows[a][b];
  }
  const factor = Math.fround(sum / Math.fround(size * (size - 1) / 2));
  for (let at = 0; at < values.length; at++) values[at] *= factor;
}
