/** Reads arrowhead names, such as `normal`, `odiamond` and `lteeoldot`. */

import type { Warn } from "../../model/diagnostics.ts";
import type { Arrow, ArrowPart, ArrowShape } from "../../model/drawn/shape.ts";
import type { Attributes } from "../../model/source/attributes.ts";
import type { SourceEdge, SourceGraph } from "../../model/source/source_graph.ts";
import { suggestion } from "../../model/suggest.ts";

const MOST_PARTS = 4;

const NORMAL: Arrow = {
  parts: [{ shape: "normal", inverted: false, open: false, left: false, right: false }],
};

/** `open` and `empty` lose their first letter to the modifiers `o` and `e`. */
const SHAPES: Readonly<Record<string, readonly [ArrowShape, inverted?: boolean]>> = {
  normal: ["normal"],
  mpty: ["normal"],
  inv: ["normal", true],
  invempty: ["normal", true],
  crow: ["crow"],
  vee: ["crow", true],
  pen: ["crow", true],
  tee: ["tee"],
  box: ["box"],
  diamond: ["diamond"],
  dot: ["dot"],
  curve: ["curve"],
  icurve: ["curve", true],
  none: ["gap"],
};

const PART =
  /^(?:invempty|((?:[oerl]|half)*)(normal|mpty|inv|crow|vee|pen|tee|box|diamond|dot|i?curve|none)?)/;

/** The arrowheads that an edge's `dir`, `arrowtail` and `arrowhead` ask for. */
export function readArrows(
  { attributes }: SourceEdge,
  graph: SourceGraph,
  warn: Warn,
): { tail: Arrow | undefined; head: Arrow | undefined } {
  const direction = attributes.get("dir");
  const atTail = direction === "back" || direction === "both";
  const atHead = direction === "forward" || direction === "both" ||
    (graph.directed && direction !== "back" && direction !== "none");
  return {
    tail: atTail ? readArrow(attributes, "arrowtail", warn) : undefined,
    head: atHead ? readArrow(attributes, "arrowhead", warn) : undefined,
  };
}

function readArrow(attributes: Attributes, attribute: string, warn: Warn): Arrow | undefined {
  let rest = attributes.get(attribute);
  if (!rest) return NORMAL;
  const parts: ArrowPart[] = [];
  while (rest && parts.length < MOST_PARTS) {
    const [written, modifiers, name = "normal"]: string[] = PART.exec(rest)!;
    if (!written) break;
    rest = rest.slice(written.length);
    const idle = parts.length === MOST_PARTS - 1 || (parts.length === 0 && !rest);
    if (written === "none" && idle) continue;
    parts.push(written === "invempty" ? arrowPart("o", written) : arrowPart(modifiers, name));
  }
  if (rest) {
    const problem = parts.length < MOST_PARTS ? "is unknown" : `follows ${MOST_PARTS} others`;
    const cause = `the arrowhead "${rest}" ${problem}, and is left out` +
      suggestion(attributes.text(attribute), commonArrowNames());
    warn("attribute", cause, attributes.place(attribute));
  }
  return parts.length > 0 ? { parts } : undefined;
}

export function commonArrowNames(): string[] {
  const plain = Object.keys(SHAPES).filter((name) => name !== "mpty" && name !== "pen");
  return [...plain, "open", "empty", "odot", "obox", "odiamond", "onormal"];
}

function arrowPart(modifiers: string, name: string): ArrowPart {
  const [shape, inverted = false] = SHAPES[name];
  const open = /[oe]/.test(modifiers);
  return { shape, inverted, open, left: modifiers.includes("l"), right: modifiers.includes("r") };
}
