/**
 * Turns the edges at one level of the cluster tree into links that each span one rank or none.
 * Clusters below that level appear only as their spines. Matches Graphviz's `class2`.
 */

import { labelSize } from "../../shared/routing/labels.ts";
import { HEAVY_PENALTY } from "../problem.ts";
import type { Cluster } from "../draft/cluster.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import { connect, connectFlat, findLink, Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";

/** The vertex that stands for a node: itself, or the spine of the collapsed cluster around it. */
export function standIn(node: Vertex): Vertex {
  return node.cluster?.spine.get(node.rank) ?? node;
}

/** Whether two edges can share one route. */
export function areTwins(first: Link | undefined, second: Link): first is Link {
  return first !== undefined && first.tail === second.tail && first.head === second.head &&
    first.label === second.label && first.hasPortsOf(second);
}

/** Lets an edge ride on an existing chain, whose bends each grow by `widening` on both sides. */
export function joinChain(edge: Link, first: Link, widening: number, count: number): void {
  const lastRank = Math.max(edge.tail.rank, edge.head.rank);
  edge.deputy = first;
  for (let link: Link | undefined = first; link; link = link.head.outgoing[0]) {
    link.count += count;
    link.penalty += edge.penalty;
    link.weight += edge.weight;
    if (link.head.rank === lastRank) break;
    link.head.leftWidth += widening;
    link.head.rightWidth += widening;
  }
}

/**
 * @param degrees By node id: edges counted so far, at this level and again at each one above.
 * @returns The level's vertices, in creation order.
 */
export function buildChains(graph: LayeredGraph, level: Cluster, degrees: Int32Array): Vertex[] {
  return new ChainBuilder(graph, level, degrees).build();
}

class ChainBuilder {
  readonly #graph: LayeredGraph;
  readonly #level: Cluster;
  readonly #degrees: Int32Array;
  readonly #vertices: Vertex[] = [];
  /** The room on each side of a bend for each edge through it. Inside clusters there is none. */
  readonly #halfGap: number;

  constructor(graph: LayeredGraph, level: Cluster, degrees: Int32Array) {
    this.#graph = graph;
    this.#level = level;
    this.#degrees = degrees;
    this.#halfGap = level === graph.root ? Math.trunc(graph.problem.separation.nodes / 2) : 0;
  }

  build(): Vertex[] {
    const level = this.#level;
    for (const member of level.members) member.cluster = undefined;
    for (const child of level.clusters) this.#collapse(child);
    for (const { tail, head } of this.#graph.edgesIn(level)) {
      this.#degrees[tail.id]++;
      this.#degrees[head.id]++;
    }
    for (const member of level.members) {
      if (!member.cluster) this.#vertices.push(member);
      let previous: Link | undefined;
      for (const edge of this.#graph.edgesFrom(member)) {
        if (!level.members.has(edge.head)) continue;
        const isNew = edge.deputy !== undefined ||
          (member.cluster || edge.head.cluster
            ? this.#addClusterEdge(edge, previous)
            : this.#addPlainEdge(edge, previous));
        if (isNew) previous = edge;
      }
    }
    return this.#vertices;
  }

  #collapse(cluster: Cluster): void {
    for (const member of cluster.members) member.cluster = cluster;
    for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
      const vertex = this.#graph.createVertex("spine", rank);
      const above = cluster.spine.get(rank - 1);
      vertex.cluster = cluster;
      cluster.spine.set(rank, vertex);
      this.#vertices.push(vertex);
      if (above) connect(new Link(above, vertex, "segment")).penalty = HEAVY_PENALTY;
    }
  }

  /** Returns false if the edge went with an earlier one. */
  #addClusterEdge(edge: Link, previous: Link | undefined): boolean {
    if (areTwins(previous, edge)) {
      if (previous.deputy) joinChain(edge, previous.deputy, this.#halfGap, 0);
      else if (edge.isFlat) edge.mergeInto(previous);
      if (edge.deputy) edge.tail.passengers.push(edge);
      return false;
    }
    const isBackward = edge.tail.rank > edge.head.rank;
    const top = standIn(isBackward ? edge.head : edge.tail);
    const bottom = standIn(isBackward ? edge.tail : edge.head);
    if (top.cluster === bottom.cluster) return true;
    const known = findLink(top, bottom);
    if (known) joinChain(edge, known, this.#halfGap, edge.count);
    else if (!edge.isFlat) this.#addChain(edge, top, bottom, "bridge");
    return true;
  }

  /** Returns false if the edge went with another. */
  #addPlainEdge(edge: Link, previous: Link | undefined): boolean {
    const { tail, head } = edge;
    if (previous?.head === head) {
      if (edge.isFlat) {
        edge.mergeInto(previous);
        tail.passengers.push(edge);
        return false;
      }
      if (this.#rideWith(edge, previous)) return false;
    }
    if (tail === head) tail.passengers.push(edge);
    else if (edge.isFlat) {
      connectFlat(edge);
      this.#level.hasFlatLinks = this.#graph.root.hasFlatLinks = true;
    } else if (tail.rank < head.rank) this.#addChain(edge, tail, head, "segment");
    else if (this.#rideWithOpposite(edge)) return false;
    else this.#addChain(edge, head, tail, "segment");
    return true;
  }

  #rideWithOpposite(edge: Link): boolean {
    for (const opposite of this.#graph.edgesBetween(edge.head, edge.tail)) {
      if (opposite.kind === "absorbed") continue;
      if (!opposite.deputy) this.#addChain(opposite, opposite.tail, opposite.head, "segment");
      if (!this.#rideWith(edge, opposite)) continue;
      if (edge.kind === "absorbed") opposite.absorbsOpposite = true;
      return true;
    }
    return false;
  }

  #rideWith(edge: Link, host: Link): boolean {
    if (edge.label || host.label || !edge.hasPortsOf(host)) return false;
    if (this.#graph.problem.concentrate) edge.kind = "absorbed";
    else {
      joinChain(edge, host.deputy!, this.#halfGap, edge.count);
      edge.tail.passengers.push(edge);
    }
    return true;
  }

  #addChain(edge: Link, top: Vertex, bottom: Vertex, kind: "segment" | "bridge"): void {
    const labelRank = edge.label ? Math.trunc((top.rank + bottom.rank) / 2) : undefined;
    for (let tail = top; tail !== bottom;) {
      const rank = tail.rank + 1;
      const head = rank === bottom.rank ? bottom : this.#addBend(rank);
      if (rank === labelRank) this.#fitLabel(head, edge);
      connect(edge.derive(tail, head, kind)).weight *= this.#straightness(tail, head);
      tail = head;
    }
  }

  #addBend(rank: number): Vertex {
    const bend = this.#graph.createVertex("bend", rank);
    bend.leftWidth = bend.rightWidth = 1 + this.#halfGap;
    this.#vertices.push(bend);
    return bend;
  }

  /** The label lies to the right of its bend. One that may float takes no room. */
  #fitLabel(bend: Vertex, { label, edge }: Link): void {
    const floats = edge!.source.attributes.flag("labelfloat");
    const room = floats ? { width: 1, height: 1 } : labelSize(label!, this.#graph.sideways);
    bend.label = label;
    bend.leftWidth = this.#graph.problem.separation.nodes;
    bend.rightWidth = room.width;
    bend.height = room.height;
  }

  /** Links between bends, and then those to leaves, matter most to keep vertical. */
  #straightness(tail: Vertex, head: Vertex): number {
    if (tail.isVirtual && head.isVirtual) return 4;
    const isLight = ({ isVirtual, id }: Vertex): boolean => isVirtual || this.#degrees[id] <= 1;
    return isLight(tail) && isLight(head) ? 2 : 1;
  }
}
