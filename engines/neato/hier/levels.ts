/**
 * Sorts a directed graph into levels. Carmel, Harel and Koren, "Combining Hierarchy and Energy for
 * Drawing Directed Graphs", IEEE TVCG 10(1), 2004.
 */

import { forEachEntry, neighbours } from "../../sparse/matrix.ts";
import { center } from "../../sparse/vectors.ts";
import { balanced, solve } from "../algebra/operators.ts";
import { orderAlong } from "../axes.ts";
import type { Problem } from "../problem.ts";

/** The directions of a network's entries. */
export const INCOMING = 1;
const OUTGOING = -1;

const LEAST_STEP = 0.01;
/** A step up must also be this share of the mean step. */
const LEAST_SHARE = 0.1;

/**
 * Each entry's direction, without cycles: hier turns round an edge that closes one, and ipsep
 * leaves it outgoing at both ends. As in Graphviz, the search takes `dir=none` for a short cycle.
 */
export function directionsOf({ network, nodes, settings }: Problem): Int8Array {
  const { size, start, column, edges } = network;
  const directions = new Int8Array(column.length);
  forEachEntry(network, (node, _, entry) => {
    const { attributes, head } = edges[entry];
    if (attributes.text("dir").startsWith("none")) return;
    directions[entry] = head === nodes[node].source ? INCOMING : OUTGOING;
  });
  const next = start.slice();
  const reached = new Uint8Array(size);
  const finished = new Uint8Array(size);
  for (let root = 0; root < size; root++) {
    const path = [root];
    for (let node = path.at(-1); node !== undefined; node = path.at(-1)) {
      reached[node] = 1;
      if (next[node] === start[node + 1]) {
        finished[path.pop()!] = 1;
        continue;
      }
      const entry = next[node]++;
      const other = column[entry];
      if (directions[entry] === INCOMING || finished[other]) continue;
      if (!reached[other]) path.push(other);
      else {
        directions[entry] = settings.mode === "hier" ? INCOMING : OUTGOING;
        directions[start[other] + neighbours(network, other).indexOf(node)] = OUTGOING;
      }
    }
  }
  return directions;
}

/** The heights that come closest to putting each tail above its head by the edge's length. */
export function idealHeights(problem: Problem): Float64Array {
  const { network, rand, context: { meter } } = problem;
  const directions = directionsOf(problem);
  const balance = new Float64Array(network.size);
  forEachEntry(network, (node, _, at) => balance[node] += network.value[at] * directions[at]);
  const heights = center(center(balance.map(() => rand.next() % 500)));
  solve(balanced(network, () => 1, meter), heights, center(balance));
  return heights;
}

/** The nodes from the lowest up, cut wherever the height takes a clear step. */
export function levelsOf(heights: Float64Array): number[][] {
  const order = orderAlong(heights);
  const last = order.length - 1;
  const span = heights[order[last]] - heights[order[0]];
  const least = Math.max(LEAST_STEP, LEAST_SHARE * span / last);
  const levels: number[][] = [];
  order.forEach((node, rank) => {
    if (rank === 0 || heights[node] - heights[order[rank - 1]] > least) levels.push([]);
    levels[levels.length - 1].push(node);
  });
  return levels;
}
