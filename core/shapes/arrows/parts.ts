/**
 * What the shapes of arrowheads have in common. A part starts at `tip`, next to the node or the part
 * before, and runs along `shaft` towards the edge. It backs off so that its stroke just touches.
 */

import { type Point, scaled, unit } from "../../math/geometry.ts";
import type { ArrowPart, Figure } from "../../model/drawn/shape.ts";

/** The edge's `arrowsize` and `penwidth`. */
export interface ArrowPen {
  readonly scale: number;
  readonly width: number;
}

export interface Outline {
  readonly figures: readonly Figure[];
  /** Where the stroke ends, and the next part starts. */
  readonly end: Point;
}

export type Draw<T = Outline> = (tip: Point, shaft: Point, part: ArrowPart, pen: ArrowPen) => T;

export interface PartRule {
  /** In standard arrow lengths. */
  readonly length: number;
  readonly draw: Draw;
  /** How much of the edge the part replaces, given its length before stroking. */
  readonly reach: (length: number, part: ArrowPart, pen: ArrowPen) => number;
}

/** Half the pen's width, along the shaft. */
export function halfStroke(shaft: Point, pen: ArrowPen): Point {
  return scaled(unit(shaft), pen.width / 2);
}
