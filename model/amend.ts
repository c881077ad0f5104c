import { Attributes, type Values } from "./attributes.ts";
import { rebuildGraph } from "./rebuild.ts";
import type { SourceGraph, SourceNode } from "./source_graph.ts";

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
  const declaring = { ...graph, defaults: { ...graph.defaults, node: declared } };
  const copy = rebuildGraph(declaring, graph.nodes, graph.edges);
  for (const node of copy.nodes) {
    const own = new Map(node.attributes.own);
    changesTo(node).forEach((value, name) => own.set(name, value));
    const attributes = new Attributes(declared, node.attributes.inherited, own);
    Object.assign(node, { attributes });
  }
  return copy;
}
