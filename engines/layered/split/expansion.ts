/** Puts a cluster's vertices in place of its spine. Matches Graphviz's `expand_cluster`. */

import { areTwins, joinChain, standIn } from "./chains.ts";
import type { Cluster } from "../draft/cluster.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import {
  connect,
  connectFlat,
  disconnect,
  findFlatLink,
  findLink,
  type Link,
  type LinkKind,
} from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";

/** @param rows By rank: the cluster's own vertices, from left to right. */
export function expandCluster(
  graph: LayeredGraph,
  cluster: Cluster,
  rows: ReadonlyMap<number, readonly Vertex[]>,
): void {
  for (const [rank, { order: start }] of cluster.spine) {
    const row = rows.get(rank) ?? [];
    graph.layer(rank).splice(start, 1, row);
    for (const vertex of row) graph.enlist(vertex);
    cluster.spans.set(rank, { start, count: row.length });
  }
  for (const member of cluster.members) reattachEdges(graph, cluster, member);
  for (const vertex of cluster.spine.values()) {
    while (vertex.outgoing.length > 0) disconnect(vertex.outgoing[0]);
    while (vertex.incoming.length > 0) disconnect(vertex.incoming[0]);
    graph.dismiss(vertex);
  }
  cluster.spine.clear();
}

/** Moves the edges that cross the cluster's border at one member from the spine to their ends. */
function reattachEdges(graph: LayeredGraph, cluster: Cluster, member: Vertex): void {
  let previous: Link | undefined;
  for (const edge of graph.edgesAt(member)) {
    if (cluster.holds(edge)) continue;
    if (areTwins(previous, edge)) {
      edge.deputy = edge.isFlat ? previous : undefined;
      if (previous.deputy) joinChain(edge, previous.deputy, 0, 0);
      // Even a flat twin with no chain to join must ride along. Graphviz can lose that one.
      if (edge.deputy) addPassenger(edge);
    } else if (!edge.isFlat) {
      reattachChain(edge);
      previous = edge;
    } else if (attachFlat(graph, edge)) previous = edge;
  }
}

function addPassenger(edge: Link): void {
  if (!edge.tail.passengers.includes(edge)) edge.tail.passengers.push(edge);
}

/** Returns whether the edge is the first between its ends. */
function attachFlat(graph: LayeredGraph, edge: Link): boolean {
  const known = findFlatLink(edge.tail, edge.head);
  if (!known && !edge.deputy) {
    connectFlat(edge);
    graph.root.hasFlatLinks = true;
  } else if (known && known !== edge) {
    addPassenger(edge);
    if (!edge.deputy) edge.mergeInto(known);
  }
  return !known;
}

function reattachChain(edge: Link): void {
  const isBackward = edge.tail.rank > edge.head.rank;
  const top = standIn(isBackward ? edge.head : edge.tail);
  const bottom = standIn(isBackward ? edge.tail : edge.head);
  const first = edge.deputy;
  if (!first || (first.tail === top && first.head === bottom)) return;
  const kind = top.isVirtual || bottom.isVirtual ? "bridge" : "segment";
  if (bottom.rank - top.rank === 1) reattachShort(edge, first, top, bottom, kind);
  else moveChainEnds(edge, first, top, bottom, kind);
}

function reattachShort(edge: Link, old: Link, top: Vertex, bottom: Vertex, kind: LinkKind): void {
  const known = findLink(top, bottom);
  const wasShared = old.count > 1;
  edge.deputy = undefined;
  if (!known || !edge.hasPortsOf(known)) {
    connect(edge.derive(top, bottom, kind));
    if (wasShared) old.count--;
    return;
  }
  if (wasShared) edge.mergeInto(known);
  else {
    // Graphviz adds no weight in this case.
    edge.deputy = known;
    known.kind = kind;
    known.count++;
  }
  if (kind === "segment") edge.tail.passengers.push(edge);
}

/** A longer chain that crosses a border never counts more than one edge, so it can move whole. */
function moveChainEnds(edge: Link, first: Link, top: Vertex, bottom: Vertex, kind: LinkKind): void {
  let link = first;
  if (first.tail !== top) {
    link = edge.deputy = connect(edge.derive(top, first.head));
    disconnect(first);
  }
  while (link.head.rank !== bottom.rank) link = link.head.outgoing[0];
  if (link.head === bottom) return;
  connect(edge.derive(link.tail, bottom, kind));
  disconnect(link);
}
