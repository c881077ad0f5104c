/** The `model` attribute: how far apart each pair of nodes would ideally be. */

import type { Meter } from "../../../core/model/meter.ts";
import { forEachEntry } from "../../shared/sparse/matrix.ts";
import { gaussianElimination } from "../algebra/elimination.ts";
import { SymmetricMatrix } from "../algebra/symmetric_matrix.ts";
import type { Problem } from "../problem.ts";
import { type Network, withSubsetLengths } from "./network.ts";
import { breadthFirst, dijkstra, type DistanceSearch } from "./paths.ts";

type Paths = (network: Network, meter: Meter) => DistanceSearch;

/** @param paths The mode's shortest-path search, used unless the model needs another. */
export function idealDistances(problem: Problem, paths: Paths): SymmetricMatrix {
  const { network, settings, context: { meter } } = problem;
  meter.report("measuring distances");
  const search = searchFor(problem, paths);
  const distances = new SymmetricMatrix(network.size);
  distances.rows.forEach((row, node) => row.set(search(node).subarray(node), node));
  if (settings.model === "mds") {
    forEachEntry(network, (row, column, entry) => {
      if (row < column) distances.rows[row][column] = network.value[entry];
    });
  }
  return distances;
}

/** Graphviz picks breadth-first search or Dijkstra by mode. They disagree on unequal lengths. */
function searchFor(problem: Problem, paths: Paths): DistanceSearch {
  const { network, settings: { mode, model }, context: { meter } } = problem;
  if (model === "subset") {
    const stretched = withSubsetLengths(network, meter);
    return mode === "major" ? breadthFirst(stretched, meter) : dijkstra(stretched, meter);
  }
  if (model === "mds") return dijkstra(network, meter);
  return (model === "circuit" ? resistances(problem) : undefined) ?? paths(network, meter);
}

/** `model=circuit`: each edge is a resistor, and the last node is the ground. Takes cubic time. */
export function resistances(
  { network, context: { meter, warn } }: Problem,
): DistanceSearch | undefined {
  const ground = network.size - 1;
  const rows = Array.from({ length: ground }, (_, row) => {
    const equation = new Float64Array(2 * ground);
    equation[ground + row] = 1;
    return equation;
  });
  forEachEntry(network, (row, column, entry) => {
    if (row === ground) return;
    rows[row][row] += 1 / network.value[entry];
    if (column < ground) rows[row][column] = -1 / network.value[entry];
  });
  if (!gaussianElimination(rows, meter)) {
    warn("layout", "model=circuit needs a connected graph; shortest paths are used instead");
    return undefined;
  }
  const voltage = (i: number, j: number): number =>
    i < ground && j < ground ? rows[i][ground + j] : 0;
  const distances = new Float64Array(network.size);
  return (i) => distances.map((_, j) => voltage(i, i) + voltage(j, j) - 2 * voltage(i, j));
}
