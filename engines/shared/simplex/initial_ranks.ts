/** The feasible ranking that network simplex starts from. */

import { type Network, slackOf } from "./network.ts";

/**
 * Leaves feasible ranks alone, and otherwise gives each node the length of the longest path to it.
 *
 * Constraints that form a cycle cannot all hold. Some are then shortened in the network to fit, so
 * that the caller still gets a layout.
 */
export function makeFeasible(network: Network, rank: Int32Array): void {
  const { nodeCount, length, incoming, outgoing } = network;
  if (length.every((_, edge) => slackOf(network, rank, edge) >= 0)) return;

  const waiting = new Int32Array(nodeCount);
  const queue = new Int32Array(nodeCount);
  let queued = 0;
  for (let node = 0; node < nodeCount; node++) {
    waiting[node] = incoming.start[node + 1] - incoming.start[node];
    if (waiting[node] === 0) queue[queued++] = node;
  }
  rank.fill(0);
  let stalled = -1;
  for (let next = 0; next < nodeCount; next++) {
    if (next === queued) {
      do stalled++; while (waiting[stalled] <= 0);
      const released = nodeOnCycle(network, waiting, stalled--);
      waiting[released] = 0;
      queue[queued++] = released;
    }
    const node = queue[next];
    for (let entry = outgoing.start[node]; entry < outgoing.start[node + 1]; entry++) {
      const head = outgoing.far[entry];
      const edge = outgoing.edge[entry];
      if (waiting[head] <= 0) length[edge] = Math.min(length[edge], rank[head] - rank[node]);
      else rank[head] = Math.max(rank[head], rank[node] + length[edge]);
      if (--waiting[head] === 0) queue[queued++] = head;
    }
  }
}

/** Walks back through unranked nodes until one repeats. */
function nodeOnCycle({ incoming }: Network, waiting: Int32Array, from: number): number {
  const seen = new Set<number>();
  let node = from;
  while (!seen.has(node)) {
    seen.add(node);
    let entry = incoming.start[node];
    while (waiting[incoming.far[entry]] <= 0) entry++;
    node = incoming.far[entry];
  }
  return node;
}
