/**
 * Orders a block around its circle, as Six and Tollis do: reduce it to a skeleton, lay the longest
 * path of that along the circle, insert the other nodes, and reduce the crossings.
 */

import type { Meter } from "../../../core/model/meter.ts";
import type { SimpleGraph } from "../simple_graph.ts";
import { reduceCrossings } from "./crossings.ts";
import { findLongestPath } from "./longest_path.ts";
import { findSkeleton } from "./skeleton.ts";

/** The order of a block's nodes around its circle. A node may have two places. */
export function orderCircle(block: SimpleGraph, meter: Meter): Int32Array {
  const path = findLongestPath(findSkeleton(block, meter), meter);
  const order = insertRemaining(path, block, meter);
  reduceCrossings(order, block.neighbors, meter);
  return order;
}

/** Puts each node between two of its neighbours, or else after one, or else last. */
function insertRemaining(path: number[], { neighbors }: SimpleGraph, meter: Meter): Int32Array {
  const onPath = new Set(path);
  const order = [...path];
  /** By node: the latest inserted node that it is a neighbour of. */
  const marks = new Int32Array(neighbors.length).fill(-1);
  neighbors.forEach((list, node) => {
    if (onPath.has(node)) return;
    meter.spend(order.length);
    for (const other of list) marks[other] = node;
    const isNeighbor = (other: number): boolean => marks[other] === node;
    const isBetween = (other: number, place: number): boolean =>
      isNeighbor(other) && isNeighbor(order[(place + 1) % order.length]);
    const between = list.length >= 2 ? order.findIndex(isBetween) : -1;
    const after = between >= 0 ? between : order.findIndex(isNeighbor);
    order.splice(after >= 0 ? after + 1 : order.length, 0, node);
  });
  return Int32Array.from(order);
}
