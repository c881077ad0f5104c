/**
 * Phase 3: coordinates that keep the order, with edges short and upright. Gansner, Koutsofios,
 * North and Vo, "A Technique for Drawing Directed Graphs", section 4. Matches `dot_position`.
 */

import type { Accidents } from "../accidents.ts";
import type { LayeredGraph } from "../graph.ts";
import { measureBoxes, stretchToRatio } from "./bounds.ts";
import { concentrate } from "./concentrate.ts";
import type { Coordinates } from "./coordinates.ts";
import { reserveFlatLabels } from "./flat_labels.ts";
import { type LabelHold, placeHorizontally } from "./horizontal.ts";
import { placeVertically } from "./vertical.ts";

/**
 * Guarantees a centre for every vertex, a box for every cluster, and room for every edge label.
 * Nothing overlaps if the clusters are gathered and the hold on labels is loose.
 */
export function positionVertices(
  ordered: LayeredGraph,
  labelHold: LabelHold = "loose",
  accidents: Accidents = {},
): Coordinates {
  const merged = ordered.problem.concentrate ? concentrate(ordered) : ordered;
  const { graph, adjacentLinks, widths } = reserveFlatLabels(merged, accidents);
  const heights = accidents.measureHeights?.(ordered, graph) ?? placeVertically(graph, accidents);
  const { x, rightExtent, sides } = placeHorizontally(graph, widths, labelHold, accidents);

  const y = new Float64Array(graph.vertexCount);
  for (const { id, rank } of graph.vertices()) y[id] = heights.band(rank).y;
  return stretchToRatio({
    graph,
    x,
    y,
    rightExtent,
    band: (rank) => heights.band(rank),
    boxes: measureBoxes(graph, { x, rightExtent, sides }, heights),
    adjacentLinks,
    chosenSize: undefined,
  });
}
