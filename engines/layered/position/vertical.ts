/** The height of each rank and cluster, and from those the y coordinates. */

import { walkTree } from "../../../core/model/traversal.ts";
import { labelSize } from "../../shared/routing/labels.ts";
import type { Accidents } from "../accidents.ts";
import type { Cluster, LayeredGraph, Vertex } from "../graph.ts";
import { CLUSTER_MARGIN } from "../settings.ts";
import { Heights } from "./heights.ts";
import { titleInsets } from "./titles.ts";

/** @param heights The measures to add to, and to return. */
export function placeVertically(
  graph: LayeredGraph,
  accidents: Accidents,
  heights = new Heights(graph),
): Heights {
  const { problem: { separation }, root: { minRank, maxRank } } = graph;
  measureRanks(graph, heights, graph.sideways && !accidents.measuresLabelsUpright);
  measureClusters(graph, heights);

  // From the bottom up, as y grows.
  const bands = graph.layers().map((_, index) => heights.band(minRank + index)).reverse();
  let widestStep = 0;
  heights.band(maxRank).y = heights.band(maxRank).below;
  for (let i = 1; i < bands.length; i++) {
    const [lower, upper] = [bands[i - 1], bands[i]];
    const step = Math.max(
      lower.halfHeight + upper.halfHeight + separation.ranks,
      lower.above + upper.below + CLUSTER_MARGIN,
    );
    upper.y = lower.y + step;
    widestStep = Math.max(widestStep, step);
  }
  if (graph.sideways && graph.clusters().some(({ title }) => title)) {
    fitSidewaysTitles(graph, heights);
    widestStep = bands.slice(1).reduce((most, { y }, i) => Math.max(most, y - bands[i].y), 0);
  }
  if (separation.equalRanks) {
    for (let i = 1; i < bands.length; i++) bands[i].y = bands[i - 1].y + widestStep;
  }
  return heights;
}

/** The labels of a node's loops lie beside it, and may be taller than it is. */
function halfHeightOf({ height, loops }: Vertex, turnsLabels: boolean): number {
  let tallest = height;
  for (const { label } of loops) {
    if (label) tallest = Math.max(tallest, labelSize(label, turnsLabels).height);
  }
  return tallest / 2;
}

function measureRanks(graph: LayeredGraph, heights: Heights, turnsLabels: boolean): void {
  for (let rank = graph.root.minRank; rank <= graph.root.maxRank; rank++) {
    const band = heights.band(rank);
    for (const vertex of graph.layer(rank)) {
      const half = halfHeightOf(vertex, turnsLabels);
      if (band.halfHeight < half) band.halfHeight = band.above = band.below = half;
      const { cluster } = vertex;
      if (!cluster) continue;
      const reach = heights.reach(cluster);
      const needed = half + (cluster === graph.root ? 0 : cluster.margin);
      if (rank === cluster.minRank) reach.above = Math.max(reach.above, needed);
      if (rank === cluster.maxRank) reach.below = Math.max(reach.below, needed);
    }
  }
}

function measureClusters(graph: LayeredGraph, heights: Heights): void {
  for (const cluster of graph.clustersInsideOut()) {
    if (cluster === graph.root) return encloseChildren(cluster, heights, CLUSTER_MARGIN);
    encloseChildren(cluster, heights, cluster.margin);
    const { top, bottom } = titleInsets(cluster, graph.sideways);
    heights.reach(cluster).above += top;
    heights.reach(cluster).below += bottom;
    growBands(cluster, heights);
  }
}

function encloseChildren(cluster: Cluster, heights: Heights, margin: number): void {
  const reach = heights.reach(cluster);
  for (const child of cluster.clusters) {
    const { above, below } = heights.reach(child);
    if (child.minRank === cluster.minRank) reach.above = Math.max(reach.above, above + margin);
    if (child.maxRank === cluster.maxRank) reach.below = Math.max(reach.below, below + margin);
  }
}

/** Makes a cluster's first and last ranks reach as far as its borders. */
function growBands(cluster: Cluster, heights: Heights): void {
  const { above, below } = heights.reach(cluster);
  const [first, last] = [heights.band(cluster.minRank), heights.band(cluster.maxRank)];
  first.above = Math.max(first.above, above);
  last.below = Math.max(last.below, below);
}

/** In a turned picture a title runs across ranks, so a long one pushes them apart. */
function fitSidewaysTitles(graph: LayeredGraph, heights: Heights): void {
  const marginOf = (cluster: Cluster): number => cluster === graph.root ? 0 : cluster.margin;
  let outerMargins = 0;
  walkTree(graph.root, ({ clusters }) => clusters, (cluster) => {
    outerMargins += marginOf(cluster);
    return true;
  }, (cluster) => {
    outerMargins -= marginOf(cluster);
    encloseChildren(cluster, heights, marginOf(cluster));
    if (cluster === graph.root) return;
    const { above, below } = heights.reach(cluster);
    const between = heights.band(cluster.minRank).y - heights.band(cluster.maxRank).y;
    const lack = titleInsets(cluster, true).length - (between + below + above);
    if (cluster.title && lack > 0) lengthen(graph, heights, cluster, lack, outerMargins);
    growBands(cluster, heights);
  });
}

/** Adds half of `by` at each end of a cluster, and raises the ranks that it would then run into. */
function lengthen(
  { root }: LayeredGraph,
  heights: Heights,
  cluster: Cluster,
  by: number,
  outerMargins: number,
): void {
  const { minRank, maxRank } = cluster;
  const reach = heights.reach(cluster);
  const raise = (first: number, last: number, lift: number): void => {
    for (let rank = first; rank <= last && lift > 0; rank++) heights.band(rank).y += lift;
  };
  const downward = (by + 1) / 2;
  const lift = Math.max(reach.below + downward - (heights.band(maxRank).below - outerMargins), 0);
  const push = reach.above + (by - downward) + lift - (heights.band(minRank).above - outerMargins);
  raise(minRank, maxRank, lift);
  raise(root.minRank, minRank - 1, push);
  reach.above += by - downward;
  reach.below += downward;
}
