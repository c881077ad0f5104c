/**
 * Every place where a phase can be made to repeat an accident of Graphviz: something that its code
 * does although its authors cannot have meant it, and that shows in its pictures. A phase that is
 * given none does what was meant. `engines/dot/accidents.ts` supplies them all.
 */

import type { Point } from "../../core/math/geometry.ts";
import type { DrawnEdge } from "../../core/model/drawn/drawing.ts";
import type { Arrow } from "../../core/model/drawn/shape.ts";
import type { Simplex } from "../shared/simplex/mod.ts";
import type { LayeredGraph, Link, NodeVertex, Vertex } from "./graph.ts";
import type { Heights } from "./position/heights.ts";
import type { Group } from "./problem.ts";

export type Accidents = Partial<
  RankingAccidents & OrderingAccidents & PositioningAccidents & RoutingAccidents
>;

export interface RankingAccidents {
  /** Subgraphs that are ranked after the root's own, as if they were more of them. */
  readonly extraGroups: readonly Group[];
  /** Global ranking treats the root's `min` and `max` sets as `same`. */
  readonly ignoresRootExtremes: boolean;
  /** After global ranking reverses an edge, that edge's head serves as the next edge's tail. */
  readonly keepsReversedTail: boolean;
  /** Told of each solved network. `roles` has a node's index for each variable that is a node. */
  noteSolver(roles: readonly (number | string)[], solver: Simplex | undefined): void;
}

export interface OrderingAccidents {
  /** Replaces the test of whether two links have the same ports. */
  haveSamePorts(link: Link, other: Link): boolean;
  /** An edge that joins a parallel one when its cluster is expanded adds no weight to it. */
  readonly dropsJoinedWeight: boolean;
  /** The first order of a component comes from a scan of its vertices in reverse. */
  readonly scansBackwards: boolean;
  /** `ordering` gives up on a node at the first two neighbours that already have a flat link. */
  readonly stopsAtLinkedPair: boolean;
  /** A change to a rank does not always clear the cached count of crossings above it. */
  readonly keepsStaleCounts: boolean;
  /** A swap on a cluster's last rank ignores the crossings below that rank. */
  readonly ignoresRankBelow: boolean;
  /** Replaces vertex ids as the keys under which flat links are remembered. */
  flatKeys(): FlatKeys;
}

export interface FlatKeys {
  of(vertex: Vertex): number;
  /** Called with the vertices of a rank before their flat links are recorded. */
  renumber(row: readonly Vertex[]): void;
}

export interface PositioningAccidents {
  /** Replaces the measuring of `final`, which is `ordered` with bends merged and labels added. */
  measureHeights(ordered: LayeredGraph, final: LayeredGraph): Heights;
  /** A group of flat labels is sorted only if some pair in it is in the right order already. */
  readonly skipsReversedLabels: boolean;
  /** A flat label is held beside its left end, rather than beside that end's loops. */
  readonly labelsIgnoreLoops: boolean;
  /** Replaces the test of whether a vertex, whose x is given, is on a rank below `rank`. */
  isBelow(x: number, rank: number): boolean;
}

export interface RoutingAccidents {
  /** Replaces a layer as the list in which a route finds its neighbours by their `order`. */
  obstaclesIn(layer: readonly Vertex[]): readonly Vertex[];
  /** Curves bow away from the centre of the nodes' box, and not of the box as routes grow it. */
  readonly freezesCurveFrame: boolean;
  /** Under `splines=curved`: whether a node's loops are bowed like other edges. */
  bowsLoops(vertex: NodeVertex): boolean;
  /** Replaces a node's outline, for clipping a route or for finding a shared port. */
  distortOutline(outline: Outline, use: "clipping" | "sharing"): Outline["isInside"];
  /** When links are bundled by their ports, a backward edge with a chain is not reversed first. */
  readonly comparesPortsUnreversed: boolean;
  /** A long parallel edge is clipped at its head, even where its port there says not to. */
  readonly clipsParallelHeads: boolean;
  /** The labels of flat edges and loops are measured upright, even in a turned picture. */
  readonly measuresLabelsUpright: boolean;
  /** The bounds grow around a head label that has no place yet, and so is at the origin. */
  readonly boundsUnplacedLabel: boolean;
  /** The bounds do not grow around the labels that are stacked between two neighbours. */
  readonly boundsMissStackedLabels: boolean;
  /** Replaces the arrowheads at the two ends of a route that runs against its edge. */
  backwardArrows(edge: DrawnEdge, ends: readonly Vertex[], right: Arrows): Arrows;
  /** Chooses between a flat label's own bend and the start of its link's representative. */
  chooseLabelBend(link: Link, own: Vertex, usual: Vertex): Vertex;
}

export interface Outline {
  readonly vertex: NodeVertex;
  /** How far the node reaches to the right with its loops. */
  readonly rightExtent: number;
  /** For points relative to the centre. */
  readonly isInside: (point: Point) => boolean;
}

export type Arrows = readonly (Arrow | undefined)[];
