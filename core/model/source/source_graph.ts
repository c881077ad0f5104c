/** A graph as its source stated it. Engines and writers read these and never change them. */

import type { Place } from "../diagnostics.ts";
import { preorder } from "../traversal.ts";
import type { Attributes, ObjectKind, Value } from "./attributes.ts";

export interface SourceNode {
  /** Position in the root's `nodes`, which is creation order. */
  readonly index: number;
  /** The name that Graphviz prints. It replaces one that starts with `%` by a serial number. */
  readonly name: string;
  /** The name as the source wrote it. */
  readonly givenName: string;
  readonly attributes: Attributes;
  /** Where the source first mentions the node. */
  readonly place: Place | undefined;
  /** Edges from this node, by head and then by creation: the order that Graphviz visits them in. */
  readonly outEdges: readonly SourceEdge[];
  /** Edges to this node, by tail and then by creation. A loop is in both lists. */
  readonly inEdges: readonly SourceEdge[];
  /** Stands in for `index` in generated ids, where an engine has taken nodes out. */
  serial?: number;
}

/** What an edge starts or ends at: a node, or a cluster. */
export interface SourceEnd extends SourceNode {
  readonly cluster?: SourceSubgraph;
}

/**
 * A cluster as the end of edges. It is in no list of nodes, and its `index` follows theirs. Only an
 * engine makes these, by `withClusterEnds`.
 */
export interface ClusterEnd extends SourceEnd {
  readonly cluster: SourceSubgraph;
}

export interface SourceEdge {
  /** Position in the root's `edges`, which is creation order. */
  readonly index: number;
  readonly tail: SourceEnd;
  readonly head: SourceEnd;
  readonly key: string | undefined;
  /** Ports are the attributes `tailport` and `headport`. */
  readonly attributes: Attributes;
  readonly place: Place | undefined;
  /** As for a node. */
  serial?: number;
}

export interface SourceSubgraph {
  /** Creation order among all subgraphs, counted from 1; the root is 0. */
  readonly index: number;
  /** The name that Graphviz prints: `%` and a serial number for an anonymous subgraph. */
  readonly name: string;
  /** The name as the source wrote it, if it wrote one. */
  readonly givenName: string | undefined;
  readonly parent: SourceSubgraph | undefined;
  /** Direct children, in creation order. */
  readonly subgraphs: readonly SourceSubgraph[];
  /** Members, those of subgraphs included, in creation order. */
  readonly nodes: readonly SourceNode[];
  /** The ends of edges at this cluster, and at those inside this graph. */
  readonly clusterEnds: readonly ClusterEnd[];
  /** Edges stated here or in a subgraph, in creation order. */
  readonly edges: readonly SourceEdge[];
  readonly attributes: Attributes;
  /**
   * The final defaults that this graph holds itself rather than sees in its parent. The root's
   * list every declared attribute, with `UNSET` for those that have no default.
   */
  readonly defaults: Readonly<Record<ObjectKind, ReadonlyMap<string, Value>>>;
  readonly place: Place | undefined;
}

export interface SourceGraph extends SourceSubgraph {
  readonly directed: boolean;
  readonly strict: boolean;
}

export function isCluster(subgraph: SourceSubgraph): boolean {
  return /^cluster/i.test(subgraph.name) || subgraph.attributes.flag("cluster");
}

/** A subgraph and those around it, up to the root. */
export function lineage(subgraph: SourceSubgraph): SourceSubgraph[] {
  return preorder([subgraph], ({ parent }) => parent ? [parent] : []);
}

/** All that edges can end at, in the order of their indices. */
export function endsOf({ nodes, clusterEnds }: SourceSubgraph): readonly SourceEnd[] {
  return clusterEnds.length === 0 ? nodes : [...nodes, ...clusterEnds];
}

export function meetsCluster({ tail, head }: SourceEdge): boolean {
  return tail.cluster !== undefined || head.cluster !== undefined;
}

/** Orders edges as Graphviz visits them: by tail, then by head, then by creation. */
export function byVisitOrder(a: SourceEdge, b: SourceEdge): number {
  return a.tail.index - b.tail.index || a.head.index - b.head.index || a.index - b.index;
}

/** An edge as messages name it. */
export function describeEdge({ tail, head }: SourceEdge, graph: SourceGraph): string {
  return `${tail.givenName} ${graph.directed ? "->" : "--"} ${head.givenName}`;
}
