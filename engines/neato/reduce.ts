/** The option `-x`, which removes isolated nodes and trees before the layout. */

import { rebuildGraph } from "../../core/model/source/rebuild.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";

/** Removes leaves repeatedly, and isolated nodes. A node's `serial` is its old index. */
export function withoutTrees(graph: SourceGraph): SourceGraph {
  const neighbors = graph.nodes.map(() => new Set<number>());
  for (const { tail, head } of graph.edges) {
    if (tail === head) continue;
    neighbors[tail.index].add(head.index);
    neighbors[head.index].add(tail.index);
  }
  for (let leaf of neighbors.keys()) {
    while (neighbors[leaf].size === 1) {
      const [stem] = neighbors[leaf];
      neighbors[leaf].clear();
      neighbors[stem].delete(leaf);
      leaf = stem;
    }
  }
  const stays = ({ index }: { index: number }): boolean => neighbors[index].size > 0;
  const nodes = graph.nodes.filter(stays);
  const edges = graph.edges.filter(({ tail, head }) => stays(tail) && stays(head));
  const reduced = rebuildGraph(graph, nodes, edges);
  nodes.forEach(({ index }, at) => reduced.nodes[at].serial = index);
  edges.forEach(({ index }, at) => reduced.edges[at].serial = index);
  return reduced;
}
