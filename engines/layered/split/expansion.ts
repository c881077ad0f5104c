/** Puts a cluster's vertices in place of its skeleton. Matches Graphviz's `expand_cluster`. */

import type { Accidents } from "../accidents.ts";
import type { DraftCluster, DraftLink, DraftVertex } from "../draft/elements.ts";
import {
  connect,
  connectFlat,
  disconnect,
  findFlatLink,
  findLink,
  setAside,
} from "../draft/linking.ts";
import type { Draft } from "../draft/mod.ts";
import type { LinkKind } from "../graph.ts";
import { joinChain, type Splitter, standIn } from "./chains.ts";

export class Expander {
  readonly #graph: Draft;
  readonly #splitter: Splitter;
  readonly #accidents: Accidents;

  constructor(graph: Draft, splitter: Splitter, accidents: Accidents) {
    this.#graph = graph;
    this.#splitter = splitter;
    this.#accidents = accidents;
  }

  /** @param rows By rank: the cluster's own vertices, from left to right. */
  expand(cluster: DraftCluster, rows: ReadonlyMap<number, readonly DraftVertex[]>): void {
    const graph = this.#graph;
    for (const [rank, { order: start }] of cluster.skeleton) {
      const row = rows.get(rank) ?? [];
      graph.replace(rank, { start, count: 1 }, row);
      for (const vertex of row) graph.addVertex(vertex);
      cluster.spans.set(rank, { start, count: row.length });
    }
    for (const member of cluster.members) this.#reattachEdges(cluster, member);
    for (const vertex of cluster.skeleton.values()) {
      while (vertex.outgoing.length > 0) disconnect(vertex.outgoing[0]);
      while (vertex.incoming.length > 0) disconnect(vertex.incoming[0]);
      graph.removeVertex(vertex);
    }
    cluster.skeleton.clear();
  }

  /** Moves a member's edges that leave the cluster from the skeleton to the member itself. */
  #reattachEdges(cluster: DraftCluster, member: DraftVertex): void {
    let previous: DraftLink | undefined;
    for (const edge of this.#graph.edgesAt(member)) {
      if (cluster.holds(edge)) continue;
      if (this.#splitter.areTwins(previous, edge)) {
        edge.representative = edge.isFlat ? previous : undefined;
        if (previous.representative) joinChain(edge, previous.representative, 0, 0);
        // A flat twin must be drawn even if there is no chain to join. Graphviz can lose that one.
        if (edge.representative) addParallel(edge);
      } else if (!edge.isFlat) {
        this.#reattachChain(edge);
        previous = edge;
      } else if (attachFlat(this.#graph, edge)) previous = edge;
    }
  }

  #reattachChain(edge: DraftLink): void {
    const isBackward = edge.tail.rank > edge.head.rank;
    const top = standIn(isBackward ? edge.head : edge.tail);
    const bottom = standIn(isBackward ? edge.tail : edge.head);
    const first = edge.representative;
    if (!first || (first.tail === top && first.head === bottom)) return;
    const ends = {
      top,
      bottom,
      kind: top.isVirtual || bottom.isVirtual ? "bridge" : "segment",
    } as const;
    if (bottom.rank - top.rank === 1) this.#reattachShort(edge, first, ends);
    else moveChainEnds(edge, first, ends);
  }

  /** For an edge of one link, `old`, which other edges may share. */
  #reattachShort(edge: DraftLink, old: DraftLink, { top, bottom, kind }: Ends): void {
    const known = findLink(top, bottom);
    const wasShared = old.count > 1;
    edge.representative = undefined;
    if (!known || !this.#splitter.haveSamePorts(edge, known)) {
      connect(edge.derive(top, bottom, kind));
      if (wasShared) old.count--;
      return;
    }
    if (!wasShared) known.kind = kind;
    if (wasShared || !this.#accidents.dropsJoinedWeight) edge.mergeInto(known);
    else {
      edge.representative = known;
      known.count++;
    }
    if (kind === "segment") setAside(edge);
  }
}

/** Where an edge's chain has to start and end now, and the kind of its last link. */
interface Ends {
  readonly top: DraftVertex;
  readonly bottom: DraftVertex;
  readonly kind: LinkKind;
}

function addParallel(edge: DraftLink): void {
  if (!edge.tail.parallels.includes(edge)) setAside(edge);
}

/** Returns whether the edge is the first between its ends. */
function attachFlat(graph: Draft, edge: DraftLink): boolean {
  const known = findFlatLink(edge.tail, edge.head);
  if (!known && !edge.representative) {
    connectFlat(edge);
    graph.root.hasFlatLinks = true;
  } else if (known && known !== edge) {
    addParallel(edge);
    if (!edge.representative) edge.mergeInto(known);
  }
  return !known;
}

/** A longer chain that leaves a cluster carries one edge only, so its ends can simply be moved. */
function moveChainEnds(edge: DraftLink, first: DraftLink, { top, bottom, kind }: Ends): void {
  let link = first;
  if (first.tail !== top) {
    link = edge.representative = connect(edge.derive(top, first.head));
    disconnect(first);
  }
  while (link.head.rank !== bottom.rank) link = link.head.outgoing[0];
  if (link.head === bottom) return;
  connect(edge.derive(link.tail, bottom, kind));
  disconnect(link);
}
