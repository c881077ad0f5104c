/** What callers hand in, turned into graphs. */

import type { Context } from "../model/context.ts";
import { DotError } from "../model/diagnostics.ts";
import type { GraphBuilder } from "../model/source/graph_builder.ts";
import { withPresets } from "../model/source/presets.ts";
import type { SourceGraph } from "../model/source/source_graph.ts";
import { readGraphs } from "../parse/mod.ts";
import type { Reading } from "../parse/parser.ts";
import { Graph, graphAround, type ParsedOrigin, sourceOf } from "./graph.ts";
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
 * import { assertEquals } from "@std/assert";
 *
 * const graph = parse("digraph { a -> b [color=red] }");
 * assertEquals(graph.nodes.map(({ name }) => name), ["a", "b"]);
 * assertEquals(graph.edges[0].attributes.color, "red");
 * ```
 *
 * @throws {DotError} If the source is not DOT, holds no graph, or is beyond a limit.
 */
export function parse(source: Source, options: ParseOptions = {}): Graph {
  return graphAround(
    readFirst(source, contextOf(options), options.charset),
    originOf(source, options),
  );
}

/**
 * Reads every graph of a source, which may be none.
 *
 * ```ts
 * import { parseAll } from "@dotloom/dotloom";
 * import { assertEquals } from "@std/assert";
 *
 * const graphs = parseAll("graph one { a } digraph two { b }");
 * assertEquals(graphs.map(({ name }) => name), ["one", "two"]);
 * ```
 *
 * @throws {DotError} If the source is not DOT, or is beyond a limit.
 */
export function parseAll(source: Source, options: ParseOptions = {}): Graph[] {
  const builders = readAll(source, contextOf(options), options.charset);
  const origin = originOf(source, options);
  return builders.map((builder, index) => graphAround(builder, { ...origin, index }));
}

export function originOf(source: Source, { charset, enhance = false }: ParseOptions): ParsedOrigin {
  return {
    source: typeof source === "string" ? source : new Uint8Array(source),
    charset,
    enhance,
    index: 0,
  };
}

/** The graph to lay out, with the attributes that the options give. */
export function graphToDraw(input: Input, options: LayoutOptions, context: Context): SourceGraph {
  const presets = presetsOf(options);
  const graph = input instanceof Graph
    ? sourceOf(input, context.limits, context.warn)
    : readFirst(input, context, options.charset ?? presets.graph.get("charset")?.text).finish();
  return withPresets(graph, presets);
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
