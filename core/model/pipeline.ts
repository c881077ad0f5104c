import type { Context } from "./context.ts";
import type { Drawing } from "./drawn/drawing.ts";
import type { SourceGraph } from "./source/source_graph.ts";

/** Turns a graph into a drawing. */
export type LayOut = (graph: SourceGraph, context: Context) => Drawing;

/** Turns a graph into a format. `drawing` lays it out on first use: some formats never need it. */
export type Write<Output = string> = (
  graph: SourceGraph,
  drawing: () => Drawing,
  context: Context,
) => Output;
