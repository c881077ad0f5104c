/**
 * dot: layered drawings of directed graphs. Gansner, Koutsofios, North and Vo, "A Technique for
 * Drawing Directed Graphs", IEEE Transactions on Software Engineering 19(3), 1993.
 *
 *     problem.ts   the nodes to lay out, and the costs of their edges
 *     rank/        1. a rank for each node           ┐
 *     order/       2. an order within each rank      ├ arrange.ts
 *     position/    3. coordinates                    ┘
 *     route/       4. a spline for each edge
 *
 * Phases 2 to 4 share the graph in `layered/`, whose links each span one rank or none. `sound/`
 * checks the first three, and runs them again another way where Graphviz's breaks a cluster.
 */

import { box } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { readRankDirection } from "../../core/model/drawn/rank_direction.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { readEdgeStyle, readSeparation } from "../shared/settings/graph.ts";
import { hasRatio, readRatio } from "../shared/settings/ratio.ts";
import { startDrawing } from "../shared/drawing/start.ts";
import { drawnClusters, recordMembers } from "./clusters.ts";
import { componentsToPack, packPieces, type Piece } from "./components.ts";
import { type Settings, stateProblem } from "../layered/problem.ts";
import { clipToClusters } from "./compound/mod.ts";
import { routeEdges } from "../layered/route/mod.ts";
import { arrangeSoundly } from "./sound/mod.ts";

export function layOutDot(graph: SourceGraph, context: Context): Drawing {
  const { warn } = context;
  const sizing = { graph, rankDirection: readRankDirection(graph), context };
  const edgeStyle = readEdgeStyle(graph, "spline", warn);
  const drawing = startDrawing(sizing, edgeStyle);
  const settings: Settings = {
    sizing,
    edgeStyle,
    separation: readSeparation(graph),
    concentrate: graph.attributes.flag("concentrate"),
    hasEdgeLabels: drawing.edges.some(({ label }) => label),
    isComponent: false,
  };

  const parts = componentsToPack(drawing);
  const isPacked = parts.length > 1 && !hasRatio(graph);
  if (isPacked) packPieces(drawing, layOutComponents(drawing, parts, settings), context);
  else {
    const whole = layOutPiece(drawing, drawing.nodes, { ...settings, unpacked: parts });
    drawing.box = whole.box;
    drawing.clusters = whole.clusters;
  }
  // Graphviz measures the nodes afresh when it turns the picture, which drops the room for loops.
  if (sizing.rankDirection !== "TB") {
    for (const node of drawing.nodes) {
      node.appearance = undefined;
    }
  }
  // After packing, Graphviz no longer knows that the edges have routes to put labels on.
  finishDrawing(drawing, context, {
    edgeStyle: isPacked ? "none" : edgeStyle,
    edgeLabelsDone: true,
  });
  return drawing;
}

/** Runs the four phases on the whole graph, or on one component. */
function layOutPiece(drawing: Drawing, nodes: readonly DrawnNode[], settings: Settings): Piece {
  if (nodes.length === 0) return { nodes, box: box(0, 0, 0, 0), clusters: [], labels: [] };
  const arrangement = arrangeSoundly(
    () => stateProblem(drawing, nodes, settings),
    readRatio(drawing.graph),
  );
  const { graph, chosenSize } = arrangement;
  for (const { node, x, y } of graph.nodes) node.center = { x, y };
  const labels = routeEdges(arrangement);

  const clusters = drawnClusters(graph);
  if (drawing.graph.attributes.flag("compound")) {
    const edges = graph.edgesIn(graph.root).map(({ edge }) => edge);
    clipToClusters(edges, clusters, settings.sizing.context.warn);
  }
  if (!settings.isComponent) recordMembers(graph, drawing.members);
  drawing.chosenSize = chosenSize;
  return { nodes, box: graph.root.box, clusters, labels };
}

/** A component knows of the labels in those before it, and ignores `ranksep=equally`. */
function layOutComponents(drawing: Drawing, parts: DrawnNode[][], settings: Settings): Piece[] {
  const separation = { ...settings.separation, equalRanks: false };
  let hasEdgeLabels = false;
  return parts.map((nodes) => {
    hasEdgeLabels ||= nodes.some(({ source }) =>
      source.outEdges.some(({ index }) => drawing.edges[index].label)
    );
    const own = { ...settings, separation, hasEdgeLabels, isComponent: true };
    return layOutPiece(drawing, nodes, own);
  });
}
