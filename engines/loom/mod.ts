/**
 * loom: layered drawings that are judged by how well they read.
 *
 * - `components.ts`: splits the graph into unconnected parts, and packs their pictures
 * - `read.ts`: a part as a tree of clusters (`graph.ts`)
 * - `rank.ts`: a rank for each node
 * - `order/`: an order within the ranks, for which some nodes `slide.ts` to other ranks
 * - `aspect.ts`: other ranks, for a picture of a given shape
 * - `draw.ts`: room for everything (`grid/`), coordinates (`position/`), edges (`route/`, `ortho/`)
 * - `nested/`: runs those phases once for each cluster that has a direction of its own
 * - `steady/`: what each phase needs to stay close to the picture that `previous` gives
 */

import type { Box, Point } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnCluster } from "../../core/model/drawn/drawing.ts";
import { readRankDirection } from "../../core/model/drawn/rank_direction.ts";
import { matchEdges } from "../../core/model/memory.ts";
import type { Traits } from "../../core/model/pipeline.ts";
import { withClusterEnds } from "../../core/model/source/cluster_ends.ts";
import {
  endsOf,
  isCluster,
  lineage,
  type SourceGraph,
} from "../../core/model/source/source_graph.ts";
import { type Piece, readSettings, type Settings, stateProblem } from "../layered/mod.ts";
import { usesClusters } from "../layered/settings.ts";
import { frameDrawing } from "../shared/drawing/finish.ts";
import { startDrawing } from "../shared/drawing/start.ts";
import { readEdgeStyle } from "../shared/settings/graph.ts";
import { orderForAspect, readAspect } from "./aspect.ts";
import { findParts, movePieces, packPieces } from "./components.ts";
import { drawOrder } from "./draw.ts";
import type { CompoundGraph } from "./graph.ts";
import { type Directions, readDirections } from "./nested/directions.ts";
import { type Extents, layOutNested } from "./nested/mod.ts";
import { type Order, orderBlocks } from "./order/mod.ts";
import { rankNodes } from "./rank.ts";
import { readCompoundGraph } from "./read.ts";
import { mendOrder } from "./steady/mend.ts";
import { placePieces, withoutLoners } from "./steady/pieces.ts";
import { recall } from "./steady/recall.ts";

const LEAST_GAP_BETWEEN_PARTS = 18;

export const LOOM: Traits = {
  steadiness: "layers",
  drawsCluster: (cluster) => usesClusters(lineage(cluster).pop() as SourceGraph),
  read(source, context) {
    const { graph, directions } = interpret(source, context);
    return { graph, directionOf: directions?.ofNode };
  },
};

export function layOutLoom(source: SourceGraph, context: Context): Drawing {
  const { graph, directions } = interpret(source, context);
  const rankDirection = readRankDirection(graph);
  // Until the drawing is handed over, the ends at clusters count as nodes.
  const sizing = {
    graph: { ...graph, nodes: endsOf(graph), clusterEnds: [] },
    rankDirection,
    directionOf: directions?.ofNode,
    context,
  };
  const drawing = startDrawing(sizing, readEdgeStyle(graph, "spline", context.warn));
  const settings: Settings = { ...readSettings(drawing, sizing), rankStep: 1 };
  const aspect = readAspect(graph, context.warn);
  const memory = context.memory && withoutLoners(drawing, context.memory);
  const earlierEdges = memory ? matchEdges(memory, graph.edges) : [];
  const debts: number[] = [];
  const arrange = (part: CompoundGraph): Order => {
    const past = memory && recall(part, memory, earlierEdges);
    if (!past) return orderPart(part, aspect);
    const { order, debt } = mendOrder(
      rankNodes({ ...part, past }),
      past,
      () => orderPart(part, aspect),
    );
    debts.push(debt);
    return order;
  };

  if (drawing.nodes.length > 0) {
    const pieces = findParts(drawing, settings, memory).map((nodes): Piece => {
      const part = readCompoundGraph(stateProblem(drawing, nodes, settings));
      const { boxes, bounds } = directions
        ? layOutNested(part, directions, { arrange, draw })
        : draw(arrange(part));
      return { nodes, box: bounds, clusters: drawClusters(part, boxes), labels: [] };
    });
    const gap = Math.max(settings.separation.nodes, LEAST_GAP_BETWEEN_PARTS);
    const shifts = (): Point[] =>
      memory
        ? placePieces(drawing, pieces, memory, gap, context.meter)
        : packPieces(drawing, pieces, gap, aspect, context.meter);
    drawing.box = pieces.length === 1 ? pieces[0].box : movePieces(drawing, pieces, shifts());
    drawing.clusters = pieces.flatMap(({ clusters }) => clusters);
  }
  const debt = memory && debts.reduce((most, each) => Math.max(most, each), 0);
  const finished = { ...drawing, debt, graph, nodes: drawing.nodes.slice(0, graph.nodes.length) };
  frameDrawing(finished, context);
  // The labels have needed the routes, even if those are not wanted.
  if (drawing.edgeStyle === "none") drawing.edges.forEach((edge) => edge.splines = []);
  return finished;
}

function interpret(
  source: SourceGraph,
  { warn }: Context,
): { graph: SourceGraph; directions: Directions | undefined } {
  const graph = withClusterEnds(
    source,
    warn,
    (each) => usesClusters(source) && isCluster(each) && each.nodes.length > 0,
  );
  return { graph, directions: readDirections(graph, readRankDirection(graph), warn) };
}

/** `aspect` shapes a part that is most of the graph. Smaller ones are packed to that shape. */
function orderPart(graph: CompoundGraph, aspect: number | undefined): Order {
  const { meter } = graph.problem.sizing.context;
  meter.report("ranking");
  const ranks = rankNodes(graph);
  meter.report("ordering");
  const isMost = 2 * graph.clusters[0].nodes.length > graph.problem.drawing.nodes.length;
  return aspect && isMost ? orderForAspect(ranks, aspect) : orderBlocks(ranks, true);
}

function draw(order: Order): Extents {
  const { places, bounds } = drawOrder(order);
  return { boxes: places.boxes, bounds };
}

/** Returns the outermost ones. Notes the members of those that have lost nodes to another. */
function drawClusters(graph: CompoundGraph, boxes: readonly Box[]): readonly DrawnCluster[] {
  const drawn: DrawnCluster[] = [];
  for (const { index, group: { source }, title, children, nodes } of graph.clusters.toReversed()) {
    const clusters = children.map((child) => drawn[child.index]);
    drawn[index] = { source, box: boxes[index], title, clusters };
    if (index === 0 || nodes.length === source.nodes.length) continue;
    const kept = new Set(nodes.map(({ drawn }) => drawn!.source));
    const edges = source.edges.filter(({ tail, head }) => kept.has(tail) && kept.has(head));
    graph.problem.drawing.members.set(source, { nodes: [...kept], edges });
  }
  return drawn[0].clusters;
}
