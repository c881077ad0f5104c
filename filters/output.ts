/** A filter's result as the DOT that Graphviz's filter prints. */

import type { Graph } from "../api/graph.ts";
import { stateOf } from "../api/graph_state.ts";
import { parse } from "../api/input.ts";
import { contextOf } from "../api/options.ts";
import type { Context } from "../core/model/context.ts";
import { noLimits } from "../core/model/limits.ts";
import { UNSET } from "../core/model/source/attributes.ts";
import { NAME_AS_LABEL } from "../core/model/source/graph_builder.ts";
import { withValues } from "../core/model/source/rebuild.ts";
import type { SourceGraph, SourceSubgraph } from "../core/model/source/source_graph.ts";
import { preorder } from "../core/model/traversal.ts";
import { AnnotatedGraph } from "../render/formats/annotations/annotated_graph.ts";
import { toSource } from "../render/formats/dot/source.ts";
import type { FilterOptions } from "./input.ts";

export function printGraph(graph: Graph, options: FilterOptions): string {
  return printSource(stateOf(graph).editor.tidy().finish(), contextOf(options));
}

/** Unlike `dot`, a filter does not state that a node's name is its label. */
export function printSource(graph: SourceGraph, context: Context): string {
  const { allows, report } = context.corrections;
  const unlabelled = allows("lost-member") ? blankedNode(graph) : undefined;
  if (unlabelled) {
    report("lost-member", "the output keeps a node's name as its label", unlabelled.place);
  }
  const printed = unlabelled ? graph : withValues(graph, new Map([[NAME_AS_LABEL, UNSET]]));
  return toSource(new AnnotatedGraph(printed, undefined), context);
}

/** A node without a label, among defaults that have one. Graphviz would print `label=""` for it. */
function blankedNode(graph: SourceGraph): SourceGraph["nodes"][number] | undefined {
  return preorder<SourceSubgraph>([graph], ({ subgraphs }) => subgraphs)
    .filter(({ defaults }) => (defaults.node.get("label") ?? NAME_AS_LABEL) !== NAME_AS_LABEL)
    .flatMap(({ nodes }) => nodes)
    .find(({ attributes }) => attributes.value("label") === NAME_AS_LABEL);
}

/** What the next program in a pipe would read. Its warnings would name no place in the source. */
export function readBack(text: string, { exact }: FilterOptions): Graph {
  return parse(text, { exact, limits: noLimits() });
}
