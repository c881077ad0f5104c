/**
 * Turns edges into links that each span one rank or none, for the whole graph or for one level of
 * the cluster tree. Matches Graphviz's `class2`.
 */

import { labelSize } from "../../shared/routing/labels.ts";
import type { Accidents } from "../accidents.ts";
import { type DraftCluster, DraftLink, type DraftVertex } from "../draft/elements.ts";
import { connect, connectFlat, findLink, setAside } from "../draft/linking.ts";
import type { Draft } from "../draft/mod.ts";
import { comparePorts, type Link } from "../graph.ts";
import { HEAVY_PENALTY } from "../problem.ts";

/** The vertex that stands for a node: itself, or a placeholder of the collapsed cluster around it. */
export function standIn(node: DraftVertex): DraftVertex {
  return node.cluster?.skeleton.get(node.rank) ?? node;
}

/** Makes an existing chain carry one more edge. Its bends each grow by `widening` on both sides. */
export function joinChain(
  edge: DraftLink,
  first: DraftLink,
  widening: number,
  count: number,
): void {
  const lastRank = Math.max(edge.tail.rank, edge.head.rank);
  edge.representative = first;
  for (let link: DraftLink | undefined = first; link; link = link.head.outgoing[0]) {
    link.count += count;
    link.penalty += edge.penalty;
    link.weight += edge.weight;
    if (link.head.rank === lastRank) break;
    link.head.leftWidth += widening;
    link.head.rightWidth += widening;
  }
}

export class Splitter {
  readonly haveSamePorts: (link: Link, other: Link) => boolean;
  readonly #graph: Draft;
  /** By node id: its edges, counted again at each level of the cluster tree that holds them. */
  readonly #degrees: Int32Array;
  /** The level that is being split, and the vertices that it has so far. */
  #level: DraftCluster;
  #vertices: DraftVertex[] = [];
  /** The room on each side of a bend for each edge through it. Inside clusters there is none. */
  #halfGap = 0;

  constructor(graph: Draft, accidents: Accidents) {
    this.haveSamePorts = accidents.haveSamePorts ?? haveSamePorts;
    this.#graph = graph;
    this.#degrees = new Int32Array(graph.vertexCount);
    this.#level = graph.root;
  }

  /** Splits every edge. Returns all vertices, in creation order. */
  splitAll(): DraftVertex[] {
    return this.#split(this.#graph.root, []);
  }

  /**
   * Collapses each cluster inside `level` to a skeleton, which is a chain of placeholders, and
   * splits the edges that lie outside those clusters. Returns the level's vertices.
   */
  splitLevel(level: DraftCluster): DraftVertex[] {
    return this.#split(level, level.clusters);
  }

  /** Whether two edges can share one route. */
  areTwins(first: DraftLink | undefined, second: DraftLink): first is DraftLink {
    return first !== undefined && first.tail === second.tail && first.head === second.head &&
      first.label === second.label && this.haveSamePorts(first, second);
  }

  #split(level: DraftCluster, collapsed: readonly DraftCluster[]): DraftVertex[] {
    const { root, problem } = this.#graph;
    this.#level = level;
    this.#vertices = [];
    this.#halfGap = level === root ? Math.trunc(problem.separation.nodes / 2) : 0;
    for (const member of level.members) member.cluster = undefined;
    for (const child of collapsed) this.#collapse(child);
    for (const { tail, head } of this.#graph.edgesIn(level)) {
      this.#degrees[tail.id]++;
      this.#degrees[head.id]++;
    }
    for (const member of level.members) {
      if (!member.cluster) this.#vertices.push(member);
      let previous: DraftLink | undefined;
      for (const edge of this.#graph.edgesFrom(member)) {
        if (!level.members.has(edge.head)) continue;
        const isNew = edge.representative !== undefined ||
          (member.cluster || edge.head.cluster
            ? this.#addClusterEdge(edge, previous)
            : this.#addPlainEdge(edge, previous));
        if (isNew) previous = edge;
      }
    }
    return this.#vertices;
  }

  #collapse(cluster: DraftCluster): void {
    for (const member of cluster.members) member.cluster = cluster;
    for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
      const vertex = this.#graph.createVertex("placeholder", rank);
      const above = cluster.skeleton.get(rank - 1);
      vertex.cluster = cluster;
      cluster.skeleton.set(rank, vertex);
      this.#vertices.push(vertex);
      if (above) connect(new DraftLink(above, vertex, "segment")).penalty = HEAVY_PENALTY;
    }
  }

  /** For an edge with an end in a collapsed cluster. Returns false if it joined the previous one. */
  #addClusterEdge(edge: DraftLink, previous: DraftLink | undefined): boolean {
    if (this.areTwins(previous, edge)) {
      if (previous.representative) joinChain(edge, previous.representative, this.#halfGap, 0);
      else if (edge.isFlat) edge.mergeInto(previous);
      if (edge.representative) setAside(edge);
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

  /** Returns false if the edge joined a parallel one. */
  #addPlainEdge(edge: DraftLink, previous: DraftLink | undefined): boolean {
    const { tail, head } = edge;
    if (previous?.head === head) {
      if (edge.isFlat) {
        edge.mergeInto(previous);
        setAside(edge);
        return false;
      }
      if (this.#join(edge, previous)) return false;
    }
    if (tail === head) setAside(edge);
    else if (edge.isFlat) {
      connectFlat(edge);
      this.#level.hasFlatLinks = this.#graph.root.hasFlatLinks = true;
    } else if (tail.rank < head.rank) this.#addChain(edge, tail, head, "segment");
    else if (this.#joinOpposite(edge)) return false;
    else this.#addChain(edge, head, tail, "segment");
    return true;
  }

  #joinOpposite(edge: DraftLink): boolean {
    for (const opposite of this.#graph.edgesBetween(edge.head, edge.tail)) {
      if (opposite.kind === "absorbed") continue;
      if (!opposite.representative) {
        this.#addChain(opposite, opposite.tail, opposite.head, "segment");
      }
      if (!this.#join(edge, opposite)) continue;
      if (edge.kind === "absorbed") opposite.absorbsOpposite = true;
      return true;
    }
    return false;
  }

  #join(edge: DraftLink, host: DraftLink): boolean {
    if (edge.label || host.label || !this.haveSamePorts(edge, host)) return false;
    if (this.#graph.problem.concentrate) edge.kind = "absorbed";
    else {
      joinChain(edge, host.representative!, this.#halfGap, edge.count);
      setAside(edge);
    }
    return true;
  }

  #addChain(
    edge: DraftLink,
    top: DraftVertex,
    bottom: DraftVertex,
    kind: "segment" | "bridge",
  ): void {
    const labelRank = edge.label ? Math.trunc((top.rank + bottom.rank) / 2) : undefined;
    for (let tail = top; tail !== bottom;) {
      const rank = tail.rank + 1;
      const head = rank === bottom.rank ? bottom : this.#addBend(rank);
      if (rank === labelRank) this.#fitLabel(head, edge);
      connect(edge.derive(tail, head, kind)).weight *= this.#straightness(tail, head);
      tail = head;
    }
  }

  #addBend(rank: number): DraftVertex {
    const bend = this.#graph.createVertex("bend", rank);
    bend.leftWidth = bend.rightWidth = 1 + this.#halfGap;
    this.#vertices.push(bend);
    return bend;
  }

  /** The label lies to the right of its bend. One that may float takes no room. */
  #fitLabel(bend: DraftVertex, { label, edge }: DraftLink): void {
    const room = edge!.labelFloats
      ? { width: 1, height: 1 }
      : labelSize(label!, this.#graph.sideways);
    bend.label = label;
    bend.leftWidth = this.#graph.problem.separation.nodes;
    bend.rightWidth = room.width;
    bend.height = room.height;
  }

  /** A factor for a link's weight. Those between bends matter most to keep upright, then leaves'. */
  #straightness(tail: DraftVertex, head: DraftVertex): number {
    if (tail.isVirtual && head.isVirtual) return 4;
    const isLight = ({ isVirtual, id }: DraftVertex): boolean =>
      isVirtual || this.#degrees[id] <= 1;
    return isLight(tail) && isLight(head) ? 2 : 1;
  }
}

function haveSamePorts(link: Link, other: Link): boolean {
  return comparePorts(link.tailPort, other.tailPort) === 0 &&
    comparePorts(link.headPort, other.headPort) === 0;
}
