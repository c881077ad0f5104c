/**
 * Phase 1: a rank for every node, such that edges are short and, once cycles are broken, point
 * down. Gansner, Koutsofios, North and Vo, "A Technique for Drawing Directed Graphs", section 2.
 */

import { enforceLimit } from "../../../core/model/limits.ts";
import { postorder } from "../../../core/model/traversal.ts";
import type { Problem, ProblemEdge } from "../problem.ts";
import { type Ranking, spanNodes } from "./ranking.ts";

export type Ranker = (problem: Problem) => Ranking;

/** Guarantees that no rank is negative, no cluster is empty, and each lies within its parent. */
export function rankNodes(problem: Problem, ranker: Ranker): Ranking {
  const { limits } = problem.sizing.context;
  const checkSize = (length: (edge: ProblemEdge) => number): void => {
    let total = 0;
    for (const { outEdges } of problem.nodes) {
      for (const edge of outEdges) {
        total += Math.max(length(edge) - 1, 0);
        enforceLimit(limits, "virtualNodes", total, "virtual nodes", edge.drawn.source.place);
      }
    }
  };
  checkSize(({ constraining, minimumLength }) => constraining ? minimumLength : 0);
  const ranking = ranker(problem);
  const { rank } = ranking;
  checkSize(({ tail, head }) => Math.abs(rank[head.index] - rank[tail.index]));
  settleClusters(ranking);
  return ranking;
}

/** Shifts the ranks to start at 0, drops empty clusters, and widens the others round their parts. */
function settleClusters({ problem, root, rank, members }: Ranking): void {
  const shift = -rank.reduce((least, value) => Math.min(least, value), 0);
  rank.forEach((value, index) => rank[index] = value + shift);
  for (const cluster of postorder([root], ({ clusters }) => clusters)) {
    cluster.clusters = cluster.clusters.filter(({ group }) => {
      if (members.of(group).size > 0) return true;
      const { name, place } = group.source;
      const cause = `cluster "${name}" has no nodes left, so it is not drawn`;
      problem.sizing.context.warn("layout", cause, place);
      return false;
    });
    cluster.minRank = Math.max(cluster.minRank + shift, 0);
    cluster.maxRank += shift;
    spanNodes(cluster, members.of(cluster.group), rank);
    for (const { minRank, maxRank } of cluster.clusters) {
      cluster.minRank = Math.min(cluster.minRank, minRank);
      cluster.maxRank = Math.max(cluster.maxRank, maxRank);
    }
  }
}
