/** What callers hand in, turned into graphs. */

import type { Context } from "../core/model/context.ts";
import type { Corrections } from "../core/model/corrections.ts";
import { DotError } from "../core/model/diagnostics.ts";
import { DEFAULT_LIMITS } from "../core/model/limits.ts";
import { withDecimalPoints } from "../core/model/source/decimal_commas.ts";
import type { GraphBuilder } from "../core/model/source/graph_builder.ts";
import { withPresets } from "../core/model/source/presets.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import { preorder } from "../core/model/traversal.ts";
import { readGraphs } from "../core/parse/mod.ts";
import type { Reading } from "../core/parse/parser.ts";
import {
  Graph,
  graphAround,
  type History,
  historyOf,
  indexOf,
  mendingOf,
  type ParsedOrigin,
  sourceOf,
  type Subgraph,
} from "./graph.ts";
import { contextOf, type LayoutOptions, type ParseOptions, presetsOf } from "./options.ts";

/** DOT as text, or as bytes that are decoded by their byte-order mark or the graph's `charset`. */
export type Source = string | Uint8Array;

/** DOT, or a graph. */
export type Input = Source | Graph;

/**
 * Reads a graph. Of several in one source it takes the first, and warns.
 *
 * ```ts
 * import { parse } from "@dotloom/dotloom";
 *
 * const graph = parse("digraph { a -> b [color=red] }");
 * console.log(graph.nodes.map(({ name }) => name)); // [ "a", "b" ]
 * console.log(graph.edges[0].attributes.color); // red
 * ```
 *
 * @throws {DotError} If the source is not DOT, holds no graph, or is beyond a limit.
 */
export function parse(source: Source, options: ParseOptions = {}): Graph {
  return parseWith(source, options, (context) => [readFirst(source, context, options.charset)])[0];
}

/**
 * Reads every graph of a source, which may be none.
 *
 * ```ts
 * import { parseAll } from "@dotloom/dotloom";
 *
 * const graphs = parseAll("graph one { a } digraph two { b }");
 * console.log(graphs.map(({ name }) => name)); // [ "one", "two" ]
 * ```
 *
 * @throws {DotError} If the source is not DOT, or is beyond a limit.
 */
export function parseAll(source: Source, options: ParseOptions = {}): Graph[] {
  return parseWith(source, options, (context) => readAll(source, context, options.charset));
}

/** Keeps the corrections with the graphs, since a later render's output depends on them. */
function parseWith(
  source: Source,
  options: ParseOptions,
  read: (context: Context) => GraphBuilder[],
): Graph[] {
  const context = contextOf(options);
  const reports: Parameters<Corrections["report"]>[] = [];
  const report: Corrections["report"] = (...correction) => {
    reports.push(correction);
    context.corrections.report(...correction);
  };
  const builders = read({ ...context, corrections: { ...context.corrections, report } });
  const origin = originOf(source, options);
  const mending = { reports, listener: options.onWarning };
  return builders.map((builder, index) => graphAround(builder, { ...origin, index }, mending));
}

export function originOf(source: Source, options: ParseOptions): ParsedOrigin {
  const { charset, exact = false, enhance = false } = options;
  const copy = typeof source === "string" ? source : new Uint8Array(source);
  return { source: copy, charset, exact, enhance, index: 0 };
}

/** The graph to lay out, with the attributes that the options give. */
export function graphToDraw(input: Input, options: LayoutOptions, context: Context): SourceGraph {
  const presets = presetsOf(options);
  const graph = input instanceof Graph
    ? sourceOf(readAsAsked(input, options, context), context.limits, context.warn)
    : readFirst(input, context, options.charset ?? presets.graph.get("charset")?.text).finish();
  return withDecimalPoints(withPresets(graph, presets), context);
}

/** A render hears of the corrections that parsing made, and an exact one undoes them. */
function readAsAsked(graph: Graph, options: LayoutOptions, { corrections }: Context): Graph {
  const { reports = [], listener } = mendingOf(graph) ?? {};
  const { origin, calls } = historyOf(graph);
  if (reports.length > 0 && options.exact && "exact" in origin && !origin.exact) {
    return replay({ origin: { ...origin, exact: true }, calls });
  }
  if (listener !== options.onWarning) reports.forEach((each) => corrections.report(...each));
  return graph;
}

/** Makes a graph again. */
export function replay({ origin, calls }: History): Graph {
  const graph = "options" in origin ? new Graph(origin.options) : reparse(origin);
  const parts = preorder<Subgraph>([graph], ({ subgraphs }) => subgraphs);
  const byIndex = new Map(parts.map((part) => [indexOf(part), part]));
  for (const [scope, method, ...parameters] of calls) {
    const part = byIndex.get(scope)!;
    const result: Subgraph = Reflect.apply(Reflect.get(part, method), part, parameters);
    byIndex.set(indexOf(result), result);
  }
  return graph;
}

/** The source has been read once already, under whatever limits the caller chose. */
function reparse(
  { source, index, ...options }: ParsedOrigin,
): Graph {
  const limits = Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, Infinity]));
  return parseAll(source, { ...options, limits })[index];
}

function readFirst(source: Source, context: Context, charset: string | undefined): GraphBuilder {
  const [first, second] = readAll(source, context, charset);
  if (!first) throw emptySource();
  const cause = "only the first of several graphs is taken; parseAll reads them all";
  if (second) context.warn("syntax", cause, second.root.place);
  return first;
}

export function emptySource(): DotError {
  const cause =
    'the source is empty, or only comments; a graph starts with "digraph {" or "graph {"';
  return new DotError("syntax", cause, { line: 1, column: 1 });
}

export function readAll(
  source: Source,
  context: Reading,
  charset: string | undefined,
): GraphBuilder[] {
  if (typeof source !== "string" && !(source instanceof Uint8Array)) {
    throw new DotError("option", "the input must be DOT as a string or a Uint8Array, or a Graph");
  }
  return readGraphs(source, context, charset);
}
