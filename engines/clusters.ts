import { isCluster, type SourceSubgraph } from "../model/source_graph.ts";
import { preorder } from "../model/traversal.ts";

/** The outermost clusters inside a graph, found through any other subgraphs. */
export function clustersIn(
  graph: SourceSubgraph,
  counts: (subgraph: SourceSubgraph) => boolean = isCluster,
): SourceSubgraph[] {
  return preorder(graph.subgraphs, (subgraph) => counts(subgraph) ? [] : subgraph.subgraphs)
    .filter(counts);
}
