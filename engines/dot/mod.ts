/**
 * dot: layered drawings of directed graphs. Gansner, Koutsofios, North and Vo, "A Technique for
 * Drawing Directed Graphs", IEEE Transactions on Software Engineering 19(3), 1993.
 */

import { box } from "../../math/geometry.ts";
import type { Context } from "../../model/context.ts";
import type { Drawing, DrawnCluster, DrawnNode } from "../../model/drawing.ts";
import { readRankDirection } from "../../model/rank_direction.ts";
import type { SourceGraph } from "../../model/source_graph.ts";
import { finishDrawing } from "../finish.ts";
import { readEdgeStyle, readSeparation } from "../graph_settings.ts";
import { hasRatio, readRatio } from "../ratio.ts";
import { startDrawing } from "../start.ts";
import { arrange } from "./arrange.ts";
import { componentsToPack, packPieces, type Piece } from "./components.ts";
import type { Cluster } from "./layered/cluster.ts";
import type { LayeredGraph } from "./layered/graph.ts";
import { recordMembers } from "./members.ts";
import { type Settings, stateProblem } from "./problem.ts";
import { clipToClusters } from "./route/compound.ts";
import { routeEdges } from "./route/mod.ts";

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
  // Turning the picture gives each node its own width back.
  for (const node of sizing.rankDirection === "TB" ? [] : drawing.nodes) node.loopRoom &&= 0;
  // After packing, Graphviz no longer knows that the edges have routes to put labels on.
  const routing = { edgeStyle: isPacked ? "none" : edgeStyle, edgeLabelsDone: true } as const;
  finishDrawing(drawing, routing, context);
  return drawing;
}

function layOutPiece(drawing: Drawing, nodes: readonly DrawnNode[], settings: Settings): Piece {
  if (nodes.length === 0) return { nodes, box: box(0, 0, 0, 0), clusters: [] };
  const problem = stateProblem(nodes, drawing.edges, settings);
  const { graph, chosenSize } = arrange(problem, readRatio(drawing.graph));
  for (const { node, x, y } of graph.nodes) node!.center = { x, y };
  routeEdges(graph, drawing.edges);

  const clusters = drawnClusters(graph);
  if (drawing.graph.attributes.flag("compound")) {
    const edges = graph.edgesIn(graph.root).map(({ edge }) => edge!);
    clipToClusters(edges, clusters, settings.sizing.context.warn);
  }
  if (!settings.isComponent) recordMembers(graph, drawing.members);
  drawing.chosenSize = chosenSize;
  return { nodes, box: graph.root.box, clusters };
}

/** A component knows of the labels in those before it, and ignores `ranksep=equally`. */
function layOutComponents(drawing: Drawing, parts: DrawnNode[][], settings: Settings): Piece[] {
  const separation = { ...settings.separation, equalRanks: false };
  let hasEdgeLabels = false;
  return parts.map((nodes) => {
    hasEdgeLabels ||= nodes.some(({ source }) =>
      source.outEdges.some(({ index }) => drawing.edges[index].label)
    );
    return layOutPiece(drawing, nodes, {
      ...settings,
      separation,
      hasEdgeLabels,
      isComponent: true,
    });
  });
}

function drawnClusters(graph: LayeredGraph): readonly DrawnCluster[] {
  const drawn = new Map<Cluster, DrawnCluster>();
  for (const cluster of graph.clustersInsideOut()) {
    const { group: { source }, box, title } = cluster;
    const clusters = cluster.clusters.map((child) => drawn.get(child)!);
    drawn.set(cluster, { source, box, title, clusters });
  }
  return drawn.get(graph.root)!.clusters;
}
