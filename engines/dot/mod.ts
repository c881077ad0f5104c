/**
 * dot: layered drawings of directed graphs, assembled from `engines/layered/`.
 *
 *     phases.ts      Graphviz's choice of ranker, orderer, positioner and router
 *     accidents.ts   what Graphviz does by accident, which those phases then repeat
 *     sound/         other phases, for where Graphviz's break a cluster
 *     pair/          flat edges with ports
 *     compound/      edges that stop at a cluster
 *     components.ts  `pack`
 */

import { box } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { readRankDirection } from "../../core/model/drawn/rank_direction.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { draw, type Piece, readSettings, type Settings, stateProblem } from "../layered/mod.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { edgesFrom } from "../shared/drawing/placement.ts";
import { startDrawing } from "../shared/drawing/start.ts";
import { readEdgeStyle } from "../shared/settings/graph.ts";
import { hasRatio } from "../shared/settings/ratio.ts";
import { componentSettings, graphvizAccidents, type Packing, undoWidening } from "./accidents.ts";
import { componentsToPack, packPieces } from "./components.ts";
import { clipToClusters } from "./compound/mod.ts";
import { recordMembers } from "./members.ts";
import { graphvizPhases } from "./phases.ts";
import { arrangeSoundly } from "./sound/mod.ts";

export function layOutDot(graph: SourceGraph, context: Context): Drawing {
  const sizing = { graph, rankDirection: readRankDirection(graph), context };
  const edgeStyle = readEdgeStyle(graph, "spline", context.warn);
  const drawing = startDrawing(sizing, edgeStyle);
  const settings = readSettings(drawing, sizing);

  const parts = componentsToPack(drawing);
  const isPacked = parts.length > 1 && !hasRatio(graph);
  if (isPacked) packPieces(drawing, layOutComponents(drawing, parts, settings), context);
  else {
    const packing = { isComponent: false, abandoned: parts };
    const whole = layOutPiece(drawing, drawing.nodes, settings, packing);
    drawing.box = whole.box;
    drawing.clusters = whole.clusters;
  }
  if (sizing.rankDirection !== "TB") undoWidening(drawing.nodes);
  finishDrawing(drawing, context, {
    // Packing makes Graphviz place external labels as if no edge had a route.
    edgeStyle: isPacked ? "none" : edgeStyle,
    edgeLabelsDone: true,
  });
  return drawing;
}

/** Runs the four phases on the whole graph, or on one component. */
function layOutPiece(
  drawing: Drawing,
  nodes: readonly DrawnNode[],
  settings: Settings,
  packing: Packing,
): Piece {
  if (nodes.length === 0) return { nodes, box: box(0, 0, 0, 0), clusters: [], labels: [] };
  const problem = stateProblem(drawing, nodes, settings);
  const accidents = graphvizAccidents(problem, packing);
  const phases = graphvizPhases(problem, accidents);
  const coordinates = arrangeSoundly(problem, phases, accidents);
  const piece = draw(coordinates, phases);

  if (drawing.graph.attributes.flag("compound")) {
    clipToClusters(edgesFrom(drawing, nodes), piece.clusters, settings.sizing.context.warn);
  }
  if (!packing.isComponent) recordMembers(coordinates.graph, drawing.members);
  drawing.chosenSize = coordinates.chosenSize;
  return piece;
}

function layOutComponents(drawing: Drawing, parts: DrawnNode[][], settings: Settings): Piece[] {
  const packing = { isComponent: true, abandoned: [] };
  let hasLabelsSoFar = false;
  return parts.map((nodes) => {
    hasLabelsSoFar ||= edgesFrom(drawing, nodes).some(({ label }) => label);
    return layOutPiece(drawing, nodes, componentSettings(settings, hasLabelsSoFar), packing);
  });
}
