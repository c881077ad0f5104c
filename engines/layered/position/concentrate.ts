/** `concentrate`: neighbouring bends of edges that share an end become one. */

import { markInnermostClusters } from "../draft/clusters.ts";
import { Copy } from "../draft/copy.ts";
import type { DraftCluster, DraftLink, DraftVertex } from "../draft/elements.ts";
import { connect, disconnect } from "../draft/linking.ts";
import type { Draft } from "../draft/mod.ts";
import { comparePorts, type LayeredGraph } from "../graph.ts";

/** One of the two passes: which side of a bend its edges share, and which side fans out. */
interface Pass {
  shared(bend: DraftVertex): DraftLink[];
  fanned(bend: DraftVertex): DraftLink[];
  sharesEnd(a: DraftLink, b: DraftLink): boolean;
  /** The host's link to the same place as `link`, made if need be. */
  adopt(host: DraftVertex, link: DraftLink): DraftLink;
}

const DOWNWARD: Pass = {
  shared: ({ incoming }) => incoming,
  fanned: ({ outgoing }) => outgoing,
  sharesEnd: (a, b) => a.tail === b.tail && comparePorts(a.tailPort, b.tailPort) === 0,
  adopt: (host, link) =>
    host.outgoing.find(({ head }) => head === link.head) ?? connect(link.derive(host, link.head)),
};

const UPWARD: Pass = {
  shared: ({ outgoing }) => outgoing,
  fanned: ({ incoming }) => incoming,
  sharesEnd: (a, b) => a.head === b.head && comparePorts(a.headPort, b.headPort) === 0,
  adopt: (host, link) =>
    host.incoming.find(({ tail }) => tail === link.tail) ?? connect(link.derive(link.tail, host)),
};

/** Returns a copy of the graph, unless it has no bends. */
export function concentrate(ordered: LayeredGraph): LayeredGraph {
  if (ordered.root.maxRank - ordered.root.minRank <= 1) return ordered;
  const { draft: graph } = new Copy(ordered);
  let rank = 1;
  for (; graph.layer(rank + 1).length > 0; rank++) mergeRuns(graph, rank, DOWNWARD);
  for (; rank > 0; rank--) mergeRuns(graph, rank, UPWARD);
  for (const cluster of graph.clusters()) refitSpans(graph, cluster);
  markInnermostClusters(graph);
  return graph;
}

function isPlainBend({ isVirtual, incoming, outgoing, label }: DraftVertex): boolean {
  return isVirtual && incoming.length === 1 && outgoing.length === 1 && !label;
}

function runSameWay({ original: a }: DraftLink, { original: b }: DraftLink): boolean {
  return a.kind === "edge" && b.kind === "edge" && !a.absorbsOpposite && !b.absorbsOpposite &&
    (a.head.rank - a.tail.rank) * (b.head.rank - b.tail.rank) > 0;
}

/** Merges each run of like bends on a rank into its first, the host. */
function mergeRuns(graph: Draft, rank: number, pass: Pass): void {
  const merged = new Set<DraftVertex>();
  let host: DraftVertex | undefined;
  for (const bend of graph.layer(rank)) {
    if (!isPlainBend(bend)) {
      host = undefined;
      continue;
    }
    const [shared] = pass.shared(bend);
    const hosted = host && pass.shared(host)[0];
    if (!host || !hosted || !pass.sharesEnd(hosted, shared) || !runSameWay(hosted, shared)) {
      host = bend;
      continue;
    }
    const [fanned] = pass.fanned(bend);
    shared.mergeInto(pass.adopt(host, fanned));
    disconnect(shared);
    disconnect(fanned);
    merged.add(bend);
    graph.removeVertex(bend);
  }
  graph.setLayer(rank, graph.layer(rank).filter((vertex) => !merged.has(vertex)));
}

/** Merging shifts the layers. Starts each span at the cluster's leftmost vertex again, and trims it. */
function refitSpans(graph: Draft, cluster: DraftCluster): void {
  const starts = new Map<number, number>();
  const note = ({ rank, order }: DraftVertex): void =>
    void starts.set(rank, Math.min(order, starts.get(rank) ?? order));
  cluster.members.forEach(note);
  const ranks = [...starts.keys()];
  cluster.minRank = ranks.reduce((a, b) => Math.min(a, b));
  cluster.maxRank = ranks.reduce((a, b) => Math.max(a, b));
  for (const edge of graph.edgesIn(cluster)) {
    let link = edge.lastRepresentative;
    for (; link && link.head.rank < edge.head.rank; link = link.head.outgoing[0]) note(link.head);
  }

  for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
    const vertices = graph.layer(rank);
    const isInside = (vertex: DraftVertex): boolean =>
      vertex.isVirtual
        ? vertex.incoming.length > 0 && cluster.holds(vertex.incoming[0].original)
        : cluster.members.has(vertex);
    const start = starts.get(rank) ?? Math.max(vertices.findIndex(isInside), 0);
    let count = 0;
    for (const vertex of vertices.slice(start, start + graph.span(cluster, rank).count)) {
      if (isInside(vertex)) count = vertex.order - start + 1;
      else if (!vertex.isVirtual) break;
    }
    cluster.spans.set(rank, { start, count });
  }
}
