/** The length, outline and bounds of a whole arrowhead. Matches Graphviz's arrows.c. */

import { add, boundsOf, type Box, type Point, scaled, subtract } from "../../math/geometry.ts";
import { hypot } from "../../math/hypot.ts";
import type { DrawnArrow } from "../../model/drawn/drawing.ts";
import type { Arrow, ArrowShape, Figure } from "../../model/drawn/shape.ts";
import type { Attributes } from "../../model/source/attributes.ts";
import { BOX, CURVE, DOT, GAP, TEE } from "./blunt_parts.ts";
import type { ArrowPen, PartRule } from "./parts.ts";
import { CROW, DIAMOND, TRIANGLE } from "./pointed_parts.ts";

const PART_RULES: Readonly<Record<ArrowShape, PartRule>> = {
  normal: TRIANGLE,
  crow: CROW,
  diamond: DIAMOND,
  tee: TEE,
  box: BOX,
  dot: DOT,
  curve: CURVE,
  gap: GAP,
};

const STANDARD_LENGTH = 10;
/** Gives a direction to an arrowhead whose two ends coincide. */
const NUDGE = 0.0001;

export function readArrowPen(edge: Attributes): ArrowPen {
  return { scale: edge.number("arrowsize", 1, 0), width: edge.number("penwidth", 1, 0) };
}

/** How much of an edge the arrowhead replaces. */
export function arrowLength({ parts }: Arrow, pen: ArrowPen): number {
  if (pen.scale === 0) return 0;
  let total = 0;
  for (const part of parts) {
    const { length, reach } = PART_RULES[part.shape];
    total += reach(length * pen.scale * STANDARD_LENGTH, part, pen);
  }
  return total;
}

/** The strokes of an arrowhead whose spline ends at `base`, starting at the node. */
export function arrowOutline({ arrow, tip }: DrawnArrow, base: Point, pen: ArrowPen): Figure[] {
  const shaft = shaftBetween(tip, base, STANDARD_LENGTH);
  const outline: Figure[] = [];
  let start = tip;
  for (const part of arrow.parts) {
    const { length, draw } = PART_RULES[part.shape];
    const { figures, end } = draw(start, scaled(shaft, length * pen.scale), part, pen);
    outline.push(...figures);
    start = end;
  }
  return outline;
}

/** Graphviz's rough bounds of an arrowhead: those of one standard part, whatever its shape. */
export function arrowBounds(tip: Point, base: Point, scale: number): Box {
  const shaft = shaftBetween(tip, base, STANDARD_LENGTH * scale);
  const wing = { x: shaft.y / 2, y: shaft.x / 2 };
  const front = [subtract(tip, wing), add(tip, wing)];
  return boundsOf([...front, ...front.map((corner) => add(corner, shaft))]);
}

function shaftBetween(tip: Point, base: Point, length: number): Point {
  const { x, y } = subtract(base, tip);
  const nudged = { x: x + (x >= 0 ? NUDGE : -NUDGE), y: y + (y >= 0 ? NUDGE : -NUDGE) };
  return scaled(nudged, length / (hypot(x, y) + NUDGE));
}
