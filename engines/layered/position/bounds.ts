/** The boxes of the clusters and of the whole drawing, and stretching them to meet `ratio`. */

import { type Box, box } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import { stretchedBox } from "../../shared/drawing/placement.ts";
import { fitToPages, stretchFactors } from "../../shared/settings/ratio.ts";
import type { LayeredGraph } from "../graph.ts";
import { CLUSTER_MARGIN } from "../settings.ts";
import type { Sides } from "./borders.ts";
import type { Coordinates } from "./coordinates.ts";
import type { Heights } from "./heights.ts";
import type { Horizontal } from "./horizontal.ts";

/** By cluster index. */
export function measureBoxes(graph: LayeredGraph, horizontal: Horizontal, heights: Heights): Box[] {
  return graph.clustersInsideOut().map((cluster) => {
    const { left, right } = cluster === graph.root
      ? outerSides(graph, horizontal)
      : horizontal.sides[cluster.index];
    const { above, below } = heights.reach(cluster);
    const top = heights.band(cluster.minRank).y + above;
    return box(left, heights.band(cluster.maxRank).y - below, right, top);
  });
}

function outerSides(graph: LayeredGraph, { x, rightExtent, sides }: Horizontal): Sides {
  let left = Infinity;
  let right = -Infinity;
  for (const layer of graph.layers()) {
    const first = layer.find(({ isVirtual }) => !isVirtual);
    const last = layer.findLast(({ isVirtual }) => !isVirtual);
    if (!first || !last) continue;
    left = Math.min(left, x[first.id] - first.leftWidth);
    right = Math.max(right, x[last.id] + rightExtent[last.id]);
  }
  for (const { index } of graph.root.clusters) {
    left = Math.min(left, sides[index].left - CLUSTER_MARGIN);
    right = Math.max(right, sides[index].right + CLUSTER_MARGIN);
  }
  return { left, right };
}

/** Spreads the vertices out, without making them larger. */
export function stretchToRatio(coordinates: Coordinates): Coordinates {
  const { graph: { problem: { ratio }, root, sideways }, x, y, band, boxes } = coordinates;
  if (!ratio || root.maxRank === 0) return coordinates;
  const bounds = boxes[root.index];
  const chosenSize = ratio.kind === "auto" ? fitToPages(bounds, ratio.page) : undefined;
  const wanted = chosenSize ? { kind: "fill", size: chosenSize } as const : ratio;
  const factors = stretchFactors(wanted, bounds, sideways);
  if (!factors) return { ...coordinates, chosenSize };
  return {
    ...coordinates,
    x: Float64Array.from(x, (value) => round(value * factors.width)),
    y: Float64Array.from(y, (value) => round(value * factors.height)),
    band: (rank) => ({ ...band(rank), y: round(band(rank).y * factors.height) }),
    boxes: boxes.map((each) => stretchedBox(each, factors)),
    chosenSize,
  };
}
