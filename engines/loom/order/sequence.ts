/** Builds sequences of blocks from an order of each cluster's units. */

import { preorder } from "../../../core/model/traversal.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Blocks } from "./blocks.ts";
import type { Precedence } from "./precedence.ts";

/** @param unitsIn The units directly in a cluster, from left to right. Precedence overrules it. */
export function sequenceOf(
  blocks: Blocks,
  precedence: Precedence,
  unitsIn: (cluster: number) => readonly number[],
): Int32Array {
  const inside = (block: number): readonly number[] =>
    blocks.side[block] < 0 ? [...precedence.enforce(unitsIn(block)), block + 1] : [];
  return Int32Array.from(preorder([blocks.root], inside));
}

/** The sequence in which each cluster's units are sorted by a key. */
export function sortedBy(
  blocks: Blocks,
  precedence: Precedence,
  key: ArrayLike<number>,
): Int32Array {
  const units = [...blocks.side.keys()].filter((block) => blocks.side[block] <= 0);
  const byCluster = groupBy(units.sort((a, b) => key[a] - key[b]), (unit) => blocks.parent[unit]);
  return sequenceOf(blocks, precedence, (cluster) => byCluster.get(cluster)!);
}

/** Keys in the order of a depth-first search from a block, which draws a tree without crossings. */
export function depthFirstKeys(
  { count, root, above, below, beside, parent }: Blocks,
  from: number,
): Float64Array {
  const key = new Float64Array(count).fill(count);
  let next = 0;
  const neighbors = (block: number): number[] => {
    if (key[block] < count) return [];
    key[block] = next++;
    for (let unit = parent[block]; unit > root && key[unit] === count; unit = parent[unit]) {
      key[unit] = next;
    }
    const found: number[] = [];
    for (const { start, far } of [below, beside, above]) {
      for (let at = start[block]; at < start[block + 1]; at++) found.push(far[at]);
    }
    return found;
  };
  preorder([from, ...Array.from({ length: root }, (_, node) => node)], neighbors);
  return key;
}
