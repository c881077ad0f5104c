/** Edge labels, for which the earlier phases have kept room beside a bend. */

import { growToLabel, labelSize, placeEndLabel, placeLabel } from "../../shared/routing/labels.ts";
import type { EdgeLink, LayeredGraph, Vertex } from "../graph.ts";
import type { Router } from "./router.ts";

export function labelBends(graph: LayeredGraph): Vertex[] {
  return graph.vertices().filter(({ label }) => label);
}

/** The label of a flat edge is centred on its bend, and any other lies to the right. */
export function placeLabelAt({ graph, space }: Router, bend: Vertex): void {
  const { x, y } = space.of(bend);
  const label = bend.label!;
  placeLabel(label, { x: bend.flatLink ? x : x + labelSize(label, graph.sideways).width / 2, y });
}

/** Places the end labels that have an angle or a distance. The rest count as external labels. */
export function placeAngledLabels(
  { graph: { problem, sideways }, bounds, accidents }: Router,
  links: readonly EdgeLink[],
): void {
  if (!problem.hasAngledLabels) return;
  for (const { edge: { drawn } } of links) {
    const { headLabel, tailLabel } = drawn;
    if (headLabel && (placeEndLabel(drawn, "head") || accidents.boundsUnplacedLabel)) {
      growToLabel(bounds, headLabel, sideways);
    }
    if (tailLabel && placeEndLabel(drawn, "tail")) growToLabel(bounds, tailLabel, sideways);
  }
}
