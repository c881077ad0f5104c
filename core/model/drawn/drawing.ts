/** What an engine hands to the writers: every size and position, in points with y pointing up. */

import {
  type Box,
  boxAround,
  ORIGIN,
  type Point,
  POINTS_PER_INCH,
  type Size,
} from "../../math/geometry.ts";
import type {
  SourceEdge,
  SourceEnd,
  SourceGraph,
  SourceNode,
  SourceSubgraph,
} from "../source/source_graph.ts";
import type { Label } from "./label.ts";
import type { RankDirection } from "./rank_direction.ts";
import type { Arrow, Port, Shape } from "./shape.ts";

/** A label that is not at the centre of a node, and so has a position of its own. */
export interface DrawnLabel {
  readonly content: Label;
  center: Point;
  /** A label that found no place is not painted, though some formats print its `center`. */
  placed: boolean;
}

export interface DrawnNode {
  readonly source: SourceEnd;
  readonly shape: Shape;
  readonly label: Label;
  readonly externalLabel: DrawnLabel | undefined;
  center: Point;
  /** Under `dimen=3` or more, the coordinates after x and y. They are printed, never drawn. */
  furtherCoordinates?: readonly number[];
  /** Only where the node is shown otherwise than as its shape. Read it with {@link appearanceOf}. */
  appearance?: Appearance;
}

/** How a node is shown. */
export interface Appearance {
  /** What is painted. */
  readonly shape: Shape;
  /** The room that the node takes, from its centre. */
  readonly box: Readonly<Box>;
}

export function appearanceOf({ appearance, shape }: DrawnNode): Appearance {
  if (appearance) return appearance;
  const { width, height } = shape.inches;
  const size = { width: width * POINTS_PER_INCH, height: height * POINTS_PER_INCH };
  return { shape, box: boxAround(ORIGIN, size) };
}

/** An arrowhead, which runs from the end of its spline to `tip`. */
export interface DrawnArrow {
  readonly arrow: Arrow;
  readonly tip: Point;
}

/** A piecewise cubic Bézier curve of 3n + 1 control points. */
export interface Spline {
  readonly points: readonly Point[];
  readonly startArrow: DrawnArrow | undefined;
  readonly endArrow: DrawnArrow | undefined;
  /** Whether it runs from head to tail in the finished drawing. Formats write it as it runs. */
  readonly headFirst?: boolean;
}

/** The same curves with their points and arrowheads in the opposite order. `headFirst` is kept. */
export function reversedSplines(splines: readonly Spline[]): Spline[] {
  return splines.toReversed().map(({ points, startArrow, endArrow, headFirst }) => (
    { points: points.toReversed(), startArrow: endArrow, endArrow: startArrow, headFirst }
  ));
}

/** An edge's curves in the order from its tail to its head, whichever way they are drawn. */
export function tailToHead(splines: readonly Spline[]): readonly Spline[] {
  if (!splines[0]?.headFirst) return splines;
  return reversedSplines(splines).map((spline) => ({ ...spline, headFirst: false }));
}

export interface DrawnEdge {
  readonly source: SourceEdge;
  /**
   * Where `source.tail.cluster` is set, this is not among the drawing's nodes and is never painted.
   * An engine may give it the cluster's box as its shape, to route to it as to a node. Likewise `head`.
   */
  readonly tail: DrawnNode;
  readonly head: DrawnNode;
  /** Routing may settle a dynamic port, move a shared one, or turn clipping off. */
  tailPort: Port;
  headPort: Port;
  /** The arrowheads that the attributes ask for, with those of an edge that was merged into it. */
  tailArrow: Arrow | undefined;
  headArrow: Arrow | undefined;
  readonly label: DrawnLabel | undefined;
  readonly externalLabel: DrawnLabel | undefined;
  readonly tailLabel: DrawnLabel | undefined;
  readonly headLabel: DrawnLabel | undefined;
  /** Several where edges are concentrated; none for an edge that is merged away or not routed. */
  splines: Spline[];
}

/** The label of a graph or cluster, with the border that it sits at. */
export interface Title extends DrawnLabel {
  readonly edge: "top" | "bottom";
  readonly justification: "left" | "center" | "right";
}

export interface DrawnCluster {
  readonly source: SourceSubgraph;
  box: Box;
  readonly title: Title | undefined;
  readonly clusters: readonly DrawnCluster[];
}

/** The `splines` attribute. */
export type EdgeStyle = "none" | "line" | "polyline" | "curved" | "ortho" | "spline" | "compound";

export interface Drawing {
  readonly graph: SourceGraph;
  box: Box;
  readonly title: Title | undefined;
  /** By `source.index`. */
  readonly nodes: readonly DrawnNode[];
  /** By `source.index`. */
  readonly edges: readonly DrawnEdge[];
  /** The outermost clusters, in the engine's order. */
  clusters: readonly DrawnCluster[];
  /** The direction that the engine used, which is `TB` for all but dot. */
  readonly rankDirection: RankDirection;
  readonly edgeStyle: EdgeStyle;
  /** The engine's name, once it has handed the drawing over. */
  engine?: string;
  /** For the next picture's `Memory`. Only a drawing that follows one has it. */
  debt?: number;
  /** What `ratio=auto` chose in place of the graph's `size`. */
  chosenSize?: Size;
  /** Values that the engine chose where the graph left them open, and that writers print. */
  chosenAttributes?: ChosenAttribute[];
  /** Whether `box` was grown to hold the graph's `_background`. */
  holdsBackground?: boolean;
  /** The caller's `positions`, as the context has them, and the point that they are measured from. */
  pinning?: { readonly origin: Point; readonly pins?: ReadonlyMap<string, Point> };
  /**
   * Subgraphs whose members the engine changed, as writers must list them. dot takes a node out of
   * its second cluster, and gives a cluster every edge between its nodes.
   */
  readonly members: Map<SourceSubgraph, Members>;
}

/** The node that an end of an edge is drawn at, or the box that it meets if it is at a cluster. */
export function drawnEnd({ nodes, edges }: Drawing, end: SourceEnd): DrawnNode {
  if (!end.cluster) return nodes[end.index];
  const leaving = end.outEdges.at(0);
  return leaving ? edges[leaving.index].tail : edges[end.inEdges[0].index].head;
}

export interface ChosenAttribute {
  readonly kind: "graph" | "node";
  readonly owner: SourceGraph | SourceNode;
  readonly name: string;
  readonly text: string;
}

export type Members = Pick<SourceSubgraph, "nodes" | "edges">;
