/** What an order costs: its weighted crossings, and what lies between the ends of flat edges. */

import type { Meter } from "../../../core/model/meter.ts";
import type { Blocks } from "./blocks.ts";
import type { Segments } from "./segments.ts";

/** What it costs for a block to lie between the ends of a flat edge of weight 1. */
export function costOfPassing({ weight, above, below, root }: Blocks, block: number): number {
  if (block >= root) return weight[block];
  // The edge arches over the node or under it, whichever crosses less.
  return 2 + Math.min(totalWeight(above, block), totalWeight(below, block));
}

function totalWeight({ start, weight }: Segments, block: number): number {
  let total = 0;
  for (let at = start[block]; at < start[block + 1]; at++) total += weight[at];
  return total;
}

/** The change in cost when two blocks that are neighbours in the sequence trade places. */
export function costOfSwap(
  blocks: Blocks,
  position: Float64Array,
  left: number,
  right: number,
): number {
  const { top, bottom, beside: { start } } = blocks;
  if (top[left] > bottom[right] || top[right] > bottom[left]) return 0;
  // Between ranks that both are on, both are upright, so only the two ends of that stretch count.
  let change = changeAtEnd(blocks, blocks.above, position, left, right, top[left] - top[right]) +
    changeAtEnd(blocks, blocks.below, position, left, right, bottom[right] - bottom[left]);
  if (start[left] < start[left + 1]) change += changeBeside(blocks, position, left, right);
  if (start[right] < start[right + 1]) change -= changeBeside(blocks, position, right, left);
  return change;
}

/** The steps that `costOfSwap` takes. */
export function effortOfSwap(
  { above: { start: up }, below: { start: down } }: Blocks,
  a: number,
  b: number,
): number {
  return 6 + (up[a + 1] - up[a]) * (up[b + 1] - up[b]) +
    (down[a + 1] - down[a]) * (down[b + 1] - down[b]);
}

/** @param lead Positive if `right` goes on beyond this end, and negative if `left` does. */
function changeAtEnd(
  blocks: Blocks,
  segments: Segments,
  position: Float64Array,
  left: number,
  right: number,
  lead: number,
): number {
  if (lead > 0) return -blocks.weight[right] * lean(segments, position, left, position[right], 0);
  if (lead < 0) return blocks.weight[left] * lean(segments, position, right, position[left], 0);
  const { start, far, weight, farOffset } = segments;
  let change = 0;
  for (let at = start[left]; at < start[left + 1]; at++) {
    change += weight[at] * lean(segments, position, right, position[far[at]], farOffset[at]);
  }
  return change;
}

/** The weight of a block's segments that end to the right of a place, less that of those to its left. */
function lean(
  { start, far, weight, farOffset }: Segments,
  position: Float64Array,
  block: number,
  place: number,
  offset: number,
): number {
  let sum = 0;
  for (let at = start[block], end = start[block + 1]; at < end; at++) {
    const apart = position[far[at]] - place || farOffset[at] - offset;
    sum += apart > 0 ? weight[at] : apart < 0 ? -weight[at] : 0;
  }
  return sum;
}

/** For a node with flat edges that moves to the right past another block. */
function changeBeside(blocks: Blocks, position: Float64Array, node: number, other: number): number {
  const { start, far, weight } = blocks.beside;
  let leftward = 0;
  for (let at = start[node]; at < start[node + 1]; at++) {
    if (far[at] !== other) {
      leftward += position[far[at]] < position[node] ? weight[at] : -weight[at];
    }
  }
  return leftward * costOfPassing(blocks, other);
}

/**
 * The cost of a whole order. Barth, Jünger and Mutzel, "Simple and Efficient Bilayer Cross
 * Counting" (2002).
 *
 * @param least Segments that weigh less than this are left out.
 */
export function costOf(blocks: Blocks, sequence: Int32Array, meter: Meter, least = 1): number {
  const layers = blocks.layers(sequence);
  const place = new Float64Array(blocks.count);
  let cost = 0;
  layers.forEach((layer, rank) => {
    meter.spend(30 * layer.length);
    layer.forEach((block, index) => place[block] = index);
    if (blocks.beside.count > 0) cost += costWithin(blocks, layer, place, least);
    if (rank > 0) cost += crossingsAbove(blocks, rank, layers, place, least);
  });
  return cost;
}

function costWithin(
  blocks: Blocks,
  layer: readonly number[],
  place: Float64Array,
  least: number,
): number {
  const { start, far, weight } = blocks.beside;
  const passed = [0];
  layer.forEach((block, index) => {
    const cost = costOfPassing(blocks, block);
    passed.push(passed[index] + (cost < least ? 0 : cost));
  });
  let cost = 0;
  layer.forEach((block, index) => {
    for (let at = start[block]; at < start[block + 1]; at++) {
      if (place[far[at]] < index || weight[at] < least) continue;
      cost += weight[at] * (passed[place[far[at]]] - passed[index + 1]);
    }
  });
  return cost;
}

/** @param place By block: its index on this rank. */
function crossingsAbove(
  { below, above, bottom, top, weight }: Blocks,
  rank: number,
  layers: readonly (readonly number[])[],
  place: Float64Array,
  least: number,
): number {
  // Each block on this rank has a pin for each segment that ends at it, or one if it came from above.
  const firstPins = [0];
  for (const block of layers[rank]) {
    const pins = top[block] < rank ? 1 : above.start[block + 1] - above.start[block];
    firstPins.push(firstPins[firstPins.length - 1] + pins);
  }
  const pinOf = (block: number, offset: number): number => {
    let at = above.start[block];
    while (above.nearOffset[at] < offset) at++;
    return firstPins[place[block]] + at - above.start[block];
  };

  // A Fenwick tree of the weight that has arrived at each pin, counted from the right.
  const width = firstPins[firstPins.length - 1];
  const tree = new Array<number>(width + 1).fill(0);
  const weightRightOf = (pin: number): number => {
    let sum = 0;
    for (let i = width - 1 - pin; i > 0; i &= i - 1) sum += tree[i];
    return sum;
  };
  const arrive = (pin: number, weight: number): void => {
    for (let i = width - pin; i <= width; i += i & -i) tree[i] += weight;
  };

  let crossings = 0;
  for (const block of layers[rank - 1]) {
    if (bottom[block] >= rank) {
      if (weight[block] < least) continue;
      crossings += weight[block] * weightRightOf(firstPins[place[block]]);
      arrive(firstPins[place[block]], weight[block]);
      continue;
    }
    // Segments that start at one point do not cross, so they all look before any arrives.
    for (let first = below.start[block], end = first; first < below.start[block + 1]; first = end) {
      for (
        ;
        end < below.start[block + 1] && below.nearOffset[end] === below.nearOffset[first];
        end++
      ) {
        if (below.weight[end] < least) continue;
        crossings += below.weight[end] * weightRightOf(pinOf(below.far[end], below.farOffset[end]));
      }
      for (let at = first; at < end; at++) {
        if (below.weight[at] >= least) {
          arrive(pinOf(below.far[at], below.farOffset[at]), below.weight[at]);
        }
      }
    }
  }
  return crossings;
}
