/** The graph attributes that neato reads. */

import type { Point } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Warn } from "../../core/model/diagnostics.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { readPadding } from "../shared/overlap/margins.ts";
import { readDimensions } from "../shared/settings/dimensions.ts";
import { readInputScale } from "../shared/settings/given_position.ts";
import { readSeed } from "../shared/settings/graph.ts";

const MODES = ["major", "KK", "sgd", "hier", "ipsep"] as const;
const MODELS = ["shortpath", "circuit", "subset", "mds"] as const;

export interface Settings {
  readonly mode: typeof MODES[number];
  readonly model: typeof MODELS[number];
  readonly start: "random" | "regular" | "self";
  readonly seed: number;
  /** `dim`. */
  readonly dimensions: number;
  /** Units per inch of `pos`. */
  readonly inputScale: number;
  /** Whether any edge may have a `len`. */
  readonly hasLengths: boolean;
  /** `stresswt`: whether a pair's weight is 1/d² for its ideal distance d, rather than 1/d. */
  readonly squaredWeights: boolean;
  /** `Damping`: the least share of its Newton step that a node takes in `mode=KK`. */
  readonly damping: number;
  /** `defaultdist`: the distance between components in `mode=KK`, if the graph sets one. */
  readonly defaultDistance: number | undefined;
  /** `levelsgap`: the least distance between levels, in inches. */
  readonly levelsGap: number;
  /** `diredgeconstraints`: whether `mode=ipsep` makes each edge point down, or orders levels. */
  readonly flow: "none" | "edges" | "levels";
  /** `sep`: the inches that `overlap=ipsep` keeps free on each side of a node. */
  readonly padding: Point;
}

export function readSettings(graph: SourceGraph, context: Context): Settings {
  const { attributes } = graph;
  const { warn } = context;
  const mode = readChoice(graph, "mode", MODES, warn);
  const hasLengths = graph.defaults.edge.has("len");
  const start = readStart(graph, mode, warn);
  const isSeeded = start === "random" && /^(\d|random)/.test(attributes.text("start"));
  return {
    mode,
    model: readModel(graph, mode, hasLengths, warn),
    start,
    seed: (isSeeded ? readSeed(attributes, "neato", warn) : undefined) ?? 1,
    dimensions: readDimensions(attributes),
    inputScale: readInputScale(attributes, context),
    hasLengths,
    squaredWeights: attributes.integer("stresswt", 2) !== 1,
    damping: attributes.number("Damping", attributes.value("Damping") ? 0 : 0.99),
    defaultDistance: attributes.text("defaultdist")
      ? attributes.number("defaultdist", 0)
      : undefined,
    levelsGap: attributes.number("levelsgap", 0),
    flow: readFlow(graph),
    padding: readPadding(attributes),
  };
}

/** `maxiter` and `epsilon`, whose meanings and defaults depend on the mode. */
export function readEffort(
  { attributes }: SourceGraph,
  { mode }: Settings,
  size: number,
): { iterations: number; epsilon: number } {
  const usual = mode === "major" ? 200 : mode === "sgd" ? 30 : 100 * size;
  const epsilon = mode === "KK" ? 0.0001 * size : mode === "sgd" ? 0.01 : 0.0001;
  return {
    iterations: attributes.integer("maxiter", attributes.value("maxiter") ? 0 : usual),
    epsilon: attributes.number("epsilon", epsilon),
  };
}

function readFlow({ attributes }: SourceGraph): Settings["flow"] {
  if (attributes.flag("diredgeconstraints")) return "edges";
  return /^hier/i.test(attributes.text("diredgeconstraints")) ? "levels" : "none";
}

function readModel(
  graph: SourceGraph,
  mode: Settings["mode"],
  hasLengths: boolean,
  warn: Warn,
): Settings["model"] {
  const model = readChoice(graph, "model", MODELS, warn);
  if (model === "shortpath" || model === "subset") return model;
  if (mode !== "sgd" && (model === "circuit" || hasLengths)) return model;
  const need = mode === "sgd" ? "another mode than sgd" : "edges with a len";
  const cause = `model=${model} needs ${need}; shortest paths are used instead`;
  warn("attribute", cause, graph.attributes.place("model"));
  return "shortpath";
}

function readStart(graph: SourceGraph, mode: Settings["mode"], warn: Warn): Settings["start"] {
  const text = graph.attributes.text("start");
  const complain = (cause: string): void =>
    warn("attribute", cause, graph.attributes.place("start"));
  const named = (["self", "regular", "random"] as const).find((name) => text.startsWith(name)) ??
    (/^\d/.test(text) ? "random" : undefined);
  if (text && !named) {
    complain(`unknown start value "${text}"; use self, regular, random or a seed`);
  }
  const start = named ?? (mode === "hier" ? "self" : "random");
  if (start === "self" && mode !== "major" && mode !== "hier") {
    complain(`start=self is ignored with mode=${mode}`);
    return "random";
  }
  if (start !== "random" && graph.defaults.node.has("pos")) {
    complain("node positions are ignored unless start=random");
  }
  return start;
}

/** The first choice is the default. */
function readChoice<Choice extends string>(
  { attributes }: SourceGraph,
  name: string,
  choices: readonly Choice[],
  warn: Warn,
): Choice {
  const text = attributes.text(name, choices[0]);
  const choice = choices.find((known) => known === text);
  if (choice) return choice;
  const cause = `unknown ${name} value "${text}"; use one of ${choices.join(", ")}`;
  warn("attribute", cause, attributes.place(name));
  return choices[0];
}
