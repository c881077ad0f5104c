/** The attributes that every kind of node is sized by. */

import { POINTS_PER_INCH, type Size } from "../../math/geometry.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { Attributes } from "../../model/source/attributes.ts";
import type { SourceNode } from "../../model/source/source_graph.ts";
import { scanNumbers } from "../../model/values/scan.ts";
import type { Sizing } from "../sizing.ts";

const DEFAULT_INCHES: Size = { width: 0.75, height: 0.5 };
const DEFAULT_MARGINS: Size = { width: 16, height: 8 };

/** The `width` and `height` attributes, in inches. */
export function requestedInches(attributes: Attributes, fallback = DEFAULT_INCHES): Size {
  return {
    width: attributes.number("width", fallback.width, 0.01),
    height: attributes.number("height", fallback.height, 0.02),
  };
}

export function readPenWidth(attributes: Attributes): number {
  return attributes.number("penwidth", 1, 0);
}

/** Refuses a node of so many rings and sides before their corners are made. */
export function readPeripheries(
  { attributes, place }: SourceNode,
  sides: number,
  fallback: number,
  { context }: Sizing,
): number {
  const peripheries = attributes.integer("peripheries", fallback, 0);
  const corners = Math.max(sides, 2) * Math.max(peripheries, 1);
  enforceLimit(context.limits, "vertices", corners, "corners on a node", place);
  return peripheries;
}

/** A label's size with the `margin` attribute, raised to `least`, on all sides. */
export function withMargins(label: Size, attributes: Attributes, least: number): Size {
  if (label.width <= 0 && label.height <= 0) return label;
  const text = attributes.get("margin");
  const [x, y = x] = text ? scanNumbers(text, 2).values : [];
  const margins = x === undefined ? DEFAULT_MARGINS : {
    width: 2 * (Math.max(x, least) * POINTS_PER_INCH),
    height: 2 * (Math.max(y, least) * POINTS_PER_INCH),
  };
  return { width: label.width + margins.width, height: label.height + margins.height };
}

export function toPoints({ width, height }: Size): Size {
  return { width: width * POINTS_PER_INCH, height: height * POINTS_PER_INCH };
}

export function toInches({ width, height }: Size): Size {
  return { width: width / POINTS_PER_INCH, height: height / POINTS_PER_INCH };
}

export function square(side: number): Size {
  return { width: side, height: side };
}

/** The smallest size that holds both. */
export function covering(a: Size, b: Size): Size {
  return { width: Math.max(a.width, b.width), height: Math.max(a.height, b.height) };
}
