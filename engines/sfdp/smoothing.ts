/**
 * The `smoothing` attribute: evens out the edge lengths of a finished layout. Matches Graphviz's
 * `post_process_smoothing`.
 */

import { pow } from "../../core/math/pow.ts";
import type { Rand } from "../../core/math/random/rand.ts";
import type { Meter } from "../../core/model/meter.ts";
import { forEachDelaunayEdge } from "../shared/delaunay/mod.ts";
import {
  degree,
  forEachEntry,
  MatrixBuilder,
  neighbors,
  type SparseMatrix,
} from "../shared/sparse/matrix.ts";
import { distanceBetween, LEAST_DISTANCE, type Points } from "../shared/sparse/points.ts";
import { majorizeSparse, type SparseStress } from "../shared/sparse/stress.ts";
import { swapRemove } from "../shared/structures/adjacency.ts";
import { type Model, relaxLevel, USUAL_DEPTH } from "./forces/mod.ts";
import type { Settings } from "./settings.ts";

const ROUNDS = 50;
const ANCHORING = 0.05;

/** @param model The one that the finest level was relaxed with. */
export function smooth(
  graph: SparseMatrix,
  points: Points,
  method: Settings["smoothing"],
  model: Model,
  random: Rand,
  meter: Meter,
): void {
  const byProximity = method === "triangle" || method === "rng";
  if (method === "none" || graph.size < (byProximity ? 3 : 2)) return;
  meter.report("smoothing");
  if (method === "spring") {
    const springs = springsByNeighborhood(graph, points, meter);
    const gentle = { firstStep: model.firstStep / 2, sweeps: 20, depth: USUAL_DEPTH };
    relaxLevel(graph, points, { ...model, ...gentle, quadtree: "normal", springs }, meter);
    return;
  }
  const stress = byProximity
    ? proximityStress(graph, points, method, meter)
    : twoStepStress(graph, points, method, meter);
  majorizeSparse(stress, points, ROUNDS, random, meter);
}

/** Collects a stress model, whose ideal distances it scales to fit the layout. */
class StressBuilder {
  readonly #ideals: MatrixBuilder;
  #actual = 0;
  #ideal = 0;

  constructor(size: number) {
    this.#ideals = new MatrixBuilder(size);
  }

  add(a: number, b: number, ideal: number, actual: number): void {
    const pull = weightOf(ideal) * ideal;
    this.#ideals.add(a, b, ideal);
    this.#actual += pull * actual;
    this.#ideal += pull * ideal;
  }

  build(anchoring: number): SparseStress {
    for (let node = 0; node < this.#ideals.size; node++) this.#ideals.add(node, node, 0);
    const ideals = this.#ideals.build();
    const scale = this.#actual / this.#ideal || 0;
    return {
      laplacian: { ...ideals, value: ideals.value.map(weightOf) },
      pulls: ideals.value.map((ideal) => weightOf(ideal) * ideal * scale),
      anchoring,
    };
  }
}

function weightOf(ideal: number): number {
  return ideal > 0 ? -1 / (ideal * ideal) : 0;
}

function dampedDistance(points: Points, a: number, b: number, exponent: number): number {
  return pow(Math.max(distanceBetween(points, a, b), LEAST_DISTANCE), exponent);
}

/** Visits the nodes within two edges of each node once, with the entries that lead there. */
function forEachWithinTwoSteps(
  { size, start, column }: SparseMatrix,
  meter: Meter,
  visit: (node: number, other: number, first: number, second?: number) => void,
): void {
  const seenFrom = new Int32Array(size).fill(-1);
  for (let node = 0; node < size; node++) {
    seenFrom[node] = node;
    for (let first = start[node]; first < start[node + 1]; first++) {
      seenFrom[column[first]] = node;
      visit(node, column[first], first);
    }
    for (let first = start[node]; first < start[node + 1]; first++) {
      const middle = column[first];
      meter.spend(start[middle + 1] - start[middle]);
      for (let second = start[middle]; second < start[middle + 1]; second++) {
        if (seenFrom[column[second]] !== node) visit(node, column[second], first, second);
        seenFrom[column[second]] = node;
      }
    }
  }
}

function twoStepStress(
  graph: SparseMatrix,
  points: Points,
  method: "graph_dist" | "avg_dist" | "power_dist",
  meter: Meter,
): SparseStress {
  const totals = new Float64Array(graph.size);
  forEachEntry(graph, (a, b) => totals[a] += distanceBetween(points, a, b));
  const meanLength = totals.map((total, node) => total / degree(graph, node));
  const idealOf = (node: number, middle: number, other: number): number => {
    const isDirect = middle === node;
    if (method === "graph_dist") return isDirect ? 1 : 2;
    if (method === "power_dist") return dampedDistance(points, node, other, 0.4);
    return (meanLength[node] + (isDirect ? 0 : 2 * meanLength[middle]) + meanLength[other]) * 0.5;
  };
  const stress = new StressBuilder(graph.size);
  forEachWithinTwoSteps(graph, meter, (node, other, first, second) => {
    const middle = second === undefined ? node : graph.column[first];
    // For the scale, Graphviz measures only the last edge of a two-edge path.
    stress.add(node, other, idealOf(node, middle, other), distanceBetween(points, middle, other));
  });
  return stress.build(ANCHORING);
}

/**
 * Springs to the nodes within two edges. An edge's rest length grows with the number of neighbours
 * that its ends do not share.
 */
function springsByNeighborhood(graph: SparseMatrix, points: Points, meter: Meter): SparseMatrix {
  const entries = graph.column.length;
  const lengths = new Float64Array(entries);
  const nearTo = new Int32Array(graph.size).fill(-1);
  let actual = 0;
  forEachEntry(graph, (a, b, entry) => {
    if (entry === graph.start[a]) {
      for (const node of neighbors(graph, a)) nearTo[node] = a;
    }
    meter.spend(degree(graph, b));
    lengths[entry] = degree(graph, a) - 1;
    for (const node of neighbors(graph, b)) if (nearTo[node] !== a) lengths[entry]++;
    actual += distanceBetween(points, a, b);
  });
  const scale = actual / entries / (lengths.reduce((a, b) => a + b) / entries);
  const springs = new MatrixBuilder(graph.size);
  forEachWithinTwoSteps(graph, meter, (node, other, first, second) => {
    springs.add(
      node,
      other,
      scale * lengths[first] + (second === undefined ? 0 : scale * lengths[second]),
    );
  });
  return springs.build();
}

/** Stress over the graph's edges and those of the Delaunay or relative neighbourhood graph. */
function proximityStress(
  graph: SparseMatrix,
  points: Points,
  method: "triangle" | "rng",
  meter: Meter,
): SparseStress {
  const { dimensions, coordinates } = points;
  // For `triangle`, Graphviz by accident reads the array as pairs of x and y in any dimension.
  const xy = method === "triangle"
    ? coordinates.subarray(0, 2 * graph.size)
    : coordinates.filter((_, at) => at % dimensions < 2);
  const near = Array.from({ length: graph.size }, (): number[] => []);
  forEachDelaunayEdge(xy, meter, (a, b) => {
    near[a].push(b);
    near[b].push(a);
  });
  if (method === "rng") dropBypassed(near, { dimensions: 2, coordinates: xy }, meter);

  const stress = new StressBuilder(graph.size);
  near.forEach((others, node) => {
    for (const other of new Set([...neighbors(graph, node), ...others])) {
      const ideal = dampedDistance(points, node, other, 0.6);
      stress.add(node, other, ideal, distanceBetween(points, node, other));
    }
  });
  return stress.build(0);
}

/**
 * Leaves the relative neighbourhood graph: drops an edge if a remaining neighbour of one end is
 * closer to both ends than they are to each other.
 */
function dropBypassed(near: number[][], points: Points, meter: Meter): void {
  near.forEach((others, a) => {
    meter.spend(others.length * others.length);
    const bypassed = others.filter((b) => {
      const length = distanceBetween(points, a, b);
      return others.some((c) =>
        distanceBetween(points, a, c) < length && distanceBetween(points, b, c) < length
      );
    });
    for (const b of bypassed) {
      swapRemove(others, b);
      swapRemove(near[b], a);
    }
  });
}
