import type { Members } from "../../core/model/drawn/drawing.ts";
import { byIndex } from "../../core/model/source/graph_builder.ts";
import type { SourceEdge, SourceSubgraph } from "../../core/model/source/source_graph.ts";
import { postorder } from "../../core/model/traversal.ts";
import type { LayeredGraph } from "../layered/mod.ts";
import type { Group } from "../layered/problem.ts";

/**
 * Records the subgraphs as Graphviz leaves them, for the formats that list them. A node stays in one
 * cluster only, and a cluster and the subgraphs around it gain every edge between its nodes.
 */
export function recordMembers(graph: LayeredGraph, members: Map<SourceSubgraph, Members>): void {
  const clusters = new Map(graph.clusters().map((cluster) => [cluster.group, cluster]));
  const gained = new Map<Group, SourceEdge[]>();
  for (const group of postorder(graph.problem.root.groups, ({ groups }) => groups)) {
    const { source } = group;
    const cluster = clusters.get(group);
    const extra = cluster
      ? graph.edgesIn(cluster).map(({ edge }) => edge.drawn.source)
      : group.groups.flatMap((child) => gained.get(child)!);
    gained.set(group, extra);
    const kept = graph.ranking.members.of(group);
    if (extra.length === 0 && kept.size === source.nodes.length) continue;

    const nodes = new Set([...kept].map(({ drawn }) => drawn.source));
    const edges = [...new Set(source.edges.concat(extra))]
      .filter(({ tail, head }) => nodes.has(tail) && nodes.has(head));
    members.set(source, { nodes: [...nodes], edges: edges.sort(byIndex) });
  }
}
