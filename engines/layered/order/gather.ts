/**
 * Makes an order fit to be positioned: on every rank each cluster is one run of vertices, and of
 * two siblings the same one is always on the left. Forster, "Applying Crossing Reduction Strategies
 * to Layered Compound Graphs", Graph Drawing 2002, calls these the two restrictions.
 */

import { mean } from "../../shared/structures/averages.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import { markInnermostClusters } from "../draft/clusters.ts";
import type { DraftCluster, DraftVertex } from "../draft/elements.ts";
import type { Draft } from "../draft/mod.ts";

/** Neighbours on a rank that move as one: a vertex alone, or all that a cluster has there. */
type Run = readonly DraftVertex[];

/** Needs every cluster to have a vertex on each of its ranks. */
export function gatherClusters(graph: Draft): void {
  markInnermostClusters(graph);
  const clusters = graph.clustersInsideOut();
  const across = (vertex: DraftVertex): number =>
    (vertex.order + 0.5) / graph.layer(vertex.rank).length;
  const sides = new Map(
    clusters.map((cluster) => [cluster, mean([...cluster.members].map(across))]),
  );
  const leftToRight = (a: DraftCluster, b: DraftCluster): number => sides.get(a)! - sides.get(b)!;

  for (let rank = graph.root.minRank; rank <= graph.root.maxRank; rank++) {
    const loose = groupBy(graph.layer(rank), ({ cluster }) => cluster ?? graph.root);
    const runs = new Map<DraftCluster, Run>();
    for (const cluster of clusters) {
      if (rank < cluster.minRank || rank > cluster.maxRank) continue;
      const inner = cluster.clusters.filter((child) => runs.has(child)).sort(leftToRight);
      const run = interleave(loose.get(cluster) ?? [], inner.map((child) => runs.get(child)!));
      graph.meter.spend(50 * run.length + clusters.length);
      if (run.length > 0) runs.set(cluster, run);
    }
    graph.setLayer(rank, [...runs.get(graph.root) ?? []]);
    for (const [cluster, run] of runs) {
      cluster.spans.set(rank, { start: run[0].order, count: run.length });
    }
  }
}

/** Keeps everything near its present place, except that the runs take theirs in the order given. */
function interleave(vertices: readonly DraftVertex[], runs: readonly Run[]): Run {
  const places = runs.map((run) => mean(run.map(({ order }) => order))).sort((a, b) => a - b);
  return [
    ...vertices.map((vertex) => ({ run: [vertex], place: vertex.order })),
    ...runs.map((run, index) => ({ run, place: places[index] })),
  ].sort((a, b) => a.place - b.place).flatMap(({ run }) => run);
}
