/**
 * The rows of the picture, in which everything that takes room has a slot: nodes, the places where
 * edges pass, labels and the sides of clusters. Between two rows there is nothing but edges, so what
 * keeps to its slot cannot collide. Sizes are in the rank frame.
 */

import { type Box, box, growToBox, type Point } from "../../../core/math/geometry.ts";
import type { DrawnEdge } from "../../../core/model/drawn/drawing.ts";
import type { Port } from "../../../core/model/drawn/shape.ts";
import type { Cluster, CompoundGraph, Edge, Node } from "../graph.ts";
import type { Tag } from "./tags.ts";

export interface Grid {
  readonly graph: CompoundGraph;
  readonly sideways: boolean;
  readonly manner: Manner;
  /** From the top: one for each rank, and one for the labels between two ranks if they have any. */
  readonly rows: readonly Row[];
  readonly slotCount: number;
  /** By cluster index: its first and its last row. */
  readonly spans: readonly (readonly [Row, Row])[];
  readonly strands: readonly Strand[];
  readonly flats: readonly Flat[];
}

/** How edges leave their nodes. Right angles need more room there than curves. */
export interface Manner {
  readonly isSquare: boolean;
  readonly stub: number;
  readonly laneGap: number;
}

export interface Row {
  readonly index: number;
  readonly holdsLabels: boolean;
  /** From left to right. The first and the last are the sides of the whole graph. */
  readonly slots: Slot[];
}

/**
 * - `node`: a node, with its loops and its external label. Or an anchor of a flat edge.
 * - `anchor`: where an edge meets the top or the bottom of a cluster. It takes no room in the row.
 * - `bend`: where an edge passes. In a row of labels it may carry the edge's label.
 * - `left`, `right`: a side of `cluster`.
 * - `tags`: the room for the labels of flat edges.
 */
export type SlotKind = "node" | "anchor" | "bend" | "left" | "right" | "tags";

export class Slot {
  /** Its place in the row. */
  order = 0;
  /** The room that it takes, from its centre. */
  readonly room: Box = box(0, 0, 0, 0);
  /** What edges must go round, from its centre. For a node, the first is the node itself. */
  readonly obstacles: Obstacle[] = [];
  /** The edges that end here. */
  readonly ends: End[] = [];
  /** The label that a bend carries, and on which side. */
  tag: Tag | undefined = undefined;
  tagSide: -1 | 1 = 1;
  /** Under `concentrate`: whether a bend is at the same place as the one before it. */
  isJoined = false;
  /** A node's loops, and the labels that stand round it. */
  readonly loops: Loop[] = [];
  readonly satellites: { readonly tag: Tag; readonly center: Point }[] = [];

  constructor(
    readonly id: number,
    readonly kind: SlotKind,
    readonly row: Row,
    readonly cluster: Cluster,
    readonly node: Node | undefined,
  ) {}
}

/** A box with its corners cut off, which can stand for an ellipse or a diamond as well. */
export interface Obstacle {
  readonly box: Box;
  /** The share of each side that is left: 1 for a box, and 0 for a diamond. */
  readonly squareness: number;
}

/** One end of an edge. */
export interface End {
  readonly slot: Slot;
  /** The next slot along the edge. */
  readonly next: Slot;
  /** Whether the edge leaves upwards (1), downwards (-1), or straight along the row (0). */
  readonly heading: -1 | 0 | 1;
  readonly isVisible: boolean;
  /** With its side settled. */
  port: Port;
  /**
   * The way from the port to where the edge is free to head off, from the slot's centre. It is empty
   * if the edge has no port, and routing then chooses where to meet the node.
   */
  lead: readonly Point[];
  /** How many edges go from the same slot to the same row on its left, and on its right. */
  beside: readonly [left: number, right: number];
  /** The ends that go from the same slot to the same next one, this one included. */
  twins: readonly End[];
  /** `sametail` or `samehead`. */
  readonly sharedPort: string;
}

/** An edge between two rows, with a slot on each row from one to the other. */
export interface Strand {
  readonly edge: Edge;
  readonly slots: readonly Slot[];
  readonly upper: End;
  readonly lower: End;
}

/** An edge within a row: straight between neighbours, and otherwise an arch. */
export interface Flat {
  readonly edge: Edge;
  readonly left: End;
  readonly right: End;
  readonly tag: Tag | undefined;
  /** The column that its label is in. */
  readonly tagSlot: Slot | undefined;
  /** How far above the row's centre line its middle part runs. */
  level: number;
}

export interface Loop {
  readonly edge: DrawnEdge;
  /** From tail to head, and from the node's centre. */
  readonly points: readonly Point[];
  readonly tailPort: Port;
  readonly headPort: Port;
}

export function isSide({ kind }: Slot): boolean {
  return kind === "left" || kind === "right";
}

/** Adds something that edges must go round, and that neighbours must make room for. */
export function occupy(slot: Slot, area: Box, squareness = 1): void {
  slot.obstacles.push({ box: area, squareness });
  growToBox(slot.room, area);
}
