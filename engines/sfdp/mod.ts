/**
 * sfdp: force-directed drawings of large graphs. Hu, "Efficient, High-Quality Force-Directed Graph
 * Drawing", The Mathematica Journal 10(1), 2005.
 *
 * Each component is embedded by `multilevel.ts`, cleared of overlaps and routed. They are then
 * packed.
 */

import { Rand } from "../../core/math/random/rand.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Traits } from "../../core/model/pipeline.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { settleAndRoute } from "../shared/free_routing/mod.ts";
import {
  type OverlapMode,
  overlapProblemOf,
  readOverlapMode,
  removeOverlaps,
} from "../shared/overlap/mod.ts";
import { removeOverlapsByPrism } from "../shared/overlap/prism.ts";
import { connectedComponents, packPlacements, readPacking } from "../shared/packing/mod.ts";
import { keepFurtherCoordinates } from "../shared/settings/dimensions.ts";
import { adjacencyMatrix } from "../shared/sparse/adjacency.ts";
import type { SparseMatrix } from "../shared/sparse/matrix.ts";
import type { Points } from "../shared/sparse/points.ts";
import { embedAroundLabels, findLabelNodes, labelPenalty } from "./label_nodes.ts";
import { embed } from "./multilevel.ts";
import { readSettings, type Settings } from "./settings.ts";

interface Job {
  readonly graph: SourceGraph;
  readonly settings: Settings;
  readonly overlap: OverlapMode;
  /** Shared by all components. */
  readonly random: Rand;
  readonly context: Context;
}

export const SFDP: Traits = { steadiness: "springs", drawsCluster: () => false };

export function layOutSfdp(graph: SourceGraph, context: Context): Drawing {
  const { attributes } = graph;
  const { warn } = context;
  const drawing = startDrawing(upright(graph, context));
  const settings = readSettings(attributes, warn);
  // prism without any attempts only scales the layout to suit the nodes' sizes.
  const overlap = readOverlapMode(attributes, warn, attributes.get("overlap") ?? "prism0");
  const job = { graph, settings, overlap, random: new Rand(), context };

  const parts = connectedComponents(drawing).map((nodes) => {
    const placement = { nodes, positions: placeComponent(nodes, job) };
    keepFurtherCoordinates(placement, attributes);
    return { ...placement, labels: settleAndRoute(drawing, placement, context) };
  });
  if (parts.length > 1) packPlacements(drawing, parts, readPacking(attributes, "node"), context);
  finishDrawing(drawing, context);
  return drawing;
}

function placeComponent(nodes: readonly DrawnNode[], job: Job): Float64Array {
  const { settings, overlap, random, context, context: { meter } } = job;
  const { dimensions, labelScheme } = settings;
  meter.report("placing");
  const problem = overlapProblemOf(job.graph, nodes, new Float64Array());
  meter.check();
  const graph = adjacencyMatrix(nodes.length, problem.ties);
  const place = (part: SparseMatrix): Points => embed(part, settings, random, meter);
  if (dimensions > 2 || overlap.method !== "prism") {
    const positions = place(graph).coordinates;
    if (dimensions === 2) removeOverlaps({ ...problem, positions }, context, overlap);
    return positions;
  }

  // Unlike the other methods, prism applies `label_scheme`, but neither `normalize` nor `scale`.
  const labels = labelScheme > 0 ? findLabelNodes(nodes) : [];
  const hasLabels = labels.length > 0 && labels.length < nodes.length;
  const points = hasLabels && labelScheme > 2
    ? embedAroundLabels(graph, labels, place)
    : place(graph);
  const penalty = hasLabels ? () => labelPenalty(graph, labels, labelScheme, points) : undefined;
  removeOverlapsByPrism({ ...problem, ...overlap, graph, points, random, penalty }, context);
  return points.coordinates;
}
