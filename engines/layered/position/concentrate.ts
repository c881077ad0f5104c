/** `concentrate`: neighbouring bends of edges that share an end become one. */

import type { Cluster } from "../draft/cluster.ts";
import type { Layer, LayeredGraph } from "../draft/mod.ts";
import { comparePorts, connect, disconnect, type Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";

/** One of the two passes: which side of a bend its edges share, and which side fans out. */
interface Pass {
  shared(bend: Vertex): Link[];
  fanned(bend: Vertex): Link[];
  sharesEnd(a: Link, b: Link): boolean;
  /** The host's link to the same place as `link`, made if need be. */
  adopt(host: Vertex, link: Link): Link;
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

export function concentrate(graph: LayeredGraph): void {
  if (graph.root.maxRank - graph.root.minRank <= 1) return;
  let rank = 1;
  for (; graph.layer(rank + 1).vertices.length > 0; rank++) {
    mergeRuns(graph, graph.layer(rank), DOWNWARD);
  }
  for (; rank > 0; rank--) mergeRuns(graph, graph.layer(rank), UPWARD);
  for (const cluster of graph.clusters()) refitSpans(graph, cluster);
}

function isPlainBend({ isVirtual, incoming, outgoing, label }: Vertex): boolean {
  return isVirtual && incoming.length === 1 && outgoing.length === 1 && !label;
}

function runSameWay({ root: a }: Link, { root: b }: Link): boolean {
  return a.kind === "stated" && b.kind === "stated" && !a.absorbsOpposite && !b.absorbsOpposite &&
    (a.head.rank - a.tail.rank) * (b.head.rank - b.tail.rank) > 0;
}

function mergeRuns(graph: LayeredGraph, layer: Layer, pass: Pass): void {
  const merged = new Set<Vertex>();
  let host: Vertex | undefined;
  for (const bend of layer.vertices) {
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
    graph.dismiss(bend);
  }
  layer.vertices = layer.vertices.filter((vertex) => !merged.has(vertex));
  layer.renumber();
}

/** Each span now starts at the cluster's leftmost vertex, and is no longer than it was. */
function refitSpans(graph: LayeredGraph, cluster: Cluster): void {
  const starts = new Map<number, number>();
  const note = ({ rank, order }: Vertex): void =>
    void starts.set(rank, Math.min(order, starts.get(rank) ?? order));
  cluster.members.forEach(note);
  const ranks = [...starts.keys()];
  cluster.minRank = ranks.reduce((a, b) => Math.min(a, b));
  cluster.maxRank = ranks.reduce((a, b) => Math.max(a, b));
  for (const edge of graph.edgesIn(cluster)) {
    let link = edge.lastDeputy;
    for (; link && link.head.rank < edge.head.rank; link = link.head.outgoing[0]) note(link.head);
  }

  for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
    const { vertices } = graph.layer(rank);
    const isInside = (vertex: Vertex): boolean =>
      vertex.isVirtual
        ? vertex.incoming.length > 0 && cluster.holds(vertex.incoming[0].root)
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
