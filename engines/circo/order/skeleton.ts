/**
 * Reduces a block to the edges that should run along its circle. Nodes are eliminated by lowest
 * degree, and an edge between two neighbours of an eliminated node is dropped as a likely chord.
 * Matches Graphviz's `remove_pair_edges`.
 */

import type { Meter } from "../../../core/model/meter.ts";
import type { SimpleGraph } from "../simple_graph.ts";

/** An edge of the working graph, which loses nodes and gains edges that keep it biconnected. */
interface Edge {
  readonly tail: number;
  isChord: boolean;
}

/** By node: its neighbours, in their order, along the edges that stay. */
export function findSkeleton({ heads, neighbors }: SimpleGraph, meter: Meter): number[][] {
  const edges = heads.map(() => new Map<number, Edge>());
  const connect = (tail: number, head: number): void => {
    meter.spend(20);
    const edge = { tail, isChord: false };
    edges[tail].set(head, edge);
    edges[head].set(tail, edge);
  };
  heads.forEach((list, tail) => list.forEach((head) => connect(tail, head)));
  const original = neighbors.map((list, node) => list.map((other) => edges[node].get(other)!));

  const queue = new DegreeQueue();
  neighbors.forEach((list, node) => queue.put(node, list.length));
  for (let remaining = heads.length; remaining > 3; remaining--) {
    const node = queue.take();
    const isTail = (other: number): number => edges[node].get(other)!.tail === other ? 1 : 0;
    const around = [...edges[node].keys()].sort((a, b) => isTail(a) - isTail(b) || a - b);
    meter.spend(50 + around.length * around.length);
    for (const [tail, head] of bypass(around, edges)) connect(tail, head);
    for (const other of around) {
      edges[other].delete(node);
      queue.put(other, edges[other].size);
    }
  }
  return neighbors.map((list, node) => list.filter((_, index) => !original[node][index].isChord));
}

/** Marks the chords among a node's neighbours, and returns the edges that replace the node. */
function bypass(around: readonly number[], edges: Map<number, Edge>[]): [number, number][] {
  const isPaired = around.map(() => false);
  let missing = around.length - 1;
  for (let i = 0; i < around.length; i++) {
    for (let j = 0; j < i; j++) {
      const edge = edges[around[i]].get(around[j]);
      if (!edge) continue;
      edge.isChord = isPaired[i] = isPaired[j] = true;
      missing--;
    }
  }
  const loose = around.filter((_, index) => !isPaired[index]);
  if (missing <= 0 || missing > loose.length) return [];
  if (missing === loose.length) return loose.map((head) => [around[isPaired.indexOf(true)], head]);

  const added: [number, number][] = [];
  for (let i = 1; i < loose.length; i += 2) added.push([loose[i - 1], loose[i]]);
  for (let i = 2; added.length < missing; i++) added.push([loose[0], loose[i]]);
  return added;
}

/** Yields the node of lowest degree, and of those the one that was put in last. */
class DegreeQueue {
  /** By degree. An entry is stale unless it is its node's latest. */
  readonly #stacks: { readonly node: number }[][] = [];
  readonly #latest: { readonly node: number }[] = [];
  #lowest = 0;

  put(node: number, degree: number): void {
    this.#latest[node] = { node };
    (this.#stacks[degree] ??= []).push(this.#latest[node]);
    this.#lowest = Math.min(this.#lowest, degree);
  }

  take(): number {
    while (true) {
      const entry = this.#stacks[this.#lowest]?.pop();
      if (!entry) this.#lowest++;
      else if (entry === this.#latest[entry.node]) return entry.node;
    }
  }
}
