/**
 * The barycentre heuristic on blocks: rank by rank, each block that starts there goes to the mean
 * place of its neighbours on the rank before. Blocks that go on from that rank keep their order.
 * Eiglsperger, Siebenhaller and Kaufmann, "An Efficient Implementation of Sugiyama's Algorithm" (2005).
 */

import type { Meter } from "../../../core/model/meter.ts";
import { preorder } from "../../../core/model/traversal.ts";
import type { Blocks } from "./blocks.ts";
import type { Precedence } from "./precedence.ts";
import type { Segments } from "./segments.ts";
import { sequenceOf } from "./sequence.ts";

const NONE = -1;

/** Returns a new sequence. Where keys are equal, the order of the old one stays. */
export function sweep(
  blocks: Blocks,
  precedence: Precedence,
  sequence: Int32Array,
  direction: "down" | "up",
  meter: Meter,
): Int32Array {
  const { parent, side, root, count } = blocks;
  const [segments, firstRank] = direction === "down"
    ? [blocks.above, blocks.top]
    : [blocks.below, blocks.bottom];
  /** By block: its index on the rank before, and what it is sorted by on this one. */
  const place = new Float64Array(count);
  const key = new Float64Array(count);
  /** The new order of each cluster's units, as a linked list. The list starts at its right side. */
  const next = new Int32Array(count).fill(NONE);
  const unitsOnRank: number[][] = [];

  for (const block of sequence) {
    if (blocks.isEmpty(block)) {
      [next[block], next[parent[block] + 1]] = [next[parent[block] + 1], block];
    }
  }
  const layers = blocks.layers(sequence);
  for (let step = 0; step < layers.length; step++) {
    const rank = direction === "down" ? step : layers.length - 1 - step;
    const layer = layers[rank];
    meter.spend(40 * layer.length);
    let previousKey = 0;
    for (const block of layer) {
      if (side[block] < 0) unitsOnRank[block - root] = [];
      if (side[block] > 0) {
        const unit = block - 1;
        key[unit] = firstRank[unit] === rank
          ? mean(unitsOnRank[unit - root], key) ?? previousKey
          : (place[unit] + place[block]) / 2;
        continue;
      }
      if (side[block] === 0) {
        // A block without neighbours there stays beside the one on its left.
        previousKey = key[block] = firstRank[block] !== rank
          ? place[block]
          : barycenter(segments, block, place) ?? previousKey;
      }
      if (block !== root) unitsOnRank[parent[block] - root].push(block);
    }

    const sorted = preorder([root], (block) => {
      if (side[block] >= 0) return [];
      const units = unitsOnRank[block - root].sort((a, b) => key[a] - key[b]);
      let left = block + 1;
      for (const unit of units) {
        if (firstRank[unit] === rank) [next[unit], next[left]] = [next[left], unit];
        left = unit;
      }
      return [...units, block + 1];
    });
    sorted.forEach((block, index) => place[block] = index);
  }

  return sequenceOf(blocks, precedence, (cluster) => {
    const units: number[] = [];
    for (let unit = next[cluster + 1]; unit !== NONE; unit = next[unit]) units.push(unit);
    return units;
  });
}

/** A port moves a neighbour's place by less than half. */
function barycenter(segments: Segments, block: number, place: Float64Array): number | undefined {
  const { start, far, weight, farOffset } = segments;
  let sum = 0;
  let total = 0;
  for (let at = start[block]; at < start[block + 1]; at++) {
    sum += weight[at] * (place[far[at]] + farOffset[at] / (2 * Math.abs(farOffset[at]) + 100));
    total += weight[at];
  }
  return total > 0 ? sum / total : undefined;
}

function mean(units: readonly number[], key: Float64Array): number | undefined {
  if (units.length === 0) return undefined;
  return units.reduce((sum, unit) => sum + key[unit], 0) / units.length;
}
