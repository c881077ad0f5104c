/** The clusters and rank sets of a graph, as global ranking needs them. */

import { walkTree } from "../../../core/model/traversal.ts";
import type { Accidents } from "../accidents.ts";
import type { Group, Problem, ProblemNode } from "../problem.ts";
import { Membership } from "./membership.ts";
import { RankSets } from "./rank_sets.ts";
import { emptyCluster, endOf, type RankedCluster } from "./ranking.ts";

/** A cluster or the graph, with the leaders of the sets that come first and last in it. */
export interface Region {
  readonly cluster: RankedCluster;
  readonly parent: Region | undefined;
  /** The nodes of the clusters directly within it. */
  readonly claimed: Set<ProblemNode>;
  first: number | undefined;
  last: number | undefined;
}

export interface Regions {
  readonly root: RankedCluster;
  readonly all: readonly Region[];
  /** By node index: the innermost. */
  readonly regionOf: readonly Region[];
  readonly sets: RankSets;
  readonly members: Membership;
}

export function findRegions(problem: Problem, accidents: Accidents): Regions {
  const root = emptyCluster(problem.root);
  const sets = new RankSets(problem.nodes.length);
  const members = new Membership();
  const regionOf: (Region | undefined)[] = [];
  let region = openRegion(root, undefined);
  const all = [region];

  const enter = (group: Group): boolean => {
    if (!group.isCluster) return members.of(group).size > 0;
    // A node stays in the first of two clusters, but is ranked as if it were in neither.
    for (const node of members.of(group)) {
      regionOf[node.index] = undefined;
      if (region.claimed.has(node)) members.remove(node, group);
      region.claimed.add(node);
    }
    if (members.of(group).size === 0) return false;
    const cluster = emptyCluster(group);
    region.cluster.clusters.push(cluster);
    region = openRegion(cluster, region);
    all.push(region);
    return true;
  };
  const leave = (group: Group): void => {
    const nodes = members.of(group);
    const { rankSet: kind } = group;
    if (kind) {
      const leader = uniteAll(sets, nodes);
      if (kind === "source" || kind === "sink") {
        for (const { index } of nodes) sets.role[index] = kind;
      }
      const end = !region.parent && accidents.ignoresRootExtremes ? undefined : endOf(kind);
      if (end) region[end] = sets.unite(leader, region[end] ?? leader);
    }
    if (group !== region.cluster.group) return;
    for (const { index } of nodes) regionOf[index] ??= region;
    // If one set is both first and last, the region has a single rank.
    if (region.first !== undefined && region.first === region.last) {
      region.first = region.last = uniteAll(sets, nodes);
    }
    region = region.parent ?? region;
  };

  const outermost = problem.root.groups.concat(accidents.extraGroups ?? []);
  walkTree(
    problem.root,
    (group) => group === problem.root ? outermost : group.groups,
    enter,
    leave,
  );
  return { root, all, regionOf: regionOf as Region[], sets, members };
}

export function encloses(outer: Region, inner: Region): boolean {
  let region: Region | undefined = inner;
  while (region && region !== outer) region = region.parent;
  return region !== undefined;
}

function openRegion(cluster: RankedCluster, parent: Region | undefined): Region {
  return { cluster, parent, claimed: new Set(), first: undefined, last: undefined };
}

/** Returns the leader. */
function uniteAll(sets: RankSets, nodes: ReadonlySet<ProblemNode>): number {
  const [{ index: member }] = nodes;
  for (const { index } of nodes) sets.unite(member, index);
  return sets.leaderOf(member);
}
