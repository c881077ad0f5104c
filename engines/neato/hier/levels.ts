/**
 * Sorts a directed graph into levels. Carmel, Harel and Koren, "Combining Hierarchy and Energy for
 * Drawing Directed Graphs", IEEE TVCG 10(1), 2004.
 */

import { depthFirst } from "../../../core/model/traversal.ts";
import { forEachEntry, neighbors } from "../../shared/sparse/matrix.ts";
import { center } from "../../shared/sparse/vectors.ts";
import { conjugateGradient, laplacianOf } from "../algebra/operators.ts";
import { orderAlong } from "../axes.ts";
import type { Problem } from "../problem.ts";

/** The directions of a network's entries. */
export const INCOMING = 1;
const OUTGOING = -1;

/** An entry of the network, seen from `node`. */
interface Step {
  readonly node: number;
  readonly other: number;
  readonly entry: number;
}

/** The least difference in height that starts a new level. */
const LEAST_STEP = 0.01;
/** That difference must also exceed this share of the mean difference. */
const LEAST_SHARE = 0.1;

/**
 * Each entry's direction, with cycles broken: hier reverses an edge that closes one, and ipsep
 * marks it outgoing at both ends. As in Graphviz, an edge with `dir=none` is followed both ways,
 * and so looks like a cycle.
 */
export function directionsOf({ network, nodes, settings }: Problem): Int8Array {
  const { start, edges } = network;
  const directions = new Int8Array(edges.length);
  const steps = nodes.map((): Step[] => []);
  forEachEntry(network, (node, other, entry) => {
    steps[node].push({ node, other, entry });
    const { attributes, head } = edges[entry];
    if (attributes.text("dir").startsWith("none")) return;
    directions[entry] = head === nodes[node].source ? INCOMING : OUTGOING;
  });
  const unseen = new Set(nodes.keys());
  for (const root of unseen) {
    unseen.delete(root);
    depthFirst(root, (node) => steps[node], ({ node, other, entry }, isOnPath) => {
      if (directions[entry] === INCOMING) return;
      if (unseen.delete(other)) return other;
      if (!isOnPath(other)) return;
      directions[entry] = settings.mode === "hier" ? INCOMING : OUTGOING;
      directions[start[other] + neighbors(network, other).indexOf(node)] = OUTGOING;
    });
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
  conjugateGradient(laplacianOf(network, () => 1, meter), heights, center(balance));
  return heights;
}

/** Sorts the nodes by height, and starts a new level at each large enough gap. */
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
