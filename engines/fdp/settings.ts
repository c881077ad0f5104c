/** The attributes that steer fdp's forces. */

import type { Point } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Warn } from "../../core/model/diagnostics.ts";
import type {
  SourceGraph,
  SourceNode,
  SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { scanNumbers } from "../../core/model/values/scan.ts";
import { readGivenPosition, readInputScale } from "../shared/settings/given_position.ts";
import { readSeed } from "../shared/settings/graph.ts";

/** Lengths are in inches. */
export interface Settings {
  /** `K`: the length of a spring at rest. */
  readonly springLength: number;
  /** `maxiter`. The first simulation takes half as many steps, as does each try at the second. */
  readonly iterations: number;
  /** `T0`: how far a node may move at first. Without it, that depends on the number of nodes. */
  readonly temperature: number | undefined;
  readonly seed: number;
  /** `dim`. Only overlap removal uses it; fdp's own forces always act in the plane. */
  readonly dimensions: number;
  /** Units per inch of `pos` and `coords`. */
  readonly inputScale: number;
}

/** A position that the source gives. */
export interface Start extends Point {
  /** A `held` body stays put in the first simulation only. A `pinned` one stays put in both. */
  readonly grip: "loose" | "held" | "pinned";
}

const MAX_DIMENSIONS = 10;

export function readSettings({ attributes }: SourceGraph, context: Context): Settings {
  const temperature = attributes.number("T0", -1, 0);
  return {
    springLength: attributes.number("K", 0.3, 0),
    iterations: attributes.integer("maxiter", 600, 0),
    temperature: temperature < 0 ? undefined : temperature,
    seed: readSeed(attributes, "fdp", context.warn) ?? 1,
    dimensions: Math.min(attributes.integer("dim", 2, 2), MAX_DIMENSIONS),
    inputScale: readInputScale(attributes, context),
  };
}

export function readNodeStart(
  node: SourceNode,
  { inputScale }: Settings,
  context: Context,
): Start | undefined {
  const given = readGivenPosition(node, 2, inputScale, context);
  if (!given) return undefined;
  const [x, y] = given.coordinates;
  return { x, y, grip: given.pinned ? "pinned" : "loose" };
}

/** The centre of the box that a cluster's `coords` gives. An inherited value is ignored. */
export function readClusterStart(
  { attributes, parent, name }: SourceSubgraph,
  { inputScale }: Settings,
  warn: Warn,
): Start | undefined {
  const text = attributes.text("coords");
  if (!text || text === parent?.attributes.text("coords")) return undefined;
  const { values, rest } = scanNumbers(text, 4);
  if (values.length < 4) {
    const cause = `coords "${text}" of cluster "${name}" is ignored; it needs four numbers`;
    return void warn("attribute", cause, attributes.place("coords"));
  }
  const [left, bottom, right, top] = values.map((value) => value / inputScale);
  const grip = rest[0] === "!" ? "pinned" : rest[0] === "?" ? "held" : "loose";
  return { x: (left + right) / 2, y: (bottom + top) / 2, grip };
}
