/** What the drawing learns of the clusters, and of the subgraphs around them. */

import type { DrawnCluster, Members } from "../../core/model/drawn/drawing.ts";
import { byIndex } from "../../core/model/source/graph_builder.ts";
import type { SourceEdge, SourceSubgraph } from "../../core/model/source/source_graph.ts";
import { postorder } from "../../core/model/traversal.ts";
import type { Cluster } from "../layered/draft/cluster.ts";
import type { LayeredGraph } from "../layered/draft/mod.ts";
import type { Group } from "../layered/problem.ts";

/** The outermost clusters, each with those inside it. */
export function drawnClusters(graph: LayeredGraph): readonly DrawnCluster[] {
  const drawn = new Map<Cluster, DrawnCluster>();
  for (const cluster of graph.clustersInsideOut()) {
    const { group: { source }, box, title } = cluster;
    const clusters = cluster.clusters.map((child) => drawn.get(child)!);
    drawn.set(cluster, { source, box, title, clusters });
  }
  return drawn.get(graph.root)!.clusters;
}

/**
 * Records what ranking did to the subgraphs, for the formats that list them. A node stays in one
 * cluster only, and a cluster and the subgraphs around it gain every edge between its nodes.
 */
export function recordMembers(graph: LayeredGraph, members: Map<SourceSubgraph, Members>): void {
  const clusters = new Map(graph.clusters().map((cluster) => [cluster.group, cluster]));
  const gained = new Map<Group, SourceEdge[]>();
  for (const group of postorder(graph.problem.root.groups, ({ groups }) => groups)) {
    const { source } = group;
    const cluster = clusters.get(group);
    const extra = cluster
      ? graph.edgesIn(cluster).map(({ edge }) => edge.source)
      : group.groups.flatMap((child) => gained.get(child)!);
    gained.set(group, extra);
    if (extra.length === 0 && group.nodes.size === source.nodes.length) continue;

    const nodes = new Set([...group.nodes].map(({ drawn }) => drawn.source));
    const edges = [...new Set(source.edges.concat(extra))]
      .filter(({ tail, head }) => nodes.has(tail) && nodes.has(head));
    members.set(source, { nodes: [...nodes], edges: edges.sort(byIndex) });
  }
}
