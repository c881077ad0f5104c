/** The first step of every filter: from what the caller gave, a graph that is the filter's own. */

import { type Graph, graphAround } from "../api/graph.ts";
import { GraphState, stateOf } from "../api/graph_state.ts";
import { type Input, isGraph, parse } from "../api/input.ts";
import { contextOf, type ParseOptions } from "../api/options.ts";
import type { Context } from "../core/model/context.ts";
import { DotError } from "../core/model/diagnostics.ts";
import type { GraphEditor } from "../core/model/source/editor.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";

/** The options that every filter takes. */
export type FilterOptions = Pick<ParseOptions, "charset" | "exact" | "limits" | "onWarning">;

export interface Draft {
  /** Nobody else holds it yet, so it may be edited. */
  readonly graph: Graph;
  readonly editor: GraphEditor;
  /** The same graph for reading, until the first edit. */
  readonly source: SourceGraph;
  readonly context: Context;
}

export function draftOf(input: Input, options: FilterOptions): Draft {
  const context = contextOf(options);
  const given = isGraph(input) ? input : parse(input, options);
  const state = GraphState.unpack(stateOf(given).packFor(options));
  const { editor } = state;
  return { graph: graphAround(state), editor, source: editor.builder.finish(), context };
}

export function requireDirected({ directed, place }: SourceGraph, filter: string): void {
  if (!directed) throw new DotError("option", `${filter} needs a digraph, not a graph`, place);
}

export function requireCount(name: string, value: number): void {
  if (Number.isInteger(value) && value >= 0) return;
  throw new DotError("option", `the option ${name} must be a whole number that is not negative`);
}
