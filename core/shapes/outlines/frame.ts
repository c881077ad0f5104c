import { midpoint, type Point } from "../../math/geometry.ts";
import type { Figure } from "../../model/drawn/shape.ts";
import { type InsetSide, insetSides } from "./corners.ts";

/** The four-cornered ring that a symbol is drawn in. The names hold unless the node is turned. */
export interface Frame {
  readonly topRight: Point;
  readonly topLeft: Point;
  readonly bottomLeft: Point;
  readonly bottomRight: Point;
  /** Anticlockwise, so the top starts on the right. */
  readonly top: InsetSide;
  readonly left: InsetSide;
  readonly bottom: InsetSide;
  readonly right: InsetSide;
  readonly center: Point;
  readonly width: number;
  /** The inset of a corner along each axis: the unit of details that do not grow with the node. */
  readonly unit: Point;
}

export type DrawSymbol = (frame: Frame) => Figure[];

export function frameOf(ring: readonly Point[], insetDivisor: number): Frame {
  const [topRight, topLeft, bottomLeft, bottomRight] = ring;
  const [top, left, bottom, right] = insetSides(ring, insetDivisor);
  return {
    topRight,
    topLeft,
    bottomLeft,
    bottomRight,
    top,
    left,
    bottom,
    right,
    center: { x: midpoint(topRight, topLeft).x, y: midpoint(topLeft, bottomLeft).y },
    width: topRight.x - topLeft.x,
    unit: { x: top.end.x - topLeft.x, y: topLeft.y - left.start.y },
  };
}
