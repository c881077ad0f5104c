/** Puts graphs that are laid out already side by side in one. Matches Graphviz's `gvpack`. */

import type { GraphAttributes } from "../api/attribute_types.ts";
import type { Graph } from "../api/graph.ts";
import type { Input } from "../api/input.ts";
import type { Suggested } from "../api/names.ts";
import { contextOf } from "../api/options.ts";
import { toAssignments } from "../api/values.ts";
import { round } from "../core/math/rounding.ts";
import type { Context } from "../core/model/context.ts";
import { DotError } from "../core/model/diagnostics.ts";
import type { Drawing } from "../core/model/drawn/drawing.ts";
import { Attributes, plainValue } from "../core/model/source/attributes.ts";
import type { Assignments } from "../core/model/source/graph_builder.ts";
import {
  isCluster,
  lineage,
  type SourceGraph,
  type SourceSubgraph,
} from "../core/model/source/source_graph.ts";
import { withTrueWidths } from "../core/shapes/text/true_width.ts";
import { readPlacement, readRoutes } from "../engines/nop/given.ts";
import { frameDrawing } from "../engines/shared/drawing/finish.ts";
import { applyPlacement, type Placement } from "../engines/shared/drawing/placement.ts";
import { startDrawing, upright } from "../engines/shared/drawing/start.ts";
import { placeClusterTitles } from "../engines/shared/drawing/titles.ts";
import { type Packing, packPlacements, readPacking } from "../engines/shared/packing/mod.ts";
import { groupBy } from "../engines/shared/structures/grouping.ts";
import { AnnotatedGraph } from "../render/formats/annotations/annotated_graph.ts";
import { withPositions } from "../render/formats/annotations/positions.ts";
import { toSource } from "../render/formats/dot/source.ts";
import { draftOf, type FilterOptions, requireCount } from "./input.ts";
import { readBack } from "./output.ts";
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
  const amendments = (original: SourceSubgraph): Assignments =>
    packing && !(original.parent && isCluster(original)) ? [["bb", plainValue("")]] : [];
  const union = unionOf(graphs, { name, attributes, amendments }, context);
  const annotated = packing
    ? withPositions(drawPacked(union, packing, context), context)
    : new AnnotatedGraph(union, undefined);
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
  if (packing && attributes.text("_background")) {
    throw new DotError(
      "option",
      "gvpack cannot move a _background",
      attributes.place("_background"),
    );
  }
  return true;
}

/** Each of the union's subgraphs is one of the graphs. */
function drawPacked(union: SourceGraph, packing: Packing, context: Context): Drawing {
  const sizing = upright(union, context);
  const drawing = startDrawing(sizing);
  const whole = readPlacement(drawing, sizing);
  readRoutes(drawing, context.warn);
  drawing.clusters = whole.clusters;
  if (drawing.title) drawing.title.placed = false;

  const sortValue = ({ attributes }: SourceSubgraph): number =>
    packing.flags.includes("u") ? attributes.integer("sortv", 0, 0) : 0;
  const clustersOf = groupBy(whole.clusters, ({ source }) => lineage(source).at(-2));
  const parts = union.subgraphs.toSorted((a, b) => sortValue(a) - sortValue(b))
    .map((graph): Placement => {
      const [first, end] = [graph.nodes[0].index, graph.nodes[0].index + graph.nodes.length];
      const positions = whole.positions.slice(2 * first, 2 * end);
      return { nodes: whole.nodes.slice(first, end), positions, clusters: clustersOf.get(graph) };
    });
  applyPlacement(packPlacements(drawing, parts, packing, context));
  // Graphviz keeps the nodes, but not their edges, to whole points here.
  for (const node of drawing.nodes) {
    node.center = { x: round(node.center.x), y: round(node.center.y) };
  }
  placeClusterTitles(drawing.clusters, false);
  frameDrawing(drawing, context);
  return drawing;
}
