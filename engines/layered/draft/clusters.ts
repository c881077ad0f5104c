/** Which vertices belong to which clusters, and where on each rank a cluster lies. */

import type { Cluster } from "./cluster.ts";
import type { LayeredGraph } from "./mod.ts";
import type { Link } from "./elements.ts";
import type { Vertex } from "./vertex.ts";

/** Calls `visit` on each bend of the chain that starts with `first`. */
function forEachBend(first: Link | undefined, visit: (bend: Vertex) => void): void {
  for (let link = first; link?.head.isVirtual; link = link.head.outgoing[0]) visit(link.head);
}

/** Gives each node, and each bend of an edge, the innermost cluster that holds it. */
export function markInnermostClusters(graph: LayeredGraph): void {
  for (const member of graph.root.members) member.cluster = undefined;
  for (const { deputy } of graph.edgesIn(graph.root)) {
    forEachBend(deputy, (bend) => bend.cluster = undefined);
  }
  for (const cluster of graph.clustersInsideOut()) {
    const claim = (vertex: Vertex): void => void (vertex.cluster ??= cluster);
    cluster.members.forEach(claim);
    for (const { deputy } of graph.edgesIn(cluster)) forEachBend(deputy, claim);
  }
}

/** By rank: the vertex at the start of a cluster's span. */
export type Anchors = ReadonlyMap<number, Vertex | undefined>;

/** Takes note of where a cluster is, before its ranks are changed. */
export function anchorsOf(graph: LayeredGraph, { spans }: Cluster): Anchors {
  return new Map([...spans].map(([rank, { start }]) => [rank, graph.layer(rank).vertices[start]]));
}

/** Makes each span run from the first to the last of its anchor and what the cluster covers. */
export function respan(graph: LayeredGraph, cluster: Cluster, anchors: Anchors): void {
  for (const [rank, anchor] of anchors) {
    if (!anchor) continue;
    const belongs = (vertex: Vertex): boolean => vertex === anchor || cluster.covers(vertex);
    const { vertices } = graph.layer(rank);
    graph.meter.spend(10 * vertices.length);
    const start = vertices.findIndex(belongs);
    cluster.spans.set(rank, { start, count: vertices.findLastIndex(belongs) - start + 1 });
  }
}
