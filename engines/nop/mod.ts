/**
 * nop: draws a graph whose nodes have positions already, as `neato -n` does. Matches Graphviz's
 * `init_nop`.
 */

import type { Context } from "../../core/model/context.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import type { Operation } from "../../core/model/values/xdot_operations.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { applyPlacement, type Placement, placementBounds } from "../shared/drawing/placement.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { labelsOf } from "../shared/drawing/transform.ts";
import { moveToOrigin, routeEdges, settleNodes } from "../shared/free_routing/mod.ts";
import { overlapProblemOf, removeOverlaps } from "../shared/overlap/mod.ts";
import { growToLabel } from "../shared/routing/labels.ts";
import { readBackground, withBackground } from "./background.ts";
import { readPlacement, readRoutes } from "./given.ts";

/** A drawing with everything where the source puts it. */
interface Given {
  readonly drawing: Drawing;
  readonly placement: Placement;
  /** If there is a background, the nodes are never moved, so that they stay aligned with it. */
  readonly background: readonly Operation[] | undefined;
}

/** Removes overlaps if the graph asks for that, and routes every edge. */
export function layOutNop(graph: SourceGraph, context: Context): Drawing {
  const given = readGiven(graph, context);
  const { drawing: { title }, placement: { nodes, positions }, background } = given;
  const moved = !background && removeOverlaps(overlapProblemOf(graph, nodes, positions), context);
  if (moved && title) title.placed = false;
  return complete(given, context);
}

/** Leaves overlaps as they are, and routes only the edges that have no `pos`. */
export function layOutNop2(graph: SourceGraph, context: Context): Drawing {
  const given = readGiven(graph, context);
  readRoutes(given.drawing, context.warn);
  return complete(given, context);
}

function readGiven(graph: SourceGraph, context: Context): Given {
  const sizing = upright(graph, context);
  const drawing = startDrawing(sizing);
  context.meter.report("positions");
  const placement = readPlacement(drawing, sizing);
  drawing.clusters = placement.clusters;
  return { drawing, placement, background: readBackground(graph) };
}

/** Finds the drawing's box, and routes the edges that have no route yet. */
function complete({ drawing, placement, background }: Given, context: Context): Drawing {
  const { graph, nodes, edges, title } = drawing;
  drawing.box = placementBounds(drawing, placement);
  if (title?.placed) growToLabel(drawing.box, title, false);
  if (background) {
    drawing.box = withBackground(drawing.box, background, context.warn);
    drawing.holdsBackground = true;
    applyPlacement(placement);
  } else {
    if (!graph.attributes.flag("notranslate")) moveToOrigin(drawing, placement);
    if (settleNodes(drawing, placement)) forgetRoutes(drawing);
  }

  const labels = [...nodes.map((node) => node.externalLabel), ...edges.flatMap(labelsOf)];
  const given = new Set([
    ...edges.filter(({ splines }) => splines.length > 0),
    ...labels.flatMap((label) => label?.placed ? [label] : []),
  ]);
  if (edges.some(({ splines }) => splines.length === 0)) routeEdges(drawing, nodes, context);
  finishDrawing(drawing, context, { keepOrigin: true, given });
  return drawing;
}

function forgetRoutes({ edges }: Drawing): void {
  for (const edge of edges) {
    edge.splines = [];
    for (const label of labelsOf(edge)) if (label) label.placed = false;
  }
}
