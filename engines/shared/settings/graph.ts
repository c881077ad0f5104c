/** Graph attributes that more than one engine reads. */

import { wholePoints } from "../../../core/math/rounding.ts";
import type { Warn } from "../../../core/model/diagnostics.ts";
import type { EdgeStyle } from "../../../core/model/drawn/drawing.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import { leadingNumber, truthValue } from "../../../core/model/values/scan.ts";

const EDGE_STYLES: readonly EdgeStyle[] = [
  "none",
  "line",
  "polyline",
  "curved",
  "ortho",
  "spline",
  "compound",
];

export function readEdgeStyle(
  { attributes }: SourceGraph,
  usual: EdgeStyle,
  warn: Warn,
): EdgeStyle {
  const text = attributes.get("splines");
  if (text === undefined) return usual;
  if (text === "") return "none";
  const curves = /^\d/.test(text) ? !text.startsWith("0") : truthValue(text);
  if (curves !== undefined) return curves ? "spline" : "line";
  const style = EDGE_STYLES.find((name) => name === text.toLowerCase());
  if (style) return style;
  const cause = `unknown splines value "${text}"; use one of ${EDGE_STYLES.join(", ")}`;
  warn("attribute", cause, attributes.place("splines"));
  return usual;
}

/**
 * The seed in `start`, for an engine that only starts at random. Graphviz also seeds from the clock
 * for values that it does not know.
 */
export function readSeed(attributes: Attributes, engine: string, warn: Warn): number | undefined {
  const text = attributes.text("start");
  const digits = /^(?:random)?(\d+)/.exec(text);
  if (digits) return Number(digits[1]);
  if (text.startsWith("random")) return Math.floor(Date.now() / 1000);
  if (text) warn("attribute", `${engine} only supports start=random`, attributes.place("start"));
  return undefined;
}

export interface Separation {
  /** In whole points. */
  readonly nodes: number;
  readonly ranks: number;
  /** Whether the centres of ranks are evenly spaced. */
  readonly equalRanks: boolean;
}

export function readSeparation({ attributes }: SourceGraph): Separation {
  const nodes = attributes.number("nodesep", 0.25, 0.02);
  const text = attributes.get("ranksep");
  // In Graphviz, a blank value, as when only a subgraph sets `ranksep`, gives the node separation.
  const ranks = text?.trim() === "" ? nodes : Math.max(leadingNumber(text ?? "") ?? 0.5, 0.02);
  return {
    nodes: wholePoints(nodes),
    ranks: wholePoints(ranks),
    equalRanks: text?.includes("equally") ?? false,
  };
}
