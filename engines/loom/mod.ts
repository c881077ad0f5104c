/** loom: layered drawings that are judged by how well they read. */

import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnCluster, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { readRankDirection } from "../../core/model/drawn/rank_direction.ts";
import { withClusterEnds } from "../../core/model/source/cluster_ends.ts";
import { endsOf, isCluster, type SourceGraph } from "../../core/model/source/source_graph.ts";
import { type Piece, readSettings, type Settings, stateProblem } from "../layered/mod.ts";
import { frameDrawing } from "../shared/drawing/finish.ts";
import { startDrawing } from "../shared/drawing/start.ts";
import { readEdgeStyle } from "../shared/settings/graph.ts";
import { stretchFactors } from "../shared/settings/ratio.ts";
import { findParts, packPieces } from "./components.ts";
import { buildGrid } from "./grid/mod.ts";
import { orderBlocks } from "./order/mod.ts";
import { placeSlots, stretchPlaces } from "./position/mod.ts";
import { rankNodes } from "./rank.ts";
import { readCompoundGraph } from "./read.ts";
import { routeEdges } from "./route/mod.ts";

export function layOutLoom(source: SourceGraph, context: Context): Drawing {
  const graph = withClusterEnds(
    source,
    context.warn,
    (each) => isCluster(each) && each.nodes.length > 0,
  );
  // Until the drawing is handed over, the ends at clusters count as nodes.
  const sizing = {
    graph: { ...graph, nodes: endsOf(graph), clusterEnds: [] },
    rankDirection: readRankDirection(graph),
    context,
  };
  const drawing = startDrawing(sizing, readEdgeStyle(graph, "spline", context.warn));
  const settings: Settings = { ...readSettings(drawing, sizing), rankStep: 1 };

  if (drawing.nodes.length > 0) {
    const pieces = findParts(drawing, settings.usesClusters).map((nodes) =>
      layOutPiece(drawing, nodes, settings)
    );
    drawing.box = packPieces(drawing, pieces, Math.max(settings.separation.nodes, 18), undefined);
    drawing.clusters = pieces.flatMap(({ clusters }) => clusters);
  }
  frameDrawing(drawing, context);
  if (drawing.edgeStyle === "none") { for (const edge of drawing.edges) edge.splines = []; }
  return { ...drawing, graph, nodes: drawing.nodes.slice(0, graph.nodes.length) };
}

function layOutPiece(drawing: Drawing, nodes: readonly DrawnNode[], settings: Settings): Piece {
  const { meter } = settings.sizing.context;
  const graph = readCompoundGraph(stateProblem(drawing, nodes, settings));
  meter.report("ranking");
  const ranks = rankNodes(graph);
  meter.report("ordering");
  const grid = buildGrid(orderBlocks(ranks));
  meter.report("positioning");
  let places = placeSlots(grid);
  const { ratio } = settings;
  const factors = ratio && stretchFactors(ratio, places.boxes[0], grid.sideways);
  if (factors) places = stretchPlaces(places, factors);
  meter.report("routing");
  const { bounds } = routeEdges(places);

  const drawn: DrawnCluster[] = [];
  for (const { index, group: { source }, title, children, nodes } of graph.clusters.toReversed()) {
    drawn[index] = {
      source,
      box: places.boxes[index],
      title,
      clusters: children.map((child) => drawn[child.index]),
    };
    if (index === 0 || nodes.length === source.nodes.length) continue;
    const kept = new Set(nodes.map(({ drawn }) => drawn!.source));
    const edges = source.edges.filter(({ tail, head }) => kept.has(tail) && kept.has(head));
    drawing.members.set(source, { nodes: [...kept], edges });
  }
  return { nodes, box: bounds, clusters: drawn[0].clusters, labels: [] };
}
