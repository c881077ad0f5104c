import type { Context } from "../../core/model/context.ts";
import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import { Attributes } from "../../core/model/source/attributes.ts";
import {
  isCluster,
  type SourceGraph,
  type SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import { sizeEdge, sizeNode, sizeTitle, type Sizing } from "../../core/shapes/mod.ts";

/**
 * Sizes every object as an engine would, which reads its labels, shape, ports and arrowheads.
 *
 * @param attempt Runs a step, and reports its error instead of throwing it.
 */
export function checkLabels(
  graph: SourceGraph,
  context: Context,
  attempt: <T>(step: () => T) => T | undefined,
): void {
  const sizing: Sizing = { graph, rankDirection: "TB", context };
  for (const subgraph of preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs)) {
    if (subgraph === graph || isCluster(subgraph)) attempt(() => sizeTitle(subgraph, sizing));
  }
  const nodes = graph.nodes.map((node) => attempt(() => sizeNode(node, sizing)));
  // Any node can stand in for one whose label is broken, but its ports say nothing then.
  const standIn = (): DrawnNode =>
    sizeNode({ ...graph.nodes[0], attributes: new Attributes(new Map(), new Map()) }, sizing);
  const silent = { ...sizing, context: { ...context, warn: () => {} } };
  for (const edge of graph.edges) {
    const [tail, head] = [nodes[edge.tail.index], nodes[edge.head.index]];
    attempt(() =>
      sizeEdge(edge, tail ?? standIn(), head ?? standIn(), tail && head ? sizing : silent)
    );
  }
}
