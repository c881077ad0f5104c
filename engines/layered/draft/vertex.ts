import type { DrawnLabel, DrawnNode } from "../../../core/model/drawn/drawing.ts";
import type { Cluster } from "./cluster.ts";
import type { Link } from "./elements.ts";

/**
 * - `node`: a node of the graph.
 * - `filler`: holds a cluster's place on a rank where it has nothing, and counts as a node.
 * - `bend`: where an edge crosses a rank, or where its label sits.
 * - `spine`: stands for a cluster on one rank until the cluster is expanded.
 */
export type VertexKind = "node" | "filler" | "bend" | "spine";

export type NodeVertex = Vertex & { readonly node: DrawnNode };

/** Something that has a place on a rank. Sizes and positions are in the rank frame. */
export class Vertex {
  readonly isVirtual: boolean;
  /** Its place on the rank, from the left. */
  order = 0;
  x = 0;
  y = 0;
  leftWidth = 1;
  rightWidth = 1;
  /** The room kept to its right when it was placed: `rightWidth` and its loops. */
  reach = 1;
  height = 1;
  /** Links to the ranks above and below. */
  incoming: Link[] = [];
  outgoing: Link[] = [];
  /** Links within the rank. */
  readonly flatIncoming: Link[] = [];
  readonly flatOutgoing: Link[] = [];
  /** Edges from here that constrain nothing: loops, and those that another link stands for. */
  readonly passengers: Link[] = [];
  /** While ordering, the collapsed cluster that it is in; afterwards, the innermost one. */
  cluster: Cluster | undefined = undefined;
  /** The edge label that a bend keeps room for. */
  label: DrawnLabel | undefined = undefined;
  /** The flat link whose label that is. Such a bend has a link down to each of its ends. */
  flatLink: Link | undefined = undefined;

  constructor(
    readonly id: number,
    readonly kind: VertexKind,
    readonly rank: number,
    readonly node?: DrawnNode,
  ) {
    this.isVirtual = kind === "bend" || kind === "spine";
  }

  /** Whether concentrated edges meet here. */
  get isJunction(): boolean {
    return this.isVirtual && (this.incoming.length > 1 || this.outgoing.length > 1);
  }
}
