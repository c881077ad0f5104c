/**
 * Splits a connected graph into a tree of blocks, each of which gets a circle. Matches Graphviz's
 * `createBlocktree`.
 */

import type { Meter } from "../../core/model/meter.ts";
import { depthFirst } from "../../core/model/traversal.ts";
import type { SimpleGraph } from "./simple_graph.ts";

export interface Block {
  /** In ascending order. */
  readonly nodes: readonly number[];
  /** The node with the edge to the parent block. The root block has none. */
  readonly entry: number | undefined;
  /** The node of the parent block at the other end of that edge. */
  readonly anchor: number | undefined;
  readonly children: Block[];
}

export function singleBlock({ heads }: SimpleGraph): Block {
  return { nodes: [...heads.keys()], entry: undefined, anchor: undefined, children: [] };
}

/**
 * Blocks are the biconnected components (Hopcroft and Tarjan, 1973), except that each node is in
 * only one. A cut node goes to the first component below it that has two nodes of its own.
 */
export function findBlocks({ neighbors }: SimpleGraph, root: number, meter: Meter): Block {
  /** By node: its depth-first number, from 1, and its low point. */
  const reached = new Int32Array(neighbors.length);
  const earliest = new Int32Array(neighbors.length);
  const parents: (number | undefined)[] = new Array(neighbors.length);
  const blockOf: (Block | undefined)[] = new Array(neighbors.length);
  const blocks: Block[] = [];
  const pending: number[] = [];
  let clock = 0;
  let current = root;

  const reach = (node: number): number => {
    meter.spend(50);
    clock++;
    reached[node] = earliest[node] = clock;
    current = node;
    return node;
  };
  const addBlock = (nodes: number[]): void => {
    const first = nodes.reduce((a, b) => reached[a] < reached[b] ? a : b);
    const entry = first === root ? undefined : first;
    const block = {
      nodes: nodes.sort((a, b) => a - b),
      entry,
      anchor: parents[first],
      children: [],
    };
    for (const node of nodes) blockOf[node] = block;
    blocks.push(block);
  };
  const follow = (neighbor: number): number | undefined => {
    if (reached[neighbor] === 0) {
      parents[neighbor] = current;
      pending.push(neighbor);
      return reach(neighbor);
    }
    if (neighbor === parents[current]) return;
    earliest[current] = Math.min(earliest[current], reached[neighbor]);
  };
  const finish = (node: number): void => {
    if (node === root) return;
    const parent = parents[node]!;
    current = parent;
    earliest[parent] = Math.min(earliest[parent], earliest[node]);
    if (earliest[node] < reached[parent]) return;
    const nodes = pending.splice(pending.lastIndexOf(node)).filter((member) => !blockOf[member]);
    if (nodes.length > 1 && !blockOf[parent]) nodes.push(parent);
    if (nodes.length > 0) addBlock(nodes);
  };
  depthFirst(reach(root), (node) => neighbors[node], follow, finish);
  if (!blockOf[root]) addBlock([root]);

  for (const block of blocks) {
    if (block.anchor !== undefined) blockOf[block.anchor]!.children.push(block);
  }
  return blockOf[root]!;
}
