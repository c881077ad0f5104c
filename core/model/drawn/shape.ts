/** Node shapes, ports and arrowheads, sized and ready to place. */

import type { Box, Point, Size } from "../../math/geometry.ts";
import type { Label } from "./label.ts";

interface ShapeFrame {
  /** The name that writers print. */
  readonly name: string;
  /** The node's size in the picture's frame. In inches, since results depend on the rounding. */
  readonly inches: Size;
}

/** Corners from the node's centre, anticlockwise. An ellipse has two: lower left, upper right. */
export type Ring = readonly Point[];

interface RingedShape extends ShapeFrame {
  /** How many rings are stroked. */
  readonly peripheries: number;
  /** Innermost first. A shape without peripheries still has one ring, for its fill. */
  readonly rings: readonly Ring[];
  /** The outer edge of the outermost stroke, where edges end. */
  readonly outline: Ring;
  /** As `inches`, with the stroke included. */
  readonly outlineInches: Size;
}

/** What a shape's name stands for. */
export interface PolygonForm {
  /** 1 for an ellipse; 0 leaves the sides, skew and distortion to the node's attributes. */
  readonly sides: number;
  readonly peripheries?: number;
  readonly regular?: boolean;
  /** In degrees. */
  readonly orientation?: number;
  readonly distortion?: number;
  readonly skew?: number;
  /** Whether the corners are always cut by diagonals. */
  readonly diagonals?: boolean;
  /** Whether compass points lie on the node's box, rather than where a ray leaves its outline. */
  readonly boxPorts?: boolean;
}

/** A polygon or an ellipse, or a symbol that is drawn within one. */
export interface PolygonShape extends RingedShape {
  readonly kind: "polygon";
  readonly form: PolygonForm;
  /** Whether the node is as wide as it is high, by its form or its attributes. */
  readonly regular: boolean;
  /** Whether the rings are upright rectangles. */
  readonly rectangular: boolean;
  /** Whether the label may overflow the rings, which are then smaller than the node. */
  readonly fixedShape: boolean;
  /** The name of the image that is drawn in the innermost ring. */
  readonly image: string | undefined;
}

export interface PointShape extends RingedShape {
  readonly kind: "point";
}

/** A part of a record: either a label, or a row or column of further fields. */
export interface RecordField {
  /** From the node's centre, in the picture's frame. */
  readonly box: Readonly<Box>;
  /** The {@link Side} bits of the record's sides that the field lies on. */
  readonly sides: number;
  readonly port: string | undefined;
  readonly label: Label | undefined;
  readonly fields: readonly RecordField[];
  /** Whether `fields` run from left to right, rather than downwards. */
  readonly horizontal: boolean;
}

export interface RecordShape extends ShapeFrame {
  readonly kind: "record";
  readonly root: RecordField;
  readonly penWidth: number;
}

export type Shape = PolygonShape | PointShape | RecordShape;

/** Sides of a box, as bits: a corner is two of them. */
export const Side = { none: 0, bottom: 1, right: 2, top: 4, left: 8, all: 15 } as const;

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

export type ArrowShape = "normal" | "crow" | "tee" | "box" | "diamond" | "dot" | "curve" | "gap";

export interface ArrowPart {
  readonly shape: ArrowShape;
  /** Turns `normal` into `inv`, `crow` into `vee` and `curve` into `icurve`. */
  readonly inverted: boolean;
  readonly open: boolean;
  /** Whether only the half on that side of the edge is drawn. */
  readonly left: boolean;
  readonly right: boolean;
}

/** One to four shapes in a row at an end of an edge, starting at the node. */
export interface Arrow {
  readonly parts: readonly ArrowPart[];
}

/** One stroke of a shape or an arrowhead. An ellipse's points are two corners of its box. */
export interface Figure {
  readonly kind: "polygon" | "polyline" | "bezier" | "ellipse";
  readonly points: readonly Point[];
  /** Whether it takes the fill of what it belongs to. */
  readonly filled: boolean;
}
