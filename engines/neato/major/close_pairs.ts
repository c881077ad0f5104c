/** Finds the closest pairs of nodes along an axis. Matches Graphviz's `closest_pairs2graph`. */

import type { Rand } from "../../../core/math/random/rand.ts";
import { MatrixBuilder, type SparseMatrix } from "../../shared/sparse/matrix.ts";
import { orderAlong } from "../axes.ts";
import { Heap } from "../distances/heap.ts";

const PAIRS_PER_NODE = 4;

/** The graph of those pairs. Ties are broken at random. */
export function closePairs(axis: Float64Array, random: Rand): SparseMatrix {
  const order = orderAlong(axis);
  const size = order.length;
  /** Candidate pairs, as ranks along the axis. Taking one adds the two that are one rank wider. */
  const pairs: [low: number, high: number][] = [];
  const gaps = new Float64Array((1 + 2 * PAIRS_PER_NODE) * size);
  const highest = new Int32Array(size);
  const lowest = new Int32Array(size);
  const propose = (low: number, high: number): number => {
    highest[low] = high;
    lowest[high] = low;
    gaps[pairs.length] = axis[order[high]] - axis[order[low]];
    return pairs.push([low, high]) - 1;
  };
  for (let rank = 1; rank < size; rank++) propose(rank - 1, rank);
  const heap = new Heap(gaps, () => random.next() % 2 === 1);
  heap.fill(pairs.length);

  const taken: typeof pairs = [];
  while (taken.length < PAIRS_PER_NODE * size && heap.size > 0) {
    const [low, high] = pairs[heap.pop()];
    taken.push([order[low], order[high]]);
    if (low > 0 && highest[low - 1] < high) heap.push(propose(low - 1, high));
    if (high < size - 1 && lowest[high + 1] > low) heap.push(propose(low, high + 1));
  }
  const builder = new MatrixBuilder(size);
  for (const [a, b] of taken.reverse()) {
    builder.add(a, b);
    builder.add(b, a);
  }
  return builder.build();
}
