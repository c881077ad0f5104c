/**
 * Phase 3: coordinates that keep the order, with edges short and upright. Gansner, Koutsofios,
 * North and Vo, "A Technique for Drawing Directed Graphs", section 4. Matches `dot_position`.
 */

import type { Size } from "../../../core/math/geometry.ts";
import { fitToPages, type Ratio } from "../../shared/settings/ratio.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Link } from "../draft/elements.ts";
import { markInnermostClusters } from "../draft/clusters.ts";
import { measureBoxes, stretchToRatio } from "./bounds.ts";
import { concentrate } from "./concentrate.ts";
import { reserveFlatLabels } from "./flat_labels.ts";
import { type LabelHold, placeHorizontally } from "./horizontal.ts";
import { placeVertically } from "./vertical.ts";

/** A graph with its coordinates, and what else was settled on the way to them. */
export interface Arrangement {
  readonly graph: LayeredGraph;
  /** The flat links that have no node or label between their ends. */
  readonly adjacentLinks: ReadonlySet<Link>;
  /** What `ratio=auto` chose in place of the graph's `size`. */
  readonly chosenSize: Size | undefined;
}

/**
 * Needs the ranks in order. Guarantees a centre for every vertex, a box for every cluster, and room
 * for every edge label. It may merge bends, and add a rank above the first for labels.
 */
export function positionVertices(
  graph: LayeredGraph,
  labelHold: LabelHold,
  ratio: Ratio | undefined,
): Arrangement {
  markInnermostClusters(graph);
  placeVertically(graph);
  if (graph.problem.concentrate) concentrate(graph);
  const { adjacentLinks, widths, addedBends } = reserveFlatLabels(graph);
  if (addedBends) placeVertically(graph);
  const target = ratio?.kind === "compress" ? ratio.size : undefined;
  placeHorizontally(graph, widths, labelHold, graph.sideways ? target?.height : target?.width);
  measureBoxes(graph);
  return { graph, adjacentLinks, chosenSize: applyRatio(graph, ratio) };
}

/** Returns the size that `ratio=auto` chose, if it did. */
function applyRatio(graph: LayeredGraph, ratio: Ratio | undefined): Size | undefined {
  if (!ratio || graph.root.maxRank === 0) return undefined;
  const chosen = ratio.kind === "auto" ? fitToPages(graph.root.box, ratio.page) : undefined;
  stretchToRatio(graph, chosen ? { kind: "fill", size: chosen } : ratio);
  return chosen;
}
