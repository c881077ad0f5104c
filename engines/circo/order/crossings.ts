/**
 * Reduces crossings by moving each node next to one of its neighbours.
 *
 * Matches Graphviz's `reduce_edge_crossings`, and its miscount: with the circle cut into a line,
 * any edge that starts within another and ends at a different node is a crossing. So nested edges
 * count too.
 */

import type { Meter } from "../../../core/model/meter.ts";

type Neighbors = readonly (readonly number[])[];

/** Moves a node beside a neighbour if that lowers the count, and returns whether it did. */
export type Improve = (node: number) => boolean;

const MAX_PASSES = 10;

/** Changes `order` in place. */
export function reduceCrossings(order: Int32Array, neighbors: Neighbors, meter: Meter): void {
  if (order.length < 4) return;
  const hasRepeats = order.length > neighbors.length;
  const improve = (hasRepeats ? improveByRecounting : improveBySliding)(order, neighbors, meter);
  for (let pass = 0, improved = true; improved && pass < MAX_PASSES; pass++) {
    improved = false;
    for (let node = 0; node < neighbors.length; node++) improved = improve(node) || improved;
  }
}

/**
 * For an order that holds each node once. The count is then a sum with a term for each node, and
 * exchanging two adjacent nodes changes only their terms. So one slide past a node's neighbours
 * gives the cost of all its moves.
 */
export function improveBySliding(order: Int32Array, neighbors: Neighbors, meter: Meter): Improve {
  const size = order.length;
  const places = firstPlaces(order, new Int32Array(size));
  const degrees = Int32Array.from(neighbors, (list) => list.length);
  /** By node: how many of its neighbours are before it. */
  const behind = Int32Array.from(
    neighbors,
    (list, node) => countBefore(list, places, places[node]),
  );
  /** By place: how many edges cross the gap before it. */
  const cuts = new Int32Array(size + 1);
  order.forEach((node, place) => cuts[place + 1] = cuts[place] + degrees[node] - 2 * behind[node]);
  const isNeighbor = new Uint8Array(size);
  /** By place: how the count would change if the sliding node were there. */
  const changes = new Float64Array(size);

  const term = (place: number): number => {
    const ending = behind[order[place]];
    const starting = degrees[order[place]] - ending;
    return starting * (cuts[place] - ending) - ending * (ending - 1) / 2;
  };
  const exchange = (place: number): number => {
    const before = term(place) + term(place + 1);
    const left = order[place + 1];
    const right = order[place];
    const joined = isNeighbor[left] | isNeighbor[right];
    order[place] = left;
    order[place + 1] = right;
    places[left] = place;
    places[right] = place + 1;
    behind[left] -= joined;
    behind[right] += joined;
    cuts[place + 1] = cuts[place] + degrees[left] - 2 * behind[left];
    return term(place) + term(place + 1) - before;
  };
  const slide = (node: number, target: number): void => {
    let place = places[node];
    meter.spend(Math.abs(target - place));
    for (; place < target; place++) changes[place + 1] = changes[place] + exchange(place);
    for (; place > target; place--) changes[place - 1] = changes[place] + exchange(place - 1);
  };

  return (node) => {
    const home = places[node];
    const targets: number[] = [];
    for (const other of neighbors[node]) {
      const before = places[other] > home ? places[other] - 1 : places[other];
      targets.push(before, before + 1);
      isNeighbor[other] = 1;
    }
    changes[home] = 0;
    slide(node, targets.reduce((a, b) => Math.min(a, b), home));
    slide(node, targets.reduce((a, b) => Math.max(a, b), home));
    const best = targets.reduce((a, b) => changes[b] < changes[a] ? b : a, home);
    slide(node, best);
    for (const other of neighbors[node]) isNeighbor[other] = 0;
    return best !== home;
  };
}

/** For an order that may hold a node twice, whose first place then counts. Recounts each move. */
export function improveByRecounting(
  order: Int32Array,
  neighbors: Neighbors,
  meter: Meter,
): Improve {
  const countCrossings = crossingCounter(order, neighbors);
  const cost = neighbors.reduce((sum, list) => sum + list.length, order.length);
  const move = (from: number, to: number): void => {
    const node = order[from];
    if (from < to) order.copyWithin(from, from + 1, to + 1);
    else order.copyWithin(to + 1, to, from);
    order[to] = node;
  };
  let fewest = countCrossings();

  return (node) => {
    const before = fewest;
    meter.spend(2 * neighbors[node].length * cost);
    for (const other of neighbors[node]) {
      for (let side = 0; side < 2; side++) {
        const from = order.indexOf(node);
        const place = order.indexOf(other);
        const to = (place > from ? place - 1 : place) + side;
        if (to === from) continue;
        move(from, to);
        const count = countCrossings();
        if (count < fewest) fewest = count;
        else move(to, from);
      }
    }
    return fewest < before;
  };
}

/**
 * Counts in linear time. If a node has a second place, Graphviz ends all its edges there again.
 * Those that started at its first place are then *retired*: they no longer count as starting within
 * other edges.
 */
export function crossingCounter(order: Int32Array, neighbors: Neighbors): () => number {
  const places = new Int32Array(neighbors.length);
  const isRetired = new Uint8Array(neighbors.length);
  /** By place: how many edges start before it, less the retired ones. */
  const started = new Int32Array(order.length + 1);

  return () => {
    firstPlaces(order, places);
    isRetired.fill(0);
    let count = 0;
    for (let place = 0; place < order.length; place++) {
      const node = order[place];
      const list = neighbors[node];
      const first = places[node];
      let ending = 0;
      for (let i = 0; i < list.length; i++) {
        const start = places[list[i]];
        if (start > first) continue;
        count += started[place] - started[start + 1] - ending++;
        // The line above subtracts each pair of these edges, but retired edges were never counted.
        if (isRetired[list[i]]) count += countBefore(list, places, start);
      }
      const starting = list.length - ending;
      started[place + 1] = started[place] + starting;
      if (place === first) continue;

      count += starting * (started[place] - started[first + 1] - ending);
      started[place + 1] = started[place];
      for (let later = first + 1; later <= place + 1; later++) started[later] -= starting;
      isRetired[node] = 1;
    }
    return count;
  };
}

function firstPlaces(order: Int32Array, places: Int32Array): Int32Array {
  for (let place = order.length - 1; place >= 0; place--) places[order[place]] = place;
  return places;
}

function countBefore(nodes: readonly number[], places: Int32Array, limit: number): number {
  return nodes.reduce((count, node) => places[node] < limit ? count + 1 : count, 0);
}
