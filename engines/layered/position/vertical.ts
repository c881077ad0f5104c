/** The height of each rank and cluster, and from those the y coordinates. */

import { walkTree } from "../../../core/model/traversal.ts";
import { type Cluster, CLUSTER_MARGIN } from "../draft/cluster.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Vertex } from "../draft/vertex.ts";
import { titleInsets } from "./titles.ts";

/** Heights only ever grow. As in Graphviz, a second call makes room for cluster titles again. */
export function placeVertically(graph: LayeredGraph): void {
  const { separation } = graph.problem;
  measureRanks(graph);
  measureClusters(graph);

  const layers = graph.layers().reverse();
  let widestStep = 0;
  layers[0].y = layers[0].below;
  for (let i = 1; i < layers.length; i++) {
    const [lower, upper] = [layers[i - 1], layers[i]];
    const step = Math.max(
      lower.halfHeight + upper.halfHeight + separation.ranks,
      lower.above + upper.below + CLUSTER_MARGIN,
    );
    upper.y = lower.y + step;
    widestStep = Math.max(widestStep, step);
  }
  if (graph.sideways && graph.clusters().some(({ title }) => title)) {
    fitSidewaysTitles(graph);
    widestStep = layers.slice(1).reduce((most, { y }, i) => Math.max(most, y - layers[i].y), 0);
  }
  if (separation.equalRanks) {
    for (let i = 1; i < layers.length; i++) layers[i].y = layers[i - 1].y + widestStep;
  }
  for (const { vertices, y } of layers) for (const vertex of vertices) vertex.y = y;
}

function halfHeightOf({ height, passengers }: Vertex): number {
  let tallest = height;
  for (const { tail, head, label } of passengers) {
    if (tail === head && label) tallest = Math.max(tallest, label.content.size.height);
  }
  return tallest / 2;
}

function measureRanks(graph: LayeredGraph): void {
  for (const layer of graph.layers()) {
    for (const vertex of layer.vertices) {
      const half = halfHeightOf(vertex);
      if (layer.halfHeight < half) layer.halfHeight = layer.above = layer.below = half;
      const { cluster, rank } = vertex;
      if (!cluster) continue;
      const reach = half + (cluster === graph.root ? 0 : cluster.margin);
      if (rank === cluster.minRank) cluster.above = Math.max(cluster.above, reach);
      if (rank === cluster.maxRank) cluster.below = Math.max(cluster.below, reach);
    }
  }
}

function measureClusters(graph: LayeredGraph): void {
  for (const cluster of graph.clustersInsideOut()) {
    if (cluster === graph.root) return encloseChildren(cluster, CLUSTER_MARGIN);
    encloseChildren(cluster, cluster.margin);
    const { top, bottom } = titleInsets(cluster, graph.sideways);
    cluster.above += top;
    cluster.below += bottom;
    growRanks(graph, cluster);
  }
}

function encloseChildren(cluster: Cluster, margin: number): void {
  for (const { minRank, maxRank, above, below } of cluster.clusters) {
    if (minRank === cluster.minRank) cluster.above = Math.max(cluster.above, above + margin);
    if (maxRank === cluster.maxRank) cluster.below = Math.max(cluster.below, below + margin);
  }
}

function growRanks(graph: LayeredGraph, { minRank, maxRank, above, below }: Cluster): void {
  graph.layer(minRank).above = Math.max(graph.layer(minRank).above, above);
  graph.layer(maxRank).below = Math.max(graph.layer(maxRank).below, below);
}

/** In a turned picture a title runs across ranks, so a long one pushes them apart. */
function fitSidewaysTitles(graph: LayeredGraph): void {
  const marginOf = (cluster: Cluster): number => cluster === graph.root ? 0 : cluster.margin;
  let outerMargins = 0;
  walkTree(graph.root, ({ clusters }) => clusters, (cluster) => {
    outerMargins += marginOf(cluster);
    return true;
  }, (cluster) => {
    outerMargins -= marginOf(cluster);
    encloseChildren(cluster, marginOf(cluster));
    if (cluster === graph.root) return;
    const between = graph.layer(cluster.minRank).y - graph.layer(cluster.maxRank).y;
    const lack = titleInsets(cluster, true).length - (between + cluster.below + cluster.above);
    if (cluster.title && lack > 0) stretch(graph, cluster, lack, outerMargins);
    growRanks(graph, cluster);
  });
}

function stretch(graph: LayeredGraph, cluster: Cluster, by: number, outerMargins: number): void {
  const { minRank, maxRank } = cluster;
  const raise = (first: number, last: number, lift: number): void => {
    for (let rank = first; rank <= last && lift > 0; rank++) graph.layer(rank).y += lift;
  };
  const downward = (by + 1) / 2;
  const lift = Math.max(cluster.below + downward - (graph.layer(maxRank).below - outerMargins), 0);
  const push = cluster.above + (by - downward) + lift - (graph.layer(minRank).above - outerMargins);
  raise(minRank, maxRank, lift);
  raise(graph.root.minRank, minRank - 1, push);
  cluster.above += by - downward;
  cluster.below += downward;
}
