/** Edge labels, for which the earlier phases have kept room beside a bend. */

import { growToLabel, labelSize, placeEndLabel, placeLabel } from "../../shared/routing/labels.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { StatedLink } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";

export function labelBends(graph: LayeredGraph): Vertex[] {
  return graph.vertices().filter(({ label }) => label);
}

/** The label of a flat edge is centred on its bend, and any other lies to the right. */
export function placeLabelAt({ x, y, label, flatLink }: Vertex, { sideways }: LayeredGraph): void {
  placeLabel(label!, { x: flatLink ? x : x + labelSize(label!, sideways).width / 2, y });
}

/** For routes that move no bend. Also grows the root's box around the labels. */
export function placeLabels(graph: LayeredGraph): void {
  for (const bend of labelBends(graph)) {
    placeLabelAt(bend, graph);
    growToLabel(graph.root.box, bend.label!, graph.sideways);
  }
}

/** Those with an angle or a distance. The others are placed with the external labels. */
export function placeAngledLabels(
  { root, sideways, problem }: LayeredGraph,
  links: readonly StatedLink[],
): void {
  const declared = problem.sizing.graph.defaults.edge;
  if (!declared.has("labelangle") && !declared.has("labeldistance")) return;
  for (const { edge } of links) {
    placeEndLabel(edge, "head");
    // Graphviz makes room for a head label even if it is still at the origin.
    if (edge.headLabel) growToLabel(root.box, edge.headLabel, sideways);
    if (placeEndLabel(edge, "tail")) growToLabel(root.box, edge.tailLabel!, sideways);
  }
}
