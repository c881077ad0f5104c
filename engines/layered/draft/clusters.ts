/** Which vertices belong to which clusters, and where on each rank a cluster lies. */

import type { DraftCluster, DraftLink, DraftVertex } from "./elements.ts";
import type { Draft } from "./mod.ts";

/** Calls `visit` on each bend of the chain that starts with `first`. */
function forEachBend(first: DraftLink | undefined, visit: (bend: DraftVertex) => void): void {
  for (let link = first; link?.head.isVirtual; link = link.head.outgoing[0]) visit(link.head);
}

/** Gives each node, and each bend of an edge, the innermost cluster that holds it. */
export function markInnermostClusters(graph: Draft): void {
  for (const member of graph.root.members) member.cluster = undefined;
  for (const { representative } of graph.edgesIn(graph.root)) {
    forEachBend(representative, (bend) => bend.cluster = undefined);
  }
  for (const cluster of graph.clustersInsideOut()) {
    const claim = (vertex: DraftVertex): void => void (vertex.cluster ??= cluster);
    cluster.members.forEach(claim);
    for (const { representative } of graph.edgesIn(cluster)) forEachBend(representative, claim);
  }
}

/** By rank: the vertex at the start of a cluster's span. */
export type Anchors = ReadonlyMap<number, DraftVertex | undefined>;

/** Notes where a cluster is, so that `respan` can find it after vertices were added or moved. */
export function anchorsOf(graph: Draft, { spans }: DraftCluster): Anchors {
  return new Map([...spans].map(([rank, { start }]) => [rank, graph.layer(rank)[start]]));
}

/** Makes each span run from the first to the last of its anchor and what the cluster covers. */
export function respan(graph: Draft, cluster: DraftCluster, anchors: Anchors): void {
  for (const [rank, anchor] of anchors) {
    if (!anchor) continue;
    const belongs = (vertex: DraftVertex): boolean => vertex === anchor || cluster.covers(vertex);
    const vertices = graph.layer(rank);
    graph.meter.spend(10 * vertices.length);
    const start = vertices.findIndex(belongs);
    cluster.spans.set(rank, { start, count: vertices.findLastIndex(belongs) - start + 1 });
  }
}
