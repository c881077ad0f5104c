import {
  byVisitOrder,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "./source_graph.ts";
import { preorder } from "./traversal.ts";

type Draft = { -readonly [Key in keyof SourceSubgraph]: SourceSubgraph[Key] };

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
  const nodeCopies = new Map(
    nodes.map((
      node,
      index,
    ) => [node, { ...node, index, outEdges: [] as SourceEdge[], inEdges: [] as SourceEdge[] }]),
  );
  const edgeCopies = new Map(
    edges.map((
      edge,
      index,
    ) => [edge, {
      ...edge,
      index,
      tail: nodeCopies.get(edge.tail)!,
      head: nodeCopies.get(edge.head)!,
    }]),
  );
  for (const edge of [...edgeCopies.values()].sort(byVisitOrder)) {
    edge.tail.outEdges.push(edge);
    edge.head.inEdges.push(edge);
  }

  const root = { ...graph, nodes: [...nodeCopies.values()], edges: [...edgeCopies.values()] };
  preorder<Draft>([root], (parent) => {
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
