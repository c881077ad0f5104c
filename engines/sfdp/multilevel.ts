/**
 * Lays out the coarsest graph from random positions, and each finer one from the layout before it.
 * Matches Graphviz's `multilevel_spring_electrical_embedding`.
 */

import type { Rand } from "../../core/math/random/rand.ts";
import type { Meter } from "../../core/model/meter.ts";
import { degree, type SparseMatrix } from "../shared/sparse/matrix.ts";
import { nominalEdgeLength, type Points } from "../shared/sparse/points.ts";
import { coarsen, type Coarsening } from "./coarsen.ts";
import { type Model, relaxLevel, USUAL_DEPTH } from "./forces/mod.ts";
import { orient } from "./orient.ts";
import type { Settings } from "./settings.ts";
import { smooth } from "./smoothing.ts";

/** The factor by which the natural edge length shrinks at each finer level. */
const REFINEMENT = 0.75;

/** Needs a connected graph. The result has no particular scale, and may have overlaps. */
export function embed(graph: SparseMatrix, settings: Settings, random: Rand, meter: Meter): Points {
  const { dimensions } = settings;
  // Graphviz seeds only after coarsening, so that continues the previous component's sequence.
  const steps = coarsen(graph, settings.levels, random, meter);
  random.seed(settings.seed);

  const coarsest = steps.at(-1)?.coarse ?? graph;
  const coordinates = new Float64Array(coarsest.size * dimensions).map(() => random.fraction());
  let points: Points = { dimensions, coordinates };
  let model: Model = {
    springLength: settings.springLength || nominalEdgeLength(coarsest, points),
    repulsion: settings.repulsion ?? (hasManyLeaves(graph) ? 1.8 : 1),
    quadtree: settings.quadtree,
    beautify: settings.beautify,
    adaptive: true,
    firstStep: 0.1,
    sweeps: 500,
    depth: USUAL_DEPTH,
  };
  let depth = relaxLevel(coarsest, points, model, meter);
  for (const step of steps.reverse()) {
    meter.report("placing", step.coarse.size / graph.size);
    points = refine(step, points, model.springLength * 0.001, random);
    model = { ...model, springLength: model.springLength * REFINEMENT, adaptive: false, depth };
    depth = relaxLevel(step.fine, points, model, meter);
  }
  smooth(graph, points, settings.smoothing, model, random, meter);
  orient(points, settings.rotation);
  return points;
}

/** Such graphs get crowded at their periphery unless repulsion falls off faster. */
function hasManyLeaves(graph: SparseMatrix): boolean {
  const nodesOfDegree = new Int32Array(graph.size + 1);
  for (let node = 0; node < graph.size; node++) nodesOfDegree[degree(graph, node)]++;
  const leaves = nodesOfDegree[1];
  return leaves > 0.3 * graph.size && nodesOfDegree.every((count) => leaves > 0.8 * count);
}

/**
 * Puts each node at its parent, moves it halfway to its neighbours, and separates siblings by
 * random jitter.
 */
function refine(step: Coarsening, coarse: Points, jitter: number, random: Rand): Points {
  const { fine: { size, start, column }, parent, parts } = step;
  const { dimensions } = coarse;
  const coordinates = new Float64Array(size * dimensions);
  for (let axis = 0; axis < dimensions; axis++) {
    for (let node = 0; node < size; node++) {
      coordinates[node * dimensions + axis] = coarse.coordinates[parent[node] * dimensions + axis];
    }
    for (let node = 0, at = axis; node < size; node++, at += dimensions) {
      let total = 0;
      for (let entry = start[node]; entry < start[node + 1]; entry++) {
        total += coordinates[column[entry] * dimensions + axis];
      }
      const count = start[node + 1] - start[node];
      if (count > 0) coordinates[at] = 0.5 * coordinates[at] + 0.5 / count * total;
    }
  }
  for (let i = 1; i < size; i++) {
    if (parent[parts[i]] !== parent[parts[i - 1]]) continue;
    for (let axis = 0; axis < dimensions; axis++) {
      coordinates[parts[i] * dimensions + axis] += jitter * (random.fraction() - 0.5);
    }
  }
  return { dimensions, coordinates };
}
