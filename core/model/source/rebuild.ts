/** Copies of a graph, for options and engines whose changes show in the output. */

import { preorder } from "../traversal.ts";
import { Attributes, type Value, type Values } from "./attributes.ts";
import {
  byVisitOrder,
  type ClusterEnd,
  lineage,
  type SourceEdge,
  type SourceEnd,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "./source_graph.ts";

type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

interface DraftEnd extends Draft<SourceEnd> {
  readonly outEdges: SourceEdge[];
  readonly inEdges: SourceEdge[];
}

interface DraftSubgraph extends Draft<SourceSubgraph> {
  readonly clusterEnds: ClusterEnd[];
}

/**
 * A copy of a graph with other nodes and edges, which are copied too, numbered in the order given
 * and linked anew. A subgraph keeps those of its members that remain.
 *
 * @param ends The nodes, and then any ends at clusters.
 * @param endsFor Which two of `ends` an edge joins in the copy.
 */
export function rebuildGraph(
  graph: SourceGraph,
  ends: readonly SourceEnd[],
  edges: readonly SourceEdge[],
  endsFor = (edge: SourceEdge): Pick<SourceEdge, "tail" | "head"> => edge,
): SourceGraph {
  const endCopies = new Map<SourceEnd, DraftEnd>();
  ends.forEach((end, index) => endCopies.set(end, { ...end, index, outEdges: [], inEdges: [] }));
  const copyOf = (end: SourceEnd): DraftEnd => endCopies.get(end)!;
  const edgeCopies = new Map(edges.map((edge, index) => {
    const { tail, head } = endsFor(edge);
    return [edge, { ...edge, index, tail: copyOf(tail), head: copyOf(head) }];
  }));
  for (const edge of [...edgeCopies.values()].sort(byVisitOrder)) {
    edge.tail.outEdges.push(edge);
    edge.head.inEdges.push(edge);
  }

  const nodes = [...endCopies.values()].filter(({ cluster }) => !cluster);
  const root = { ...graph, nodes, clusterEnds: [], edges: [...edgeCopies.values()] };
  const subgraphs = preorder<DraftSubgraph>(
    [root],
    (parent) =>
      parent.subgraphs = parent.subgraphs.map((subgraph) => ({
        ...subgraph,
        parent,
        nodes: subgraph.nodes.flatMap((node) => endCopies.get(node) ?? []),
        clusterEnds: [],
        edges: subgraph.edges.flatMap((edge) => edgeCopies.get(edge) ?? []),
      })),
  );
  attachToClusters(endCopies.values(), subgraphs);
  return root;
}

/** Points each end at the copy of its cluster, and lists it there and in the graphs around. */
function attachToClusters(ends: Iterable<DraftEnd>, subgraphs: readonly DraftSubgraph[]): void {
  const copies = new Map(subgraphs.map((subgraph) => [subgraph.index, subgraph]));
  for (const end of ends) {
    if (!end.cluster) continue;
    const attached = Object.assign(end, { cluster: copies.get(end.cluster.index)! });
    for (const { index } of lineage(attached.cluster)) {
      copies.get(index)!.clusterEnds.push(attached);
    }
  }
}

/** What a copy has in place of each object's attributes. What is left out stays. */
export interface Restatement {
  readonly node: (node: SourceNode) => Attributes;
  readonly edge?: (edge: SourceEdge) => Attributes;
  /** Called for the root too. */
  readonly subgraph: (
    subgraph: SourceSubgraph,
  ) => Partial<Pick<SourceSubgraph, "attributes" | "defaults">>;
}

/** A copy of a graph with the same objects, and other attributes. */
export function restateGraph(graph: SourceGraph, restatement: Restatement): SourceGraph {
  const nodes = graph.nodes.map((node): Draft<SourceNode> => ({
    ...node,
    attributes: restatement.node(node),
  }));
  const edges = graph.edges.map((edge): SourceEdge => ({
    ...edge,
    tail: nodes[edge.tail.index],
    head: nodes[edge.head.index],
    attributes: restatement.edge?.(edge) ?? edge.attributes,
  }));
  const edgeCopy = ({ index }: SourceEdge): SourceEdge => edges[index];
  for (const node of nodes) {
    node.outEdges = node.outEdges.map(edgeCopy);
    node.inEdges = node.inEdges.map(edgeCopy);
  }

  const root = { ...graph, ...restatement.subgraph(graph), nodes, edges };
  preorder<Draft<SourceSubgraph>>([root], (parent) => {
    parent.subgraphs = parent.subgraphs.map((subgraph) => ({
      ...subgraph,
      ...restatement.subgraph(subgraph),
      parent,
      nodes: subgraph.nodes.map(({ index }) => nodes[index]),
      edges: subgraph.edges.map(edgeCopy),
    }));
    return parent.subgraphs;
  });
  return root;
}

/**
 * A copy of a graph in which nodes have further attributes of their own.
 *
 * @param defaults Set in the root graph. They declare an attribute, but reach no node.
 */
export function amendNodes(
  graph: SourceGraph,
  defaults: Values,
  changesTo: (node: SourceNode) => Values,
): SourceGraph {
  const declared = new Map([...graph.defaults.node, ...defaults]);
  return restateGraph(graph, {
    node(node) {
      const { inherited, own } = node.attributes;
      const changes = changesTo(node);
      return new Attributes(declared, inherited, own ? new Map([...own, ...changes]) : changes);
    },
    subgraph: ({ parent }) => parent ? {} : { defaults: { ...graph.defaults, node: declared } },
  });
}

/** A copy of the graph with some values replaced. Maps that were shared stay so. */
export function withValues(
  graph: SourceGraph,
  replacements: ReadonlyMap<Value, Value>,
): SourceGraph {
  const copies = new Map<Values, Values>();
  const copyOf = (values: Values): Values => {
    const copy = copies.get(values) ??
      new Map([...values].map(([name, value]) => [name, replacements.get(value) ?? value]));
    copies.set(values, copy);
    return copy;
  };
  const restated = ({ attributes: { declared, inherited, own } }: { attributes: Attributes }) =>
    new Attributes(copyOf(declared), copyOf(inherited), own && copyOf(own));
  return restateGraph(graph, {
    node: restated,
    edge: restated,
    subgraph: (subgraph) => {
      const { graph, node, edge } = subgraph.defaults;
      const defaults = { graph: copyOf(graph), node: copyOf(node), edge: copyOf(edge) };
      return { attributes: restated(subgraph), defaults };
    },
  });
}
