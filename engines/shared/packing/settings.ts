/** The attributes `pack` and `packmode`. */

import type { Attributes } from "../../../core/model/source/attributes.ts";
import { leadingInteger } from "../../../core/model/values/scan.ts";

/**
 * What may not overlap: nodes and edges (`node`), those and the outermost clusters (`cluster`), or
 * bounding boxes (`graph`, and `array` for a table of them). Graphviz accepts `aspect`, and then
 * moves nothing.
 */
export type PackMode = "node" | "cluster" | "graph" | "array" | "aspect";

export interface Packing {
  readonly mode: PackMode;
  /** In whole points. */
  readonly margin: number;
  /** The letters after `array_`. */
  readonly flags: string;
  /** The number after `array`: how many cells a row or column has, or 0 for a square. */
  readonly lineLength: number;
}

const USUAL_MARGIN = 8;

export function readPacking(
  attributes: Attributes,
  usualMode: PackMode,
  usualMargin = USUAL_MARGIN,
): Packing {
  const [, flags = "", rest = ""] = /^array(?:_([ciutblr]*))?(.*)/s
    .exec(attributes.text("packmode")) ?? [];
  return {
    mode: readMode(attributes) ?? usualMode,
    margin: readMargin(attributes) ?? usualMargin,
    flags,
    lineLength: Math.max(leadingInteger(rest) ?? 0, 0),
  };
}

/** Whether the graph turns packing on, for the engines in which it is optional. */
export function asksForPacking(attributes: Attributes): boolean {
  return readMode(attributes) !== undefined || readMargin(attributes) !== undefined ||
    /^t/i.test(attributes.text("pack"));
}

function readMode(attributes: Attributes): PackMode | undefined {
  const text = attributes.text("packmode");
  if (text === "node" || text === "cluster" || text === "graph") return text;
  return text.startsWith("array") ? "array" : text.startsWith("aspect") ? "aspect" : undefined;
}

function readMargin(attributes: Attributes): number | undefined {
  const margin = attributes.integer("pack", -1);
  return margin >= 0 ? margin : undefined;
}
