/** The layouts that several graphs hold, moved apart, as one drawing of their union. */

import { boundsOf, growToBox, shiftedBox } from "../core/math/geometry.ts";
import { round } from "../core/math/rounding.ts";
import type { Context } from "../core/model/context.ts";
import type { Drawing, DrawnCluster } from "../core/model/drawn/drawing.ts";
import type { SourceGraph } from "../core/model/source/source_graph.ts";
import { preorder } from "../core/model/traversal.ts";
import { readPlacement, readRoutes } from "../engines/nop/given.ts";
import { frameDrawing } from "../engines/shared/drawing/finish.ts";
import {
  applyPlacement,
  type Placement,
  shiftPlacement,
} from "../engines/shared/drawing/placement.ts";
import { startDrawing, upright } from "../engines/shared/drawing/start.ts";
import { placeClusterTitles } from "../engines/shared/drawing/titles.ts";
import {
  arrangeSilhouettes,
  type Packing,
  type Silhouette,
  silhouetteOf,
} from "../engines/shared/packing/mod.ts";
import { growToLabel, placeLabel } from "../engines/shared/routing/labels.ts";
import type { Union } from "./union.ts";

interface Part {
  readonly drawing: Drawing;
  readonly placement: Placement;
}

export function drawPacked(
  graphs: readonly SourceGraph[],
  union: Union,
  packing: Packing,
  context: Context,
): Drawing {
  const sortValue = ({ attributes }: SourceGraph): number =>
    packing.flags.includes("u") ? attributes.integer("sortv", 0, 0) : 0;
  const parts = graphs.toSorted((a, b) => sortValue(a) - sortValue(b))
    .map((graph) => readPart(graph, context));
  const silhouettes = parts.map(silhouetteWithTitle);
  const box = boundsOf([]);
  arrangeSilhouettes(silhouettes, packing, context).forEach((offset, index) => {
    const { drawing, placement } = parts[index];
    shiftPlacement(drawing, placement, offset);
    applyPlacement(placement);
    growToBox(box, shiftedBox(silhouettes[index].bounds, offset));
  });

  const whole = { ...joinParts(parts, union, context), box };
  placeMissingTitles(whole.clusters, context);
  frameDrawing(whole, context);
  return whole;
}

/** A graph is sized on its own, since a node that gets another name in the union keeps its size. */
function readPart(graph: SourceGraph, context: Context): Part {
  const sizing = upright(graph, context);
  const drawing = startDrawing(sizing);
  const placement = readPlacement(drawing, sizing);
  readRoutes(drawing, context.warn);
  return { drawing, placement };
}

function silhouetteWithTitle({ drawing, placement }: Part): Silhouette {
  const silhouette = silhouetteOf(drawing, placement);
  const bounds = { ...silhouette.bounds };
  if (drawing.title?.placed) growToLabel(bounds, drawing.title, false);
  return { ...silhouette, bounds };
}

/** Graphviz puts a cluster's title that has no `lp` across the bottom of the box. */
function placeMissingTitles(clusters: readonly DrawnCluster[], { corrections }: Context): void {
  for (const { title, box, source } of preorder(clusters, ({ clusters }) => clusters)) {
    if (!title || title.placed) continue;
    if (corrections.allows("label-overlap")) {
      corrections.report(
        "label-overlap",
        `the title of ${source.name} is put inside it`,
        source.place,
      );
    } else placeLabel(title, { x: (box.left + box.right) / 2, y: box.bottom });
  }
  placeClusterTitles(clusters, false);
}

function joinParts(parts: readonly Part[], union: Union, context: Context): Drawing {
  const blank = startDrawing(upright({ ...union.graph, nodes: [], edges: [] }, context));
  const nodes = parts.flatMap(({ drawing }) => drawing.nodes).map((node) => ({
    ...node,
    source: union.nodes.get(node.source)!,
    // Graphviz keeps the nodes, but not their edges, to whole points here.
    center: { x: round(node.center.x), y: round(node.center.y) },
  }));
  const edges = parts.flatMap(({ drawing }) => drawing.edges)
    .map((edge) => ({ ...edge, source: union.edges.get(edge.source)! }));
  const root = { clusters: parts.flatMap(({ placement }) => placement.clusters ?? []) };
  preorder<{ clusters: readonly DrawnCluster[] }>([root], (outer) =>
    outer.clusters = outer.clusters
      .map((cluster) => ({ ...cluster, source: union.subgraphs.get(cluster.source)! })));
  return { ...blank, graph: union.graph, nodes, edges, clusters: root.clusters };
}
