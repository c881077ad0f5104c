/** Builds a graph's adjacency matrix. Matches Graphviz's `makeMatrix` and its symmetrization. */

import { forEachEntry, MatrixBuilder, type SparseMatrix } from "./matrix.ts";

/** An edge between two nodes, by their indices. */
export interface IndexedEdge {
  readonly tail: number;
  readonly head: number;
  /** The `weight` attribute; the default is 1. */
  readonly weight?: number;
}

/**
 * The symmetric matrix of a graph, without loops. A row lists the heads of outgoing edges before
 * the tails of incoming ones. As in Graphviz, weights count only if every edge has an equally heavy
 * one running against it.
 *
 * @param ties In the order of their tails.
 */
export function adjacencyMatrix(size: number, ties: readonly IndexedEdge[]): SparseMatrix {
  const links = ties.filter(({ tail, head }) => tail !== head);
  const imbalance = new MatrixBuilder(size);
  for (const { tail, head, weight = 1 } of links) imbalance.add(tail, head, weight);
  const directed = imbalance.build();
  forEachEntry(
    directed,
    (row, column, entry) => imbalance.add(column, row, -directed.value[entry]),
  );
  const both = imbalance.build();
  const symmetric = both.value.length === directed.value.length &&
    both.value.every((difference) => Math.abs(difference) <= 1e-7);
  return symmetric ? directed : { ...both, value: both.value.fill(1) };
}
