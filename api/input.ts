/** What callers hand in, turned into graphs. */

import type { Context } from "../core/model/context.ts";
import type { Corrections } from "../core/model/corrections.ts";
import { DotError } from "../core/model/diagnostics.ts";
import { noLimits } from "../core/model/limits.ts";
import { withDecimalPoints } from "../core/model/source/decimal_commas.ts";
import type { GraphBuilder } from "../core/model/source/graph_builder.ts";
import { withPresets } from "../core/model/source/presets.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import { readGraphs } from "../core/parse/mod.ts";
import type { Reading } from "../core/parse/parser.ts";
import { type Graph, graphAround } from "./graph.ts";
import { GraphState, type Report, stateOf, STATES } from "./graph_state.ts";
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
  const reports: Report[] = [];
  const report: Corrections["report"] = (...correction) => {
    reports.push(correction);
    context.corrections.report(...correction);
  };
  const builders = read({ ...context, corrections: { ...context.corrections, report } });
  const isMended = reports.length > 0 && !options.exact;
  const readExactly = isMended ? exactReader(source, options) : undefined;
  return builders.map((builder, index) =>
    graphAround(
      new GraphState(builder, {
        reports,
        listener: options.onWarning,
        readExactly: readExactly && (() => readExactly().at(index)),
      }),
    )
  );
}

/** Reads a source again. It has passed the caller's limits once, and its warnings were heard. */
function exactReader(source: Source, { charset, enhance }: ParseOptions): () => GraphBuilder[] {
  const copy = typeof source === "string" ? source : new Uint8Array(source);
  return () => readAll(copy, contextOf({ exact: true, enhance, limits: noLimits() }), charset);
}

/** The graph to lay out, with the attributes that the options give. */
export function graphToDraw(input: Input, options: LayoutOptions, context: Context): SourceGraph {
  const presets = presetsOf(options);
  const graph = isGraph(input)
    ? stateOf(input).sourceFor(options, context)
    : readFirst(input, context, options.charset ?? presets.graph.get("charset")?.text).finish();
  return withDecimalPoints(withPresets(graph, presets), context);
}

/** Not by `instanceof`, which would bring the class into bundles that only read DOT. */
export function isGraph(input: Input): input is Graph {
  return STATES.has(input as Graph);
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
