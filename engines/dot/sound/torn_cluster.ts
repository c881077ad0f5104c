/** Ranking from the inside out cannot keep a node both in a cluster and in a rank set around it. */

import { preorder } from "../../../core/model/traversal.ts";
import type { Problem } from "../../layered/problem.ts";
import { usesGlobalRanking } from "../phases.ts";
import type { Failure } from "./failure.ts";

/** A cluster that would lose a node to a rank set, if the ranking that the graph asks for has one. */
export function findTornCluster(problem: Problem): Failure | undefined {
  if (usesGlobalRanking(problem) || !problem.usesClusters) return undefined;
  const levels = [problem.root];
  for (const level of levels) {
    const groups = preorder(level.groups, (group) => group.isCluster ? [] : group.groups);
    const rankSets = groups.filter((group) => !group.isCluster && group.rankSet);
    // Even a set of one node, which constrains nothing, takes that node out of its cluster.
    const ranked = new Set(rankSets.flatMap(({ nodes }) => [...nodes]));
    for (const cluster of groups.filter(({ isCluster }) => isCluster)) {
      levels.push(cluster);
      const node = ranked.size > 0 && [...cluster.nodes].find((node) => ranked.has(node));
      if (!node) continue;
      const { givenName, place } = node.drawn.source;
      const cause = `a rank set takes node "${givenName}" out of cluster "${cluster.source.name}"`;
      return { cause, place };
    }
  }
  return undefined;
}
