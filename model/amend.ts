import { Attributes, type Values } from "./attributes.ts";
import type { SourceEdge, SourceGraph, SourceNode, SourceSubgraph } from "./source_graph.ts";
import { preorder } from "./traversal.ts";

/**
 * A copy of a graph in which nodes have other attributes, for an engine whose changes show in the
 * output.
 *
 * @param defaults Set in the root graph. They declare an attribute, but reach no node.
 */
export function amendNodes(
  graph: SourceGraph,
  defaults: Values,
  changesTo: (node: SourceNode) => Values,
): SourceGraph {
  const declared = new Map([...graph.defaults.node, ...defaults]);
  const nodes = graph.nodes.map((node) => {
    const { inherited, own = [] } = node.attributes;
    const attributes = new Attributes(declared, inherited, new Map([...own, ...changesTo(node)]));
    return { ...node, attributes };
  });
  const copyOfNode = ({ index }: SourceNode): SourceNode => nodes[index];
  const edges = graph.edges.map((edge) => (
    { ...edge, tail: copyOfNode(edge.tail), head: copyOfNode(edge.head) }
  ));
  const copyOfEdge = ({ index }: SourceEdge): SourceEdge => edges[index];
  for (const node of nodes) {
    node.outEdges = node.outEdges.map(copyOfEdge);
    node.inEdges = node.inEdges.map(copyOfEdge);
  }

  const root = { ...graph, nodes, edges, defaults: { ...graph.defaults, node: declared } };
  preorder<{ subgraphs: readonly SourceSubgraph[] } & Omit<SourceSubgraph, "subgraphs">>(
    [root],
    (parent) => {
      parent.subgraphs = parent.subgraphs.map((subgraph) => ({
        ...subgraph,
        parent,
        nodes: subgraph.nodes.map(copyOfNode),
        edges: subgraph.edges.map(copyOfEdge),
      }));
      return parent.subgraphs;
    },
  );
  return root;
}
