/** The breadth-first tree of a component. Nodes are numbered in their order in the component. */

import type { Warn } from "../../core/model/diagnostics.ts";
import type { Meter } from "../../core/model/meter.ts";
import type { SourceEdge, SourceNode } from "../../core/model/source/source_graph.ts";

const NONE = -1;

/** By node: the other ends of its outgoing edges, and then of its incoming ones. */
type Neighbors = readonly (readonly number[])[];

export interface Adjacency {
  readonly all: Neighbors;
  /** Without the edges that `weight=0` keeps out of the tree. */
  readonly weighted: Neighbors;
}

export interface Tree {
  /** From the root outwards, ring by ring. */
  readonly order: readonly number[];
  readonly depths: Int32Array;
  readonly children: readonly (readonly number[])[];
}

export function adjacencyOf(nodes: readonly SourceNode[], meter: Meter): Adjacency {
  const numberOf = new Map(nodes.map((node, index) => [node, index]));
  const along = (counts: (edge: SourceEdge) => boolean): Neighbors =>
    nodes.map(({ outEdges, inEdges }) => {
      meter.spend(50);
      const ends: number[] = [];
      for (const edge of outEdges) if (counts(edge)) ends.push(numberOf.get(edge.head)!);
      for (const edge of inEdges) if (counts(edge)) ends.push(numberOf.get(edge.tail)!);
      return ends;
    });
  const isLink = ({ tail, head }: SourceEdge): boolean => tail !== head;
  const isWeighted = (edge: SourceEdge): boolean => edge.attributes.get("weight") !== "0";
  const all = along(isLink);
  const isPlain = nodes.every(({ outEdges }) => outEdges.every(isWeighted));
  return { all, weighted: isPlain ? all : along((edge) => isLink(edge) && isWeighted(edge)) };
}

/** The first of the nodes that are farthest from any leaf. */
export function findCenter({ all }: Adjacency): number {
  const leaves = [...all.keys()].filter((node) => all[node].every((end) => end === all[node][0]));
  const search = new Search(leaves, all.length);
  search.spread(all);
  const { depths } = search;
  return depths.indexOf(depths.reduce((a, b) => Math.max(a, b)));
}

/** Reaches every node, using edges with `weight=0` only where no others do. */
export function growTree({ all, weighted }: Adjacency, root: number, warn: Warn): Tree {
  const search = new Search([root], all.length);
  const { order, depths, parents } = search;
  search.spread(weighted);
  if (order.length < all.length) {
    warn("layout", "twopi follows edges with weight=0 to the nodes that no other edges reach");
    search.spread(all);
  }
  // Children are in the order of their first edges, even if those have `weight=0`.
  const mentions = new Int32Array(all.length);
  const children = all.map((ends, node) =>
    ends.filter((end) => parents[end] === node && mentions[end]++ === 0)
  );
  return { order, depths, children };
}

class Search {
  readonly depths: Int32Array;
  readonly parents: Int32Array;

  /** @param order The nodes to start from. Those that are reached join them. */
  constructor(readonly order: number[], nodeCount: number) {
    this.depths = new Int32Array(nodeCount).fill(NONE);
    this.parents = new Int32Array(nodeCount).fill(NONE);
    for (const node of order) this.depths[node] = 0;
  }

  spread(neighbors: Neighbors): void {
    const { order, depths, parents } = this;
    for (const node of order) {
      for (const end of neighbors[node]) {
        if (depths[end] !== NONE) continue;
        depths[end] = depths[node] + 1;
        parents[end] = node;
        order.push(end);
      }
    }
  }
}
