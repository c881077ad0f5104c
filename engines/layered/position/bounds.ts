/** The boxes of the clusters and of the whole drawing, and stretching them to meet `ratio`. */

import { box } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import { stretchedBox } from "../../shared/drawing/placement.ts";
import { type Ratio, stretchFactors } from "../../shared/settings/ratio.ts";
import { CLUSTER_MARGIN } from "../draft/cluster.ts";
import type { LayeredGraph } from "../draft/mod.ts";

/** The root's box holds nodes and clusters only. Routing grows it around edges and labels. */
export function measureBoxes(graph: LayeredGraph): void {
  const bounds = graph.root.box = box(Infinity, 0, -Infinity, 0);
  for (const { vertices } of graph.layers()) {
    const first = vertices.find(({ isVirtual }) => !isVirtual);
    const last = vertices.findLast(({ isVirtual }) => !isVirtual);
    if (!first || !last) continue;
    bounds.left = Math.min(bounds.left, first.x - first.leftWidth);
    bounds.right = Math.max(bounds.right, last.x + last.reach);
  }
  for (const { box: { left, right } } of graph.root.clusters) {
    bounds.left = Math.min(bounds.left, left - CLUSTER_MARGIN);
    bounds.right = Math.max(bounds.right, right + CLUSTER_MARGIN);
  }
  for (const cluster of graph.clustersInsideOut()) {
    cluster.box.top = graph.layer(cluster.minRank).y + cluster.above;
    cluster.box.bottom = graph.layer(cluster.maxRank).y - cluster.below;
  }
}

/** Spreads the vertices out, without making them larger. */
export function stretchToRatio(graph: LayeredGraph, ratio: Ratio): void {
  const factors = stretchFactors(ratio, graph.root.box, graph.sideways);
  if (!factors) return;
  for (const layer of graph.layers()) {
    layer.y = round(layer.y * factors.height);
    for (const vertex of layer.vertices) {
      vertex.x = round(vertex.x * factors.width);
      vertex.y = layer.y;
    }
  }
  for (const cluster of graph.clustersInsideOut()) cluster.box = stretchedBox(cluster.box, factors);
}
