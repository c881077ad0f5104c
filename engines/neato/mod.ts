/**
 * neato: draws nodes as far apart as the paths between them are long. Gansner, Koren and North,
 * "Graph Drawing by Stress Majorization", Graph Drawing 2004.
 *
 * Each component is placed by the solver that `mode` names, and routed. They are then packed. Each
 * mode has a file or a folder here, and all use `distances/` and `algebra/`.
 */

import { fixed } from "../../core/math/format.ts";
import { POINTS_PER_INCH } from "../../core/math/geometry.ts";
import { Drand48 } from "../../core/math/random/drand48.ts";
import { Rand } from "../../core/math/random/rand.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnCluster, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Traits } from "../../core/model/pipeline.ts";
import { isCluster, type SourceGraph } from "../../core/model/source/source_graph.ts";
import { sizeTitle, type Sizing } from "../../core/shapes/mod.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { type Placement, placementBounds, placementOf } from "../shared/drawing/placement.ts";
import { startDrawing, upright } from "../shared/drawing/start.ts";
import { settleAndRoute } from "../shared/free_routing/mod.ts";
import {
  asksForPacking,
  connectedComponents,
  packPlacements,
  readPacking,
} from "../shared/packing/mod.ts";
import { keepFurtherCoordinates } from "../shared/settings/dimensions.ts";
import { placeComponent } from "./component.ts";
import { withoutTrees } from "./reduce.ts";
import { readSettings } from "./settings.ts";
import { readPosition } from "./start.ts";

export const NEATO: Traits = {
  steadiness: "springs",
  drawsCluster: ({ parent }) => !parent?.parent,
};

export function layOutNeato(graph: SourceGraph, context: Context): Drawing {
  const { attributes } = graph;
  const settings = readSettings(graph, context);
  const keepOrigin = attributes.flag("notranslate");
  const packs = settings.mode !== "KK" || asksForPacking(attributes);

  const sizing = upright(graph, context);
  const whole = startDrawing(sizing);
  const drawing = context.reduce
    ? startDrawing(upright(withoutTrees(graph), context), whole.edgeStyle)
    : whole;
  const job = { graph: drawing.graph, settings, context, rand: new Rand(), drand: new Drand48() };
  const given = graph.nodes.map((node) => readPosition(node, { ...job, graph }));
  const pinned = graph.nodes.filter(({ index }) => given[index]?.pinned);

  const components = packs ? connectedComponents(whole, [pinned]) : [whole.nodes];
  context.meter.check();
  const parts = remainsOf(components, drawing).map((nodes) => {
    const positions = placeComponent(nodes, nodes.map((node) => given[serialOf(node)]), job);
    const part = { nodes, positions };
    const labels = settleAndRoute(drawing, part, context, keepOrigin);
    keepFurtherCoordinates(part, attributes);
    recordDepths(drawing, part, settings.dimensions);
    return { ...part, labels };
  });
  if (parts.length > 1) {
    const firstIsPinned = pinned.length > 0;
    packPlacements(drawing, parts, readPacking(attributes, "node"), context, { firstIsPinned });
  } else if (packs && parts[0]) drawing.box = placementBounds(drawing, parts[0]);
  if (packs) drawing.clusters = boxClusters(drawing, sizing);

  finishDrawing(drawing, context, { keepOrigin });
  return drawing;
}

function serialOf({ source }: DrawnNode): number {
  return source.serial ?? source.index;
}

/** Each component's nodes that `-x` has kept. An emptied component still counts in the packing. */
function remainsOf(components: readonly (readonly DrawnNode[])[], drawing: Drawing): DrawnNode[][] {
  const remaining = new Map(drawing.nodes.map((node) => [serialOf(node), node]));
  return components.map((nodes) => nodes.flatMap((node) => remaining.get(serialOf(node)) ?? []));
}

/** If the graph declares the node attribute `z`, sets it to the third coordinate, in points. */
function recordDepths(drawing: Drawing, { nodes, positions }: Placement, dimensions: number): void {
  if (dimensions === 2 || !drawing.graph.defaults.node.has("z")) return;
  drawing.chosenAttributes ??= [];
  const chosen = drawing.chosenAttributes;
  nodes.forEach(({ source }, index) => {
    const text = fixed(positions[index * dimensions + 2] * POINTS_PER_INCH, 6);
    chosen.push({ kind: "node", owner: source, name: "z", text });
  });
}

/**
 * Only clusters directly in the root graph are drawn. Each is the bounding box of its nodes and of
 * the edges declared in it.
 */
function boxClusters(drawing: Drawing, sizing: Sizing): DrawnCluster[] {
  return drawing.graph.subgraphs.filter(isCluster).map((source) => {
    const stated = new Set(source.edges);
    const members = source.nodes.map((member) => ({
      ...drawing.nodes[member.index],
      source: { ...member, outEdges: member.outEdges.filter((edge) => stated.has(edge)) },
    }));
    const box = placementBounds(drawing, placementOf(members, []));
    return { source, box, title: sizeTitle(source, sizing), clusters: [] };
  });
}
