import type { Group, Problem } from "../problem.ts";

/** A cluster, or the whole graph, with the ranks that it spans. */
export interface RankedCluster {
  readonly group: Group;
  clusters: RankedCluster[];
  minRank: number;
  maxRank: number;
}

export interface Ranking {
  /** By node index. */
  readonly rank: Int32Array;
  /** By node index: its `low` number in the solver's tree, which crossing reduction can see. */
  readonly low: Int32Array;
  readonly root: RankedCluster;
}

/** Whether ranking from the inside out takes notice of clusters at all. */
export function usesClusters({ root }: Problem): boolean {
  const mode = root.source.attributes.get("clusterrank");
  return mode !== "global" && mode !== "none";
}

export type RankSetKind = "same" | "min" | "source" | "max" | "sink";

export function rankSetKind({ source }: Group): RankSetKind | undefined {
  const kind = source.attributes.get("rank");
  const known = kind === "same" || kind === "min" || kind === "source" || kind === "max" ||
    kind === "sink";
  return known ? kind : undefined;
}

/** Which end of its graph or cluster a set has to be at, if either. */
export function endOf(kind: RankSetKind | "cluster"): "first" | "last" | undefined {
  if (kind === "min" || kind === "source") return "first";
  return kind === "max" || kind === "sink" ? "last" : undefined;
}

export function emptyCluster(group: Group): RankedCluster {
  return { group, clusters: [], minRank: Infinity, maxRank: -Infinity };
}

/** Widens a cluster's range of ranks to hold its nodes. */
export function spanMembers(cluster: RankedCluster, rank: Int32Array): void {
  for (const { index } of cluster.group.nodes) {
    cluster.minRank = Math.min(cluster.minRank, rank[index]);
    cluster.maxRank = Math.max(cluster.maxRank, rank[index]);
  }
}
