/**
 * osage: clusters and nodes packed as boxes, from the innermost cluster outwards, with no regard
 * for edges. The packing is that of Freivalds, Dogrusoz and Kikusts (2001), or a table.
 */

import type { Context } from "../../core/model/context.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { placementOf } from "../shared/drawing/placement.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { routeEdges, settleNodes } from "../shared/free_routing/mod.ts";
import { hasRatio } from "../shared/settings/ratio.ts";
import { nestBoxes } from "./nesting.ts";

export function layOutOsage(graph: SourceGraph, context: Context): Drawing {
  const sizing = upright(graph, context);
  const drawing = startDrawing(sizing);
  context.meter.report("packing");
  nestBoxes(drawing, sizing);
  if (hasRatio(graph)) settleNodes(drawing, placementOf(drawing.nodes, drawing.clusters));
  routeEdges(drawing, drawing.nodes, context);
  finishDrawing(drawing, context);
  return drawing;
}
