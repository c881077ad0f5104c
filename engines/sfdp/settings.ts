/** The graph attributes that sfdp reads. */

import type { Warn } from "../../core/model/diagnostics.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import { leadingInteger } from "../../core/model/values/scan.ts";
import { readDimensions } from "../shared/settings/dimensions.ts";
import { readSeed } from "../shared/settings/graph.ts";

/** In the order of the numbers that stand for them. */
const QUADTREES = ["none", "normal", "fast"] as const;
const SMOOTHINGS = [
  "none",
  "graph_dist",
  "avg_dist",
  "power_dist",
  "spring",
  "triangle",
  "rng",
] as const;
const USUAL_SEED = 123;
const LAST_LABEL_SCHEME = 4;

export interface Settings {
  readonly dimensions: number;
  readonly seed: number;
  /** `K`, the natural length of an edge at the coarsest level, or 0 to measure it. */
  readonly springLength: number;
  /** `repulsiveforce`: the exponent of repulsion. If unset, the graph's degrees decide it. */
  readonly repulsion: number | undefined;
  readonly levels: number;
  readonly quadtree: typeof QUADTREES[number];
  readonly smoothing: typeof SMOOTHINGS[number];
  readonly beautify: boolean;
  /** In degrees. */
  readonly rotation: number;
  readonly labelScheme: number;
}

export function readSettings(attributes: Attributes, warn: Warn): Settings {
  const choose = <T extends string>(
    name: string,
    text: string,
    choices: readonly T[],
  ): T | undefined => {
    const choice = /^\d/.test(text)
      ? choices.at(leadingInteger(text)!)
      : choices.find((word) => word === text.toLowerCase());
    const cause = `unknown ${name} value "${text}"; use one of ${choices.join(", ")}`;
    if (text && !choice) warn("attribute", cause, attributes.place(name));
    return choice;
  };
  const quadtree = attributes.text("quadtree")
    .replace(/^false$/i, "none").replace(/^(true|yes|no)$/i, "normal");
  const repulsion = attributes.number("repulsiveforce", NaN, 0);
  return {
    dimensions: readDimensions(attributes),
    seed: readSeed(attributes, "sfdp", warn) ?? USUAL_SEED,
    springLength: attributes.number("K", 0, 0),
    repulsion: Number.isNaN(repulsion) ? undefined : repulsion || 1,
    levels: attributes.integer("levels", Infinity, 0),
    quadtree: choose("quadtree", quadtree, QUADTREES) ?? "normal",
    smoothing: choose("smoothing", attributes.text("smoothing"), SMOOTHINGS) ?? "none",
    beautify: attributes.flag("beautify"),
    rotation: attributes.number("rotation", 0),
    labelScheme: readLabelScheme(attributes, warn),
  };
}

function readLabelScheme(attributes: Attributes, warn: Warn): number {
  const scheme = attributes.integer("label_scheme", 0, 0);
  if (scheme <= LAST_LABEL_SCHEME) return scheme;
  const cause = `label_scheme ${scheme} is ignored; use 0 to ${LAST_LABEL_SCHEME}`;
  warn("attribute", cause, attributes.place("label_scheme"));
  return 0;
}
