/** The longest path in a depth-first spanning forest. Matches Graphviz's `find_longest_path`. */

import type { Meter } from "../../../core/model/meter.ts";
import { depthFirst } from "../../../core/model/traversal.ts";

const NONE = -1;

/** The way down from a node to a leaf. */
interface Descent {
  readonly leaf: number;
  readonly length: number;
}

const NO_DESCENT: Descent = { leaf: NONE, length: 0 };

/**
 * By mistake, Graphviz can pick a node's longest and second longest descents through the same
 * child. That child is then in the path twice, and takes two places on the circle.
 */
export function findLongestPath(neighbors: readonly (readonly number[])[], meter: Meter): number[] {
  const parents = spanningForest(neighbors);
  meter.check();
  const inner = new Set(parents);
  const longest = neighbors.map(() => NO_DESCENT);
  const second = neighbors.map(() => NO_DESCENT);

  for (let leaf = 0; leaf < parents.length; leaf++) {
    if (inner.has(leaf)) continue;
    /** The leaf whose descent this one has replaced as the longest, at a lower node. */
    let rival = NONE;
    let length = 1;
    for (let node = parents[leaf]; node !== NONE; node = parents[node], length++) {
      const best = longest[node];
      if (length <= best.length) {
        if (length > second[node].length) second[node] = { leaf, length };
        break;
      }
      if (best !== NO_DESCENT && best.leaf !== rival) {
        if (second[node] === NO_DESCENT || second[node].leaf !== rival) rival = best.leaf;
        second[node] = best;
      }
      longest[node] = { leaf, length };
    }
    meter.spend(length);
  }

  const through = (node: number): number => longest[node].length + second[node].length;
  let apex = 0;
  for (let node = 1; node < parents.length; node++) if (through(node) > through(apex)) apex = node;
  const climb = ({ leaf }: Descent): number[] => {
    const path: number[] = [];
    for (let node = leaf; node !== NONE && node !== apex; node = parents[node]) path.push(node);
    return path;
  };
  return [...climb(longest[apex]), apex, ...climb(second[apex]).reverse()];
}

/** Each node's parent. */
function spanningForest(neighbors: readonly (readonly number[])[]): Int32Array {
  const parents = new Int32Array(neighbors.length).fill(NONE);
  const unseen = new Set(neighbors.keys());
  for (const root of unseen) {
    let current = root;
    const follow = (node: number): number | undefined => {
      if (!unseen.delete(node)) return;
      parents[node] = current;
      current = node;
      return node;
    };
    unseen.delete(root);
    depthFirst(root, (node) => neighbors[node], follow, (node) => current = parents[node]);
  }
  return parents;
}
