import { type Box, box } from "../../../core/math/geometry.ts";
import type { Title } from "../../../core/model/drawn/drawing.ts";
import type { Group } from "../problem.ts";
import type { Link } from "./elements.ts";
import type { Vertex } from "./vertex.ts";

/** The usual gap between a cluster's border and what is on either side of it. */
export const CLUSTER_MARGIN = 8;

/** A run of places on a rank. */
export interface Span {
  readonly start: number;
  readonly count: number;
}

/** A cluster of the layered graph, or the graph itself. */
export class Cluster {
  readonly clusters: Cluster[] = [];
  /** Its nodes in creation order, then its fillers. Those of inner clusters are included. */
  readonly members: Set<Vertex>;
  /** By rank, while the cluster is collapsed. */
  readonly spine = new Map<number, Vertex>();
  /** By rank, once it is expanded. Spans do not follow when a rank shifts under them. */
  readonly spans = new Map<number, Span>();
  readonly margin: number;
  hasFlatLinks = false;
  /** How far it reaches above its first rank's centre line, and below its last's. */
  above = 0;
  below = 0;
  box: Box = box(0, 0, 0, 0);

  constructor(
    readonly group: Group,
    members: Iterable<Vertex>,
    public minRank: number,
    public maxRank: number,
    readonly title: Title | undefined,
  ) {
    this.members = new Set(members);
    this.margin = group.source.attributes.integer("margin", CLUSTER_MARGIN, 0);
  }

  /** Whether both ends of a link are its members. */
  holds({ tail, head }: Link): boolean {
    return this.members.has(tail) && this.members.has(head);
  }

  /** Whether a vertex is a member, or a bend in an edge between members. */
  covers(vertex: Vertex): boolean {
    if (!vertex.isVirtual) return this.members.has(vertex);
    const { incoming, outgoing } = vertex;
    return incoming.length === 1 && outgoing.length === 1 && this.holds(outgoing[0].root);
  }
}
