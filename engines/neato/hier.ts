/**
 * `mode=hier`: stress majorization that keeps levels in order. Dwyer and Koren, "Dig-CoLa: Directed
 * Graph Layout through Constrained Energy Minimization", InfoVis 2005.
 */

import { spreadAcross } from "./across.ts";
import { idealDistances } from "./distances.ts";
import { center, distanceBetween, extentOf, scale } from "./double.ts";
import { LevelSolver } from "./level_solver.ts";
import { idealHeights, levelsOf } from "./levels.ts";
import { majorize } from "./major.ts";
import type { Problem } from "./problem.ts";
import { Stress, weigh } from "./stress.ts";
import type { SymmetricMatrix } from "./symmetric_matrix.ts";

const STARTING_EXTENT = 10;
const ITERATIONS_FOR_DEPTH = 15;

export function majorizeInLevels(problem: Problem): void {
  const { graph, network, axes, iterations, epsilon, context: { meter } } = problem;
  if (network.edges.length === 0) return majorize(problem);
  const gap = graph.attributes.number("levelsgap", 0);
  const findsStart = problem.settings.start === "self";
  if (!findsStart) axes.forEach(center);
  else if (axes.length > 2) {
    majorize({ ...problem, axes: axes.slice(1), iterations: ITERATIONS_FOR_DEPTH });
    axes[axes.length - 1].set(axes[1]);
  }
  const heights = idealHeights(problem);
  const levels = levelsOf(heights);
  if (findsStart) {
    if (levels.length === 1) return majorize(problem);
    axes[1].set(heights);
    if (gap > 0) partLevels(axes[1], levels, gap);
    if (axes.length === 2) spreadAcross(problem);
  }
  if (iterations === 0) return;

  const distances = idealDistances(problem, true);
  if (!findsStart) enlarge(axes);
  if (gap > 0) fitDistances(distances, axes);
  anchor(axes);
  const stress = new Stress(weigh(distances), axes, meter);
  const solver = new LevelSolver(stress, levels, Math.fround(gap), meter);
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

/** Also true once the stress is no longer a number. */
export function hasSettled(before: number, present: number, epsilon: number): boolean {
  return !(Math.abs(present - before) / Math.abs(before + 1e-10) >= epsilon);
}

/** Brings a random start to a size at which single precision serves. */
export function enlarge(axes: readonly Float64Array[]): void {
  const extent = Math.max(...axes.map(extentOf));
  for (const axis of axes) scale(axis, STARTING_EXTENT / extent);
}

/** Centres the layout, but for y, along which the first node goes to 0. */
export function anchor(axes: readonly Float64Array[]): void {
  const [, y] = axes.map(center);
  y.set(y.map((value) => value - y[0]));
}

function partLevels(y: Float64Array, levels: readonly number[][], gap: number): void {
  let lift = 0;
  for (let level = 1; level < levels.length; level++) {
    lift += Math.max(0, gap - (y[levels[level][0]] + lift - y[levels[level - 1].at(-1)!]));
    for (const node of levels[level]) y[node] += lift;
  }
}

/** Scales the ideal distances to suit the layout, on average. */
function fitDistances(distances: SymmetricMatrix, axes: readonly Float64Array[]): void {
  const { size, rows, values } = distances;
  let sum = 0;
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b < size; b++) sum += distanceBetween(axes, a, b) / rows[a][b];
  }
  const factor = Math.fround(sum / Math.fround(size * (size - 1) / 2));
  for (let at = 0; at < values.length; at++) values[at] = Math.fround(values[at] * factor);
}
