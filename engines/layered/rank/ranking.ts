/** What ranking returns. */

import type { Group, Problem, ProblemNode } from "../problem.ts";
import type { RankSetKind } from "../settings.ts";
import type { Membership } from "./membership.ts";

export interface Ranking {
  readonly problem: Problem;
  /** By node index. */
  readonly rank: Int32Array;
  readonly members: Pick<Membership, "of">;
  readonly root: RankedCluster;
  /** Whether a cluster can have a rank that none of its nodes or edges is on. */
  readonly leavesGaps: boolean;
}

/** A cluster, or the whole graph, with the ranks that it spans. */
export interface RankedCluster {
  readonly group: Group;
  clusters: RankedCluster[];
  minRank: number;
  maxRank: number;
}

/** Which end of its graph or cluster a set has to be at, if either. */
export function endOf(kind: RankSetKind | "cluster"): "first" | "last" | undefined {
  if (kind === "min" || kind === "source") return "first";
  return kind === "max" || kind === "sink" ? "last" : undefined;
}

export function emptyCluster(group: Group): RankedCluster {
  return { group, clusters: [], minRank: Infinity, maxRank: -Infinity };
}

/** Widens a cluster's range of ranks to hold the nodes. */
export function spanNodes(
  cluster: RankedCluster,
  nodes: Iterable<ProblemNode>,
  rank: Int32Array,
): void {
  for (const { index } of nodes) {
    cluster.minRank = Math.min(cluster.minRank, rank[index]);
    cluster.maxRank = Math.max(cluster.maxRank, rank[index]);
  }
}
