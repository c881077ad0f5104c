/** Copies of a graph, for options and engines whose changes show in the output. */

import { preorder } from "../traversal.ts";
import { Attributes, type Values } from "./attributes.ts";
import {
  byVisitOrder,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "./source_graph.ts";

type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

interface DraftNode extends SourceNode {
  readonly outEdges: SourceEdge[];
  readonly inEdges: SourceEdge[];
}

/**
 * A copy of a graph with other nodes and edges, which are copied too, numbered in the order given
 * and linked anew. A subgraph keeps those of its members that remain.
 *
 * @param newcomers Further nodes for a subgraph.
 */
export function rebuildGraph(
  graph: SourceGraph,
  nodes: readonly SourceNode[],
  edges: readonly SourceEdge[],
  newcomers: ReadonlyMap<SourceSubgraph, readonly SourceNode[]> = new Map(),
): SourceGraph {
  const nodeCopies = new Map<SourceNode, DraftNode>();
  nodes.forEach((node, index) =>
    nodeCopies.set(node, { ...node, index, outEdges: [], inEdges: [] })
  );
  const copyOf = (node: SourceNode): DraftNode => nodeCopies.get(node)!;
  const edgeCopies = new Map(edges.map((edge, index) => {
    return [edge, { ...edge, index, tail: copyOf(edge.tail), head: copyOf(edge.head) }];
  }));
  for (const edge of [...edgeCopies.values()].sort(byVisitOrder)) {
    edge.tail.outEdges.push(edge);
    edge.head.inEdges.push(edge);
  }

  const root = { ...graph, nodes: [...nodeCopies.values()], edges: [...edgeCopies.values()] };
  preorder<Draft<SourceSubgraph>>([root], (parent) => {
    parent.subgraphs = parent.subgraphs.map((subgraph) => ({
      ...subgraph,
      parent,
      nodes: [...subgraph.nodes, ...newcomers.get(subgraph) ?? []]
        .flatMap((node) => nodeCopies.get(node) ?? []),
      edges: subgraph.edges.flatMap((edge) => edgeCopies.get(edge) ?? []),
    }));
    return parent.subgraphs;
  });
  return root;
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
