/** nop: draws a graph whose nodes have positions already, as `neato -n` does. */

import type { Context } from "../../model/context.ts";
import type { Drawing } from "../../model/drawing.ts";
import type { SourceGraph } from "../../model/source_graph.ts";
import { finishDrawing } from "../finish.ts";
import { moveToOrigin, routeEdges, settleNodes } from "../free_routing/mod.ts";
import { readEdgeStyle } from "../graph_settings.ts";
import { removeOverlaps, sceneOf } from "../overlap/mod.ts";
import { applyPlacement, labelsOf, placementBounds } from "../placement.ts";
import { growToLabel } from "../routing/labels.ts";
import { startDrawing } from "../start.ts";
import { readBackground, withBackground } from "./background.ts";
import { readPlacement, readRoutes } from "./given.ts";

/** Removes overlaps if the graph asks for that, and routes every edge. */
export function layOutNop(graph: SourceGraph, context: Context): Drawing {
  return complete(graph, context, false);
}

/** Leaves overlaps as they are, and routes only the edges that have no `pos`. */
export function layOutNop2(graph: SourceGraph, context: Context): Drawing {
  return complete(graph, context, true);
}

function complete(graph: SourceGraph, context: Context, keepsRoutes: boolean): Drawing {
  const { attributes } = graph;
  const sizing = { graph, rankDirection: "TB", context } as const;
  const edgeStyle = readEdgeStyle(graph, "line", context.warn);
  const drawing = startDrawing(sizing, edgeStyle);
  const { nodes, edges, title } = drawing;
  context.meter.report("positions");
  const placement = readPlacement(drawing, sizing);
  drawing.clusters = placement.clusters ?? [];
  if (keepsRoutes) readRoutes(drawing, context.warn);

  // The nodes must stay in step with a background, so nothing moves them then.
  const background = readBackground(graph);
  if (!keepsRoutes && !background) {
    const moved = removeOverlaps(sceneOf(graph, nodes, placement.positions), context);
    if (moved && title) title.placed = false;
  }
  drawing.box = placementBounds(drawing, placement);
  if (title?.placed) growToLabel(drawing.box, title, false);
  if (background) {
    drawing.box = withBackground(drawing.box, background, context.warn);
    drawing.holdsBackground = true;
    applyPlacement(placement);
  } else {
    if (!attributes.flag("notranslate")) moveToOrigin(drawing, placement);
    if (settleNodes(drawing, placement)) forgetRoutes(drawing);
  }

  if (edges.some(({ splines }) => splines.length === 0)) routeEdges(drawing, nodes, context);
  finishDrawing(drawing, { edgeStyle, edgeLabelsDone: false, keepOrigin: true }, context);
  return drawing;
}

function forgetRoutes({ edges }: Drawing): void {
  for (const edge of edges) {
    edge.splines = [];
    for (const label of labelsOf(edge)) if (label) label.placed = false;
  }
}
