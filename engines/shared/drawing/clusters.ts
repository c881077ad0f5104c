/** Finds a graph's clusters, nested exactly as in the source. dot has rules of its own. */

import type { DrawnCluster } from "../../../core/model/drawn/drawing.ts";
import { isCluster, type SourceSubgraph } from "../../../core/model/source/source_graph.ts";
import { preorder } from "../../../core/model/traversal.ts";

type Test = (subgraph: SourceSubgraph) => boolean;

/** The outermost clusters inside a graph, found through any other subgraphs. */
export function clustersIn(graph: SourceSubgraph, counts: Test = isCluster): SourceSubgraph[] {
  return preorder(graph.subgraphs, (subgraph) => counts(subgraph) ? [] : subgraph.subgraphs)
    .filter(counts);
}

/** The outermost clusters, each with its nested ones. `describe` supplies the box and title. */
export function clusterTree(
  graph: SourceSubgraph,
  describe: (cluster: SourceSubgraph) => Pick<DrawnCluster, "box" | "title">,
  counts: Test = isCluster,
): DrawnCluster[] {
  const outermost: DrawnCluster[] = [];
  preorder([{ source: graph, clusters: outermost }], (outer) => {
    const inner = clustersIn(outer.source, counts)
      .map((source) => ({ source, ...describe(source), clusters: [] }));
    for (const cluster of inner) outer.clusters.push(cluster);
    return inner;
  });
  return outermost;
}
