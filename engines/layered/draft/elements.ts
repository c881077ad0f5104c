import type { DrawnEdge, DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import { CENTER_PORT, type Port } from "../../../core/model/drawn/shape.ts";
import { findEdge, swapRemove } from "../../shared/structures/adjacency.ts";
import type { ProblemEdge } from "../problem.ts";
import type { Vertex } from "./vertex.ts";

/**
 * - `stated`: an edge of the graph, between its own ends.
 * - `absorbed`: a stated edge that `concentrate` draws as part of a parallel one.
 * - `segment`: part of an edge, from one rank to the next; or a reversed copy of a link.
 * - `bridge`: a segment of an edge that was made while one of its ends was in a collapsed cluster.
 * - `order`: only keeps two vertices in order, or a flat label between the ends of its edge.
 */
export type LinkKind = "stated" | "absorbed" | "segment" | "bridge" | "order";

/** The link of an edge itself, be it absorbed or not. */
export type StatedLink = Link & { readonly edge: DrawnEdge };

export class Link {
  weight = 1;
  /** What it costs to cross. */
  penalty = 1;
  minimumLength = 1;
  /** How many edges it stands for. */
  count = 1;
  tailPort: Port = CENTER_PORT;
  headPort: Port = CENTER_PORT;
  label: DrawnLabel | undefined = undefined;
  /** The creation order of its edge, counted from 1. */
  sequence = 0;
  /** Only a stated or absorbed link has one. */
  edge: DrawnEdge | undefined = undefined;
  /** The link that this one was made from. */
  origin: Link | undefined = undefined;
  /** The link that stands for this one: the start of its chain, or what it was merged into. */
  deputy: Link | undefined = undefined;
  /** Whether it also draws an absorbed edge that runs the other way. */
  absorbsOpposite = false;

  constructor(readonly tail: Vertex, readonly head: Vertex, public kind: LinkKind) {}

  static stated(tail: Vertex, head: Vertex, edge: ProblemEdge): StatedLink {
    const link = new Link(tail, head, "stated");
    link.weight = edge.weight;
    link.penalty = edge.penalty;
    link.minimumLength = edge.minimumLength;
    link.tailPort = edge.drawn.tailPort;
    link.headPort = edge.drawn.headPort;
    link.label = edge.drawn.label;
    link.sequence = edge.drawn.source.index + 1;
    link.edge = edge.drawn;
    return link as StatedLink;
  }

  get isFlat(): boolean {
    return this.tail.rank === this.head.rank;
  }

  get hasPort(): boolean {
    return this.tailPort.defined || this.headPort.defined;
  }

  /** The start of its line of origins, which is a stated link unless it stands for no edge. */
  get root(): Link {
    let root = this.origin ?? this;
    while (root.origin) root = root.origin;
    return root;
  }

  /** The end of its line of deputies. */
  get lastDeputy(): Link {
    let last = this.deputy ?? this;
    while (last.deputy) last = last.deputy;
    return last;
  }

  /** A new link with this one's costs, and its ports at whichever ends they share. */
  derive(tail: Vertex, head: Vertex, kind: LinkKind = "segment"): Link {
    const link = new Link(tail, head, kind);
    link.weight = this.weight;
    link.penalty = this.penalty;
    link.minimumLength = this.minimumLength;
    link.count = this.count;
    link.sequence = this.sequence;
    if (tail === this.tail) link.tailPort = this.tailPort;
    else if (tail === this.head) link.tailPort = this.headPort;
    if (head === this.head) link.headPort = this.headPort;
    else if (head === this.tail) link.headPort = this.tailPort;
    link.origin = this;
    this.deputy ??= link;
    return link;
  }

  /** Hands this link's costs to another, which stands for it from now on. */
  mergeInto(deputy: Link): void {
    if (deputy === this.deputy || deputy.lastDeputy === this || deputy.deputy === this) return;
    this.deputy = deputy;
    deputy.minimumLength = Math.max(deputy.minimumLength, this.minimumLength);
    for (let link: Link | undefined = deputy; link; link = link.deputy) {
      link.count += this.count;
      link.penalty += this.penalty;
      link.weight += this.weight;
    }
  }

  /** Not symmetric: a port that only the other link has at its tail goes unnoticed. */
  hasPortsOf(other: Link): boolean {
    const same = (own: Port, theirs: Port): boolean =>
      !own.defined || (own.offset.x === theirs.offset.x && own.offset.y === theirs.offset.y);
    return this.headPort.defined === other.headPort.defined &&
      same(this.headPort, other.headPort) && same(this.tailPort, other.tailPort);
  }
}

export function connect(link: Link): Link {
  const { tail, head } = link;
  // Most vertices are bends with one link each way, and `push` would reserve room for 17.
  if (tail.outgoing.length === 0) tail.outgoing = [link];
  else tail.outgoing.push(link);
  if (head.incoming.length === 0) head.incoming = [link];
  else head.incoming.push(link);
  return link;
}

export function disconnect(link: Link): void {
  swapRemove(link.tail.outgoing, link);
  swapRemove(link.head.incoming, link);
}

export function findLink(tail: Vertex, head: Vertex): Link | undefined {
  return findEdge(tail, tail.outgoing, head, head.incoming);
}

export function connectFlat(link: Link): void {
  link.tail.flatOutgoing.push(link);
  link.head.flatIncoming.push(link);
}

export function disconnectFlat(link: Link): void {
  if (link.origin?.deputy === link) link.origin.deputy = undefined;
  swapRemove(link.tail.flatOutgoing, link);
  swapRemove(link.head.flatIncoming, link);
}

export function findFlatLink(tail: Vertex, head: Vertex): Link | undefined {
  return findEdge(tail, tail.flatOutgoing, head, head.flatIncoming);
}

/** Orders ports by position, those that are not defined first. */
export function comparePorts(a: Port, b: Port): number {
  if (!a.defined || !b.defined) return Number(a.defined) - Number(b.defined);
  return a.offset.x - b.offset.x || a.offset.y - b.offset.y;
}
