/** The vertices, links and clusters of a draft. `graph.ts` says what their fields mean. */

import type { DrawnLabel, DrawnNode, Title } from "../../../core/model/drawn/drawing.ts";
import { CENTER_PORT, type Port } from "../../../core/model/drawn/shape.ts";
import type { Cluster, Link, LinkKind, Span, Vertex, VertexKind } from "../graph.ts";
import type { Group, ProblemEdge } from "../problem.ts";

export class DraftVertex implements Vertex {
  readonly isVirtual: boolean;
  order = 0;
  leftWidth = 1;
  rightWidth = 1;
  height = 1;
  incoming: DraftLink[] = [];
  outgoing: DraftLink[] = [];
  flatIncoming: DraftLink[] = [];
  flatOutgoing: DraftLink[] = [];
  loops: DraftLink[] = [];
  parallels: DraftLink[] = [];
  /** Until `markInnermostClusters` has run: the collapsed cluster that it is in. */
  cluster: DraftCluster | undefined = undefined;
  label: DrawnLabel | undefined = undefined;
  flatLink: DraftLink | undefined = undefined;

  constructor(
    readonly id: number,
    readonly kind: VertexKind,
    readonly rank: number,
    readonly node: DrawnNode | undefined,
  ) {
    this.isVirtual = kind === "bend" || kind === "placeholder";
  }

  get isJunction(): boolean {
    return this.isVirtual && (this.incoming.length > 1 || this.outgoing.length > 1);
  }
}

export type DraftNode = DraftVertex & { readonly node: DrawnNode };
export type DraftEdge = DraftLink & { readonly edge: ProblemEdge };

export class DraftLink implements Link {
  weight = 1;
  penalty = 1;
  minimumLength = 1;
  count = 1;
  tailPort: Port = CENTER_PORT;
  headPort: Port = CENTER_PORT;
  label: DrawnLabel | undefined = undefined;
  sequence = 0;
  edge: ProblemEdge | undefined = undefined;
  origin: DraftLink | undefined = undefined;
  representative: DraftLink | undefined = undefined;
  absorbsOpposite = false;

  constructor(readonly tail: DraftVertex, readonly head: DraftVertex, public kind: LinkKind) {}

  get isFlat(): boolean {
    return this.tail.rank === this.head.rank;
  }

  get original(): DraftLink {
    let original = this.origin ?? this;
    while (original.origin) original = original.origin;
    return original;
  }

  get lastRepresentative(): DraftLink {
    let last = this.representative ?? this;
    while (last.representative) last = last.representative;
    return last;
  }

  /**
   * A new link with this one's costs, and its ports at whichever ends they share. The first to be
   * derived becomes this one's representative.
   */
  derive(tail: DraftVertex, head: DraftVertex, kind: LinkKind = "segment"): DraftLink {
    const link = new DraftLink(tail, head, kind);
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
    this.representative ??= link;
    return link;
  }

  /** Adds this link's costs to another, which becomes its representative. */
  mergeInto(other: DraftLink): void {
    if (other === this.representative) return;
    // Representatives must not form a cycle.
    if (other.lastRepresentative === this || other.representative === this) return;
    this.representative = other;
    other.minimumLength = Math.max(other.minimumLength, this.minimumLength);
    for (let link: DraftLink | undefined = other; link; link = link.representative) {
      link.count += this.count;
      link.penalty += this.penalty;
      link.weight += this.weight;
    }
  }
}

export class DraftCluster implements Cluster {
  readonly clusters: DraftCluster[] = [];
  readonly members = new Set<DraftVertex>();
  /** Spans do not move when vertices are added to a rank before them; `respan` mends that. */
  readonly spans = new Map<number, Span>();
  readonly margin: number;
  /** While the cluster is collapsed: its placeholder on each rank. */
  readonly skeleton = new Map<number, DraftVertex>();
  hasFlatLinks = false;

  constructor(
    readonly index: number,
    readonly group: Group,
    public minRank: number,
    public maxRank: number,
    readonly title: Title | undefined,
  ) {
    this.margin = group.settings.margin;
  }

  /** Whether both ends of a link are its members. */
  holds({ tail, head }: DraftLink): boolean {
    return this.members.has(tail) && this.members.has(head);
  }

  /** Whether a vertex is a member, or a bend in an edge between members. */
  covers(vertex: DraftVertex): boolean {
    if (!vertex.isVirtual) return this.members.has(vertex);
    const { incoming, outgoing } = vertex;
    return incoming.length === 1 && outgoing.length === 1 && this.holds(outgoing[0].original);
  }
}
