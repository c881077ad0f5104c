/**
 * The layered graph: vertices in order on their ranks, and links that each span one rank or none.
 * It is what ordering returns, and it has no coordinates. These types are read-only; the steps that
 * build or edit a graph work on a `Draft`. Sizes are in the rank frame.
 */

import type { DrawnLabel, DrawnNode, Title } from "../../core/model/drawn/drawing.ts";
import type { Port } from "../../core/model/drawn/shape.ts";
import type { Meter } from "../../core/model/meter.ts";
import type { Group, Problem, ProblemEdge } from "./problem.ts";
import type { Ranking } from "./rank/ranking.ts";

export interface LayeredGraph {
  readonly problem: Problem;
  readonly ranking: Ranking;
  /** Whether the picture will be turned so that ranks run across the page. */
  readonly sideways: boolean;
  readonly meter: Meter;
  /** The whole graph, as the outermost cluster. */
  readonly root: Cluster;
  /** The vertices of the problem's nodes, by index, which is also their id. */
  readonly nodes: readonly NodeVertex[];
  /** One more than the highest vertex id. */
  readonly vertexCount: number;
  /** Every vertex that is on a rank, in the order by which positioning breaks ties. */
  vertices(): readonly Vertex[];
  /** A rank's vertices from left to right. The ranks just outside the graph are empty. */
  layer(rank: number): readonly Vertex[];
  /** The layers in use, from the top. */
  layers(): readonly (readonly Vertex[])[];
  /** Every cluster but the root, each before those inside it. */
  clusters(): readonly Cluster[];
  /** The root and every cluster, each after those inside it. */
  clustersInsideOut(): readonly Cluster[];
  span(cluster: Cluster, rank: number): Span;
  verticesIn(cluster: Cluster, rank: number): readonly Vertex[];
  /** The edges from one node to another. */
  edgesBetween(tail: Vertex, head: Vertex): Iterable<EdgeLink>;
  /** The edges from a node, and then those to it that are not loops. */
  edgesAt(vertex: Vertex): readonly EdgeLink[];
  /** The edges between members of a cluster. */
  edgesIn(cluster: Cluster): readonly EdgeLink[];
}

/**
 * - `node`: a node of the graph.
 * - `filler`: holds a cluster's place on a rank where it has nothing, and counts as a node.
 * - `bend`: the paper's virtual node. An edge crosses the rank here, or has its label here.
 * - `placeholder`: stands for a collapsed cluster on one rank. None is left after ordering.
 */
export type VertexKind = "node" | "filler" | "bend" | "placeholder";

export interface Vertex {
  readonly id: number;
  readonly kind: VertexKind;
  /** Whether it is a bend or a placeholder. */
  readonly isVirtual: boolean;
  /** Whether it is a bend at which concentrated edges meet. */
  readonly isJunction: boolean;
  readonly node: DrawnNode | undefined;
  readonly rank: number;
  /** Its place on the rank, from the left. */
  readonly order: number;
  readonly leftWidth: number;
  readonly rightWidth: number;
  readonly height: number;
  /** Links to the ranks above and below. */
  readonly incoming: readonly Link[];
  readonly outgoing: readonly Link[];
  /** Links within the rank. */
  readonly flatIncoming: readonly Link[];
  readonly flatOutgoing: readonly Link[];
  readonly loops: readonly Link[];
  /** Links from here that have a representative with the same ends, and are drawn beside it. */
  readonly parallels: readonly Link[];
  /** The innermost cluster that holds it. */
  readonly cluster: Cluster | undefined;
  /** The edge label that a bend keeps room for. */
  readonly label: DrawnLabel | undefined;
  /** If that label is a flat link's: the link. Such a bend is tied to both of the link's ends. */
  readonly flatLink: Link | undefined;
}

export type NodeVertex = Vertex & { readonly node: DrawnNode };

/**
 * - `edge`: an edge of the graph, between its own ends. It is in its vertices' lists only if flat.
 * - `absorbed`: an edge that `concentrate` draws as part of a parallel one.
 * - `segment`: part of an edge's chain, from one rank to the next; or a flat link's reverse.
 * - `bridge`: a segment that was made while one end of its edge was in a collapsed cluster.
 * - `order`: is not drawn. It keeps two vertices in order, or a flat label between its edge's ends.
 */
export type LinkKind = "edge" | "absorbed" | "segment" | "bridge" | "order";

export interface Link {
  readonly kind: LinkKind;
  readonly tail: Vertex;
  readonly head: Vertex;
  readonly isFlat: boolean;
  readonly weight: number;
  /** What it costs to cross. */
  readonly penalty: number;
  readonly minimumLength: number;
  /** How many edges it stands for. */
  readonly count: number;
  readonly tailPort: Port;
  readonly headPort: Port;
  readonly label: DrawnLabel | undefined;
  /** The creation order of its edge, counted from 1. */
  readonly sequence: number;
  /** Set for the kinds `edge` and `absorbed`. */
  readonly edge: ProblemEdge | undefined;
  /** The link that this one was made from. */
  readonly origin: Link | undefined;
  /** Where following `origin` ends: at an edge, or at an order link. */
  readonly original: Link;
  /** The link that stands for this one: the start of its chain, or what it was merged into. */
  readonly representative: Link | undefined;
  /** Where following `representative` ends. */
  readonly lastRepresentative: Link;
  /** Whether it also draws an absorbed edge that runs the other way. */
  readonly absorbsOpposite: boolean;
}

export type EdgeLink = Link & { readonly edge: ProblemEdge };

export type End = "tail" | "head";

export interface Cluster {
  /** Its place in `clustersInsideOut`, which is the same in every copy of the graph. */
  readonly index: number;
  readonly group: Group;
  readonly clusters: readonly Cluster[];
  /** Its nodes in creation order, then its fillers. Those of inner clusters are included. */
  readonly members: ReadonlySet<Vertex>;
  readonly minRank: number;
  readonly maxRank: number;
  /** Where it lies on each rank. Read it through `LayeredGraph.span`. */
  readonly spans: ReadonlyMap<number, Span>;
  readonly title: Title | undefined;
  readonly margin: number;
}

/** A run of places on a rank. */
export interface Span {
  readonly start: number;
  readonly count: number;
}

/** Orders ports by position, those that are not defined first. */
export function comparePorts(a: Port, b: Port): number {
  if (!a.defined || !b.defined) return Number(a.defined) - Number(b.defined);
  return a.offset.x - b.offset.x || a.offset.y - b.offset.y;
}
