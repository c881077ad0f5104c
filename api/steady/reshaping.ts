/** Edits that ask for another picture. Holding the old one would ignore them. */

import { matchEdges, type Memory } from "../../core/model/memory.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";

/** Those that do nothing but steer the engine. */
const STEERING = {
  layers: `aspect clusterrank constraint group keeporder minlen nodesep ordering pack rankdir
    ranksep ratio weight`,
  springs: `beautify coords Damping defaultdist dim dimen diredgeconstraints epsilon esep inputscale
    K label_scheme len levels levelsgap maxiter mode model normalize notranslate overlap
    overlap_scaling overlap_shrink pack packmode pin pos quadtree ratio repulsiveforce rotation
    scale sep smoothing sortv start T0 voro_margin weight`,
};

/** Whether the graph, or a part of it that was there before, now steers the engine otherwise. */
export function isReshaped(
  graph: SourceGraph,
  memory: Memory,
  steadiness: keyof typeof STEERING,
): boolean {
  const names = new Set(STEERING[steadiness].split(/\s+/));
  const differs = (now: Attributes, before: Memory["attributes"] | undefined): boolean =>
    before !== undefined &&
    Object.keys(before).concat(now.stated().map(([name]) => name))
      .some((name) => names.has(name) && now.text(name) !== (before[name] ?? ""));
  return differs(graph.attributes, memory.attributes) ||
    preorder(graph.subgraphs, ({ subgraphs }) => subgraphs).some(({ attributes, givenName }) =>
      differs(attributes, memory.clusters.get(givenName ?? "")?.attributes)
    ) ||
    graph.nodes.some(({ attributes, givenName }) => {
      const before = memory.nodes.get(givenName);
      if (before) return differs(attributes, before.attributes);
      // Only the engine knows where a new node's `pos` lies in the picture.
      return names.has("pos") && attributes.text("pos") !== "";
    }) ||
    matchEdges(memory, graph.edges)
      .some((before, index) => differs(graph.edges[index].attributes, before?.attributes));
}
