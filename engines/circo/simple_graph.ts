/** A component without its loops and parallel edges, which is all that circo lays out. */

import type { Meter } from "../../core/model/meter.ts";
import type { SourceNode } from "../../core/model/source/source_graph.ts";

/**
 * An undirected graph on the numbers from 0, without loops or parallel edges. Each edge remembers
 * the direction that it first had, because that decides the order of a node's neighbours.
 */
export interface SimpleGraph {
  /** By node, ascending. */
  readonly heads: readonly (readonly number[])[];
  /** By node: its heads, and then its tails, ascending. */
  readonly neighbors: readonly (readonly number[])[];
}

export function simpleGraph(heads: readonly (readonly number[])[]): SimpleGraph {
  const neighbors = heads.map((list) => [...list]);
  heads.forEach((list, tail) => {
    for (const head of list) neighbors[head].push(tail);
  });
  return { heads, neighbors };
}

/** The simple graph of a component, with its nodes numbered in the order given. */
export function simplify(nodes: readonly SourceNode[], meter: Meter): SimpleGraph {
  const numberOf = new Map(nodes.map((node, index) => [node, index]));
  const heads: Set<number>[] = [];
  nodes.forEach(({ outEdges }, tail) => {
    meter.spend(50);
    const targets = outEdges.map(({ head }) => numberOf.get(head)!);
    heads.push(new Set(targets.filter((head) => head !== tail && !heads[head]?.has(tail))));
  });
  return simpleGraph(heads.map((set) => [...set]));
}

/** The subgraph induced by some nodes, given in ascending order and renumbered from 0. */
export function induce({ heads }: SimpleGraph, nodes: readonly number[]): SimpleGraph {
  const numberOf = new Map(nodes.map((node, index) => [node, index]));
  return simpleGraph(nodes.map((node) => heads[node].flatMap((head) => numberOf.get(head) ?? [])));
}
