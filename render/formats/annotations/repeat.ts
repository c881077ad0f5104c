/** For the formats that only repeat the source. Graphviz writes what layout has left of it. */

import type { Context } from "../../../core/model/context.ts";
import type { Drawing } from "../../../core/model/drawn/drawing.ts";
import { isCluster, type SourceGraph } from "../../../core/model/source/source_graph.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { AnnotatedGraph } from "./annotated_graph.ts";

/** Writes the graph with nothing added. Only one with clusters is laid out first. */
export function repeatSource(
  graph: SourceGraph,
  drawing: () => Drawing,
  { corrections }: Context,
  write: (annotated: AnnotatedGraph) => string,
): string {
  const whole = (): string => write(new AnnotatedGraph(graph, undefined));
  if (!preorder(graph.subgraphs, ({ subgraphs }) => subgraphs).some(isCluster)) return whole();
  const remains = write(new AnnotatedGraph(drawing().graph, drawing().members));
  if (!corrections.allows("lost-member") || keepsAll(drawing(), graph)) return remains;
  const text = whole();
  if (text !== remains) {
    corrections.report("lost-member", "the output keeps what layout takes out of the graph");
  }
  return text;
}

function keepsAll({ graph, members }: Drawing, source: SourceGraph): boolean {
  const holdsAll = <T>(kept: readonly T[], stated: readonly T[]): boolean =>
    new Set([...kept, ...stated]).size === new Set(kept).size;
  return graph === source &&
    [...members].every(([subgraph, { nodes, edges }]) =>
      holdsAll(nodes, subgraph.nodes) && holdsAll(edges, subgraph.edges)
    );
}
