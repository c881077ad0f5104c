/** Puts graphs that are laid out already side by side in one. Matches Graphviz's `gvpack`. */

import type { GraphAttributes } from "../api/attribute_types.ts";
import type { Graph } from "../api/graph.ts";
import type { Input } from "../api/input.ts";
import type { Suggested } from "../api/names.ts";
import { contextOf } from "../api/options.ts";
import { toAssignments } from "../api/values.ts";
import type { Context } from "../core/model/context.ts";
import { DotError } from "../core/model/diagnostics.ts";
import { Attributes, plainValue } from "../core/model/source/attributes.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import { withTrueWidths } from "../core/shapes/text/true_width.ts";
import { readBackground } from "../engines/nop/background.ts";
import { type Packing, readPacking } from "../engines/shared/packing/mod.ts";
import { AnnotatedGraph } from "../render/formats/annotations/annotated_graph.ts";
import { withPositions } from "../render/formats/annotations/positions.ts";
import { toSource } from "../render/formats/dot/source.ts";
import { draftOf, type FilterOptions, requireCount } from "./input.ts";
import { readBack } from "./output.ts";
import { drawPacked } from "./packed_drawing.ts";
import { unionOf } from "./union.ts";

/** Options for {@link gvpack}. */
export interface PackOptions extends FilterOptions {
  /**
   * What may not overlap, as the attribute `packmode` says it: `cluster` unless told otherwise.
   * `none`, as `-u`, only merges the graphs, which then need no layout.
   */
  readonly mode?: Suggested<"cluster" | "node" | "graph" | "array" | "none">;
  /** As `-m`: the points to leave round each graph; 8 unless told otherwise. */
  readonly margin?: number;
  /** As `-s`: the name of the result; `root` unless told otherwise. */
  readonly name?: string;
  /** As `-G`: attributes of the result. */
  readonly graphAttributes?: GraphAttributes;
}

/**
 * Merges graphs that hold their layouts, as the format `dot` writes them, and moves them apart. The
 * engine `nop2` draws the result. Nodes and subgraphs whose names are taken get new ones.
 *
 * ```ts
 * import { render } from "@dotloom/dotloom";
 * import { components, gvpack } from "@dotloom/dotloom/filters";
 *
 * const parts = components("digraph { a -> b; c -> d }");
 * const packed = gvpack(parts.map((part) => render(part, { format: "dot" })), { mode: "array" });
 * console.log(render(packed, { engine: "nop2" })); // … <svg width="124pt" height="116pt" …
 * ```
 *
 * @throws {DotError} If a node has no position, or only some graphs are directed.
 */
export function gvpack(inputs: readonly Input[], options: PackOptions = {}): Graph {
  const text = printPacked(inputs, options);
  if (text) return readBack(text, options);
  throw new DotError("option", "gvpack needs a graph that has a node");
}

/** Nothing if no graph has a node. */
export function printPacked(inputs: readonly Input[], given: PackOptions): string | undefined {
  const { mode = "cluster", margin = 8, name = "root", graphAttributes, ...options } = given;
  if (!Array.isArray(inputs)) throw new DotError("option", "gvpack takes a list of graphs");
  const packing = mode === "none" ? undefined : packingOf(mode, margin);
  // The sizes of nodes are given, so their images are not needed.
  const context = withTrueWidths(
    contextOf({ ...options, images: () => ({ width: 0, height: 0 }) }),
  );
  const graphs = inputs.map((input) => draftOf(input, options).source)
    .filter((graph) => isFit(graph, packing, context));
  if (graphs.length === 0) return undefined;

  const attributes = toAssignments(graphAttributes);
  // Only clusters get their boxes back.
  const amendments = packing ? [["bb", plainValue("")] as const] : [];
  const union = unionOf(graphs, { name, attributes, amendments }, context);
  const annotated = packing
    ? withPositions(drawPacked(graphs, union, packing, context), context)
    : new AnnotatedGraph(union.graph, undefined);
  return toSource(annotated, context);
}

function packingOf(mode: string, margin: number): Packing {
  requireCount("margin", margin);
  if (!/^(?:cluster|node|graph|array(?:_[ciutblr]*)?\d*)$/.test(mode)) {
    const valid = "cluster, node, graph, none, or array with any flags, such as array_c3";
    throw new DotError("option", `unknown mode of packing "${mode}"; use ${valid}`);
  }
  const values = new Map([["packmode", plainValue(mode)]]);
  return readPacking(new Attributes(values, values), "cluster", margin);
}

function isFit(graph: SourceGraph, packing: Packing | undefined, { warn }: Context): boolean {
  const { attributes, nodes, place } = graph;
  if (nodes.length === 0) {
    warn("layout", "a graph without nodes is left out", place);
    return false;
  }
  if (attributes.integer("dim", 2, 2) > 2) {
    throw new DotError("option", "gvpack needs graphs in two dimensions", attributes.place("dim"));
  }
  if (packing && readBackground(graph)) {
    throw new DotError(
      "option",
      "gvpack cannot move a background, such as the format xdot writes",
      attributes.place("_background") ?? attributes.place("_draw_"),
    );
  }
  return true;
}
