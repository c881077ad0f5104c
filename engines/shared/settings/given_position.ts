/** `pos` and `pin`: where the source puts a node, for the engines that start from there. */

import { POINTS_PER_INCH } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import type { SourceNode } from "../../../core/model/source/source_graph.ts";
import { scanNumbers } from "../../../core/model/values/scan.ts";

/** Positions are divided by the scale, and products of several must stay finite. */
const SMALLEST_SCALE = 1e-12;

export interface Position {
  /** In inches, x and y first. */
  readonly coordinates: number[];
  readonly pinned: boolean;
}

/** The units per inch of given positions. */
export function readInputScale(attributes: Attributes, { inputScale }: Context): number {
  const scale = inputScale || attributes.number("inputscale", 1, 0) || POINTS_PER_INCH;
  return Math.max(scale, SMALLEST_SCALE);
}

/** Whether a node's `pos` is more than a start. */
export function isPinnedInSource(attributes: Attributes): boolean {
  const text = attributes.text("pos");
  return text.includes("!") || text !== "" && attributes.flag("pin");
}

/** Reads from two up to `count` coordinates. The caller's `positions` win. */
export function readGivenPosition(
  { attributes, givenName }: SourceNode,
  count: number,
  inputScale: number,
  { warn, pins }: Context,
): Position | undefined {
  const pin = pins?.get(givenName);
  if (pin) return { coordinates: [pin.x / POINTS_PER_INCH, pin.y / POINTS_PER_INCH], pinned: true };
  const text = attributes.text("pos");
  if (!text) return undefined;
  const { values, rest } = scanNumbers(text, count);
  if (values.length < 2) {
    const cause = `pos "${text}" of node "${givenName}" is ignored; it needs two numbers`;
    return void warn("attribute", cause, attributes.place("pos"));
  }
  return {
    coordinates: values.map((value) => value / inputScale),
    pinned: rest[0] === "!" || attributes.flag("pin"),
  };
}
