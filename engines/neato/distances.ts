/** The `model` attribute: how far apart each pair of nodes would ideally be. */

import { forEachEntry } from "../sparse/matrix.ts";
import { eliminate } from "./elimination.ts";
import { withSubsetLengths } from "./network.ts";
import { breadthFirst, nearestFirst, type Search } from "./paths.ts";
import type { Problem } from "./problem.ts";
import { SymmetricMatrix } from "./symmetric_matrix.ts";

/** @param constrained Whether they are for a solver with constraints, which counts edges. */
export function idealDistances(problem: Problem, constrained: boolean): SymmetricMatrix {
  const { network, settings, context: { meter } } = problem;
  meter.report("measuring distances");
  const search = searchFor(problem, constrained);
  const distances = new SymmetricMatrix(network.size);
  distances.rows.forEach((row, node) => {
    const found = search(node);
    for (let other = node; other < row.length; other++) row[other] = Math.fround(found[other]);
  });
  if (settings.model === "mds") {
    forEachEntry(network, (row, column, entry) => {
      if (row < column) distances.rows[row][column] = network.value[entry];
    });
  }
  return distances;
}

/** Which of the two searches Graphviz takes decides the result wherever lengths differ. */
function searchFor(problem: Problem, constrained: boolean): Search {
  const { network, settings: { mode, model, hasLengths }, context: { meter } } = problem;
  if (model === "subset") {
    const stretched = withSubsetLengths(network, meter);
    return mode === "major" ? breadthFirst(stretched, meter) : nearestFirst(stretched, true, meter);
  }
  const heedsLengths = model === "mds" || (!constrained && (hasLengths || mode !== "major"));
  return (model === "circuit" ? resistances(problem) : undefined) ??
    (heedsLengths ? nearestFirst(network, true, meter) : breadthFirst(network, meter));
}

/** `model=circuit`: each edge is a resistor, and the last node is the ground. Takes cubic time. */
export function resistances({ network, context: { meter, warn } }: Problem): Search | undefined {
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
  if (!eliminate(rows, meter)) {
    warn("layout", "model=circuit needs a connected graph; shortest paths are used instead");
    return undefined;
  }
  const voltage = (i: number, j: number): number =>
    i < ground && j < ground ? rows[i][ground + j] : 0;
  const distances = new Float64Array(network.size);
  return (i) => distances.map((_, j) => voltage(i, i) + voltage(j, j) - 2 * voltage(i, j));
}
