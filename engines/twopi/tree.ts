/** The breadth-first tree of a component. Nodes are numbered in their order in the component. */

import type { Warn } from "../../model/diagnostics.ts";
import type { SourceNode } from "../../model/source_graph.ts";

const NONE = -1;

/** An edge, from one of its ends. */
export interface Way {
  readonly to: number;
  /** An edge with `weight=0` is kept out of the tree. */
  readonly isWeightless: boolean;
}

/** By node: its edges out, and then those in. */
export type Ways = readonly (readonly Way[])[];

export interface Tree {
  /** From the root outwards, ring by ring. */
  readonly order: readonly number[];
  readonly depths: Int32Array;
  readonly children: readonly (readonly number[])[];
}

export function waysOf(nodes: readonly SourceNode[]): Ways {
  const numberOf = new Map(nodes.map((node, index) => [node, index]));
  return nodes.map((node) =>
    [...node.outEdges, ...node.inEdges]
      .filter(({ tail, head }) => tail !== head)
      .map(({ tail, head, attributes }) => ({
        to: numberOf.get(tail === node ? head : tail)!,
        isWeightless: attributes.get("weight") === "0",
      }))
  );
}

/** The first of the nodes that are farthest from any leaf. */
export function findCenter(ways: Ways): number {
  const queue = [...ways.keys()].filter((node) =>
    ways[node].every(({ to }) => to === ways[node][0].to)
  );
  const distances = new Int32Array(ways.length).fill(NONE);
  for (const leaf of queue) distances[leaf] = 0;
  for (const node of queue) {
    for (const { to } of ways[node]) {
      if (distances[to] !== NONE) continue;
      distances[to] = distances[node] + 1;
      queue.push(to);
    }
  }
  return distances.indexOf(distances.reduce((a, b) => Math.max(a, b)));
}

export function growTree(ways: Ways, root: number, warn: Warn): Tree {
  const order = [root];
  const parents = new Int32Array(ways.length).fill(NONE);
  const depths = new Int32Array(ways.length);
  const grow = (mayTake: (way: Way) => boolean): void => {
    for (const node of order) {
      for (const way of ways[node]) {
        if (way.to === root || parents[way.to] !== NONE || !mayTake(way)) continue;
        parents[way.to] = node;
        depths[way.to] = depths[node] + 1;
        order.push(way.to);
      }
    }
  };
  grow(({ isWeightless }) => !isWeightless);
  if (order.length < ways.length) {
    warn("layout", "twopi follows edges with weight=0 to the nodes that no other edges reach");
    grow(() => true);
  }
  // Children are in the order of their first edges, which may be weightless ones.
  const children = ways.map((
    list,
    node,
  ) => [...new Set(list.map(({ to }) => to).filter((to) => parents[to] === node))]);
  return { order, depths, children };
}
