/**
 * fdp: spring embedding, with each cluster laid out as a graph of its own. Fruchterman and
 * Reingold, "Graph Drawing by Force-directed Placement", Software: Practice and Experience 21(11),
 * 1991.
 *
 * The graph and each cluster is a region. `nesting.ts` takes them from the outside in:
 *
 *     system.ts       the region's nodes and clusters become bodies, and its edges springs
 *     components.ts   parts that no spring joins are laid out apart
 *     scatter.ts      each body gets a first position
 *     springs.ts      forces move the bodies, as points
 *     gates.ts        each cluster is told where its edges come from, and is laid out in turn
 *     expand.ts       the bodies get their sizes, and move until none overlap
 *     enclose.ts      the parts are packed, and the region gets its box
 */

import { POINTS_PER_INCH } from "../../core/math/geometry.ts";
import { Rand } from "../../core/math/random/rand.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import type { Traits } from "../../core/model/pipeline.ts";
import { endsOf, type SourceGraph } from "../../core/model/source/source_graph.ts";
import { clusterTree } from "../shared/drawing/clusters.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { settleNodes } from "../shared/free_routing/mod.ts";
import { stretchedBox } from "../shared/drawing/placement.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { layOutRegions } from "./nesting.ts";
import { noteLosses, Regions } from "../shared/drawing/regions.ts";
import { routeFdpEdges } from "./route.ts";
import { readSettings } from "./settings.ts";
import { fitStandIns, withStandIns } from "./stand_ins.ts";

export const FDP: Traits = {
  steadiness: "springs",
  read: (graph, { warn }) => ({ graph: withStandIns(graph, warn) }),
};

export function layOutFdp(source: SourceGraph, context: Context): Drawing {
  const graph = withStandIns(source, context.warn);
  // Until the drawing is handed over, the stand-ins count as nodes.
  const sizing = upright({ ...graph, nodes: endsOf(graph), clusterEnds: [] }, context);
  const drawing = startDrawing(sizing);
  const regions = new Regions(drawing, sizing);

  context.meter.report("placing");
  const settings = readSettings(graph, context);
  const positions = layOutRegions(regions, { settings, context, random: new Rand() });
  fitStandIns(drawing.nodes, regions, positions);
  drawClusters(drawing, regions);
  settleNodes(drawing, { nodes: drawing.nodes, positions, clusters: drawing.clusters });

  routeFdpEdges(drawing, regions, context);
  finishDrawing(drawing, context, { keepOrigin: true });
  return { ...drawing, graph, nodes: drawing.nodes.slice(0, graph.nodes.length) };
}

/** Gives the drawing its box and its clusters, and notes which members a cluster has lost. */
function drawClusters(drawing: Drawing, regions: Regions): void {
  const toPoints = { width: POINTS_PER_INCH, height: POINTS_PER_INCH };
  const drawn = new Map(
    regions.all.map((
      { source, box, title },
    ) => [source, { box: stretchedBox(box, toPoints), title }]),
  );
  drawing.box = drawn.get(drawing.graph)!.box;
  drawing.clusters = clusterTree(drawing.graph, (cluster) => drawn.get(cluster)!);
  noteLosses(drawing, regions);
}
