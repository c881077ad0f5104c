/** Node shapes, ports and arrowheads, sized and ready to place. */

import type { Box, Point, Size } from "../math/geometry.ts";

interface ShapeFrame {
  /** The name that writers print. */
  readonly name: string;
  /** The node's size in the picture's frame. In inches, since results depend on the rounding. */
  readonly inches: Size;
}

export interface PolygonShape extends ShapeFrame {
  readonly kind: "polygon";
}

export interface PointShape extends ShapeFrame {
  readonly kind: "point";
}

export interface RecordShape extends ShapeFrame {
  readonly kind: "record";
}

export type Shape = PolygonShape | PointShape | RecordShape;

/** Sides of a box, as bits: a corner is two of them. */
export const Side = { none: 0, bottom: 1, right: 2, top: 4, left: 8 } as const;

/** Where an edge meets a node. In the rank frame, unless a field says otherwise. */
export interface Port {
  /** What the edge aims at, from the node's centre. */
  readonly offset: Point;
  /** The direction in which the edge must leave the node, in radians, if it is constrained. */
  readonly angle: number | undefined;
  /** The field or cell that the edge is clipped to, from the centre, in the picture's frame. */
  readonly box: Readonly<Box> | undefined;
  /** Whether the edge has a port at this end at all. */
  readonly defined: boolean;
  /** Whether the edge is cut off at the outline of the node or of `box`. */
  readonly clip: boolean;
  /** Whether the side is left to be chosen once the other end's position is known. */
  readonly dynamic: boolean;
  /** The port's place around the node, from 0 to 255, for counting crossings. */
  readonly order: number;
  /** The {@link Side} bits of the node's sides that the port lies on. */
  readonly sides: number;
  /** The name that `\E` prints. */
  readonly name: string;
}

/** The port of an edge that names none, and of a virtual node. */
export const CENTER_PORT: Port = {
  offset: { x: 0, y: 0 },
  angle: undefined,
  box: undefined,
  defined: false,
  clip: true,
  dynamic: false,
  order: 0,
  sides: Side.none,
  name: "",
};

/** One to four shapes in a row at an end of an edge. */
export interface Arrow {
  readonly parts: readonly unknown[];
}
