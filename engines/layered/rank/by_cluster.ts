/**
 * The default ranking, from the inside out: each cluster is ranked alone, and then takes part in
 * its parent's ranking as one rigid piece. Matches Graphviz's `dot1_rank`.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { preorder, walkTree } from "../../../core/model/traversal.ts";
import { components } from "../../shared/structures/adjacency.ts";
import type { Accidents } from "../accidents.ts";
import type { Group, Problem, ProblemEdge } from "../problem.ts";
import { effortWithin, type RankSetKind } from "../settings.ts";
import { addConstraint, breakCycles, constrain, reverse, solve, Variable } from "./constraints.ts";
import { Membership } from "./membership.ts";
import { RankSets } from "./rank_sets.ts";
import { emptyCluster, endOf, type RankedCluster, type Ranking, spanNodes } from "./ranking.ts";

/** How much dearer it is for an edge between clusters to point backwards than to be long. */
const BACKWARD_COST = 10;

/** A cluster whose subgraphs are being visited, with a member of each of its extreme rank sets. */
interface Level {
  readonly cluster: RankedCluster;
  first: number | undefined;
  last: number | undefined;
}

/** A node that is both in a cluster and in a rank set around it leaves the cluster. */
export function rankByCluster(problem: Problem, accidents: Accidents = {}): Ranking {
  return new ClusterRanker(problem, accidents).run();
}

class ClusterRanker {
  readonly #problem: Problem;
  readonly #accidents: Accidents;
  readonly #members = new Membership();
  readonly #sets: RankSets;
  /** Relative to the cluster that was last ranked around the node. */
  readonly #rank: Int32Array;
  /** The node that stands for each cluster; it has rank 0 there. */
  readonly #leaders = new Map<RankedCluster, number>();
  readonly #levels: Level[] = [];

  constructor(problem: Problem, accidents: Accidents) {
    this.#problem = problem;
    this.#accidents = accidents;
    this.#sets = new RankSets(problem.nodes.length);
    this.#rank = new Int32Array(problem.nodes.length);
  }

  run(): Ranking {
    const problem = this.#problem;
    const root = emptyCluster(problem.root);
    const outermost = problem.root.groups.concat(this.#accidents.extraGroups ?? []);
    this.#levels.push({ cluster: root, first: undefined, last: undefined });
    walkTree(
      root.group,
      (group) => group === root.group ? outermost : group.groups,
      (group) => group === root.group || this.#enter(group),
      (group) => this.#leave(group),
    );
    for (const cluster of preorder(root.clusters, ({ clusters }) => clusters)) {
      const base = this.#rank[this.#leaders.get(cluster)!];
      cluster.minRank += base;
      cluster.maxRank += base;
    }
    return { problem, rank: this.#rank, members: this.#members, root, leavesGaps: false };
  }

  /** Returns whether to look at the subgraphs inside. */
  #enter(group: Group): boolean {
    const level = this.#levels.at(-1)!;
    const kind = group.isCluster ? "cluster" : group.rankSet;
    if (kind === undefined) return true;
    if (kind !== "cluster" || !this.#problem.usesClusters) {
      this.#collapseRankSet(group, kind, level);
      return false;
    }
    // An earlier cluster or rank set keeps the nodes that it has.
    for (const node of this.#members.of(group)) {
      if (this.#sets.role[node.index]) this.#members.remove(node, group);
    }
    if (this.#members.of(group).size === 0) return false;
    const cluster = emptyCluster(group);
    level.cluster.clusters.push(cluster);
    this.#levels.push({ cluster, first: undefined, last: undefined });
    return true;
  }

  #leave(group: Group): void {
    if (this.#levels.at(-1)!.cluster.group !== group) return;
    const level = this.#levels.pop()!;
    const leader = this.#rankLevel(level);
    if (this.#levels.length === 0) return;
    this.#leaders.set(level.cluster, leader);
    for (const { index } of this.#members.of(group)) {
      this.#sets.unite(index, leader);
      this.#sets.role[index] = "cluster";
    }
  }

  #collapseRankSet(group: Group, kind: RankSetKind | "cluster", level: Level): void {
    const nodes = this.#members.of(group);
    const sets = this.#sets;
    const member = nodes.values().next().value?.index;
    if (member === undefined) return;
    for (const { index } of nodes) {
      sets.unite(member, index);
      sets.role[index] = kind;
    }
    const end = endOf(kind);
    if (!end) return;
    const leader = level[end] = sets.unite(level[end] ?? member, member);
    if (kind === "source" || kind === "sink") sets.role[leader] = kind;
  }

  /** Ranks the nodes of one cluster, and returns the one that is to lead it. */
  #rankLevel(level: Level): number {
    const { cluster } = level;
    const nodes = this.#members.of(cluster.group);
    const sets = this.#sets;
    const rank = this.#rank;
    const { meter } = this.#problem.sizing.context;
    const baseRanks = this.#enrolClusters(cluster);
    const variables = new Map(
      [...nodes].map(({ index }) => [index, new Variable(index, rank[index])]),
    );
    const variableOf = (index: number): Variable | undefined => variables.get(sets.leaderOf(index));
    for (const { outEdges } of nodes) {
      meter.spend(100);
      for (const edge of outEdges) {
        if (edge.constraining && nodes.has(edge.head)) this.#addEdge(edge, variableOf, baseRanks);
      }
    }

    const first = this.#extreme(level.first, "source", variableOf);
    const last = this.#extreme(level.last, "sink", variableOf);
    for (const { index } of nodes) if (sets.leaderOf(index) !== index) variables.delete(index);
    const parts = makeAcyclic([...variables.values()], first, last, meter);
    for (const part of parts) this.#solve(part, cluster);

    const leading = parts.at(-1)?.findLast(({ rank, isSlack }) => rank === 0 && !isSlack);
    let leader = nodes.values().next().value!.index;
    for (const [index, variable] of variables) {
      rank[index] = variable.rank;
      if (variable === leading) leader = index;
    }
    for (const { index } of nodes) {
      const setLeader = sets.leaderOf(index);
      if (setLeader !== index) rank[index] += rank[setLeader];
      if (sets.role[index]) sets.release(index);
    }
    spanNodes(cluster, nodes, rank);
    return leader;
  }

  #solve(part: readonly Variable[], { group, clusters }: RankedCluster): void {
    const { rankingLimits, balance } = group.settings;
    const { meter } = this.#problem.sizing.context;
    const effort = effortWithin(rankingLimits, this.#members.of(group).size, meter);
    const solver = solve(part, effort, clusters.length > 0 ? "none" : balance);
    this.#accidents.noteSolver?.(part.map(({ role }) => role), solver);
  }

  /** Ties the nodes of each child cluster to its leader, and returns the leader's rank for each. */
  #enrolClusters({ group, clusters }: RankedCluster): Map<number, number> {
    const sets = this.#sets;
    const baseRanks = new Map<number, number>();
    for (const { index } of this.#members.of(group)) {
      if (sets.role[index] === "cluster") sets.release(index);
    }
    for (const child of clusters) {
      const leader = this.#leaders.get(child)!;
      for (const node of this.#members.of(child.group)) {
        if (sets.role[node.index]) {
          const { givenName, place } = node.drawn.source;
          const cause = `node "${givenName}" is in a rank set, so it leaves cluster ` +
            `"${child.group.source.name}"; set newrank=true to have both`;
          this.#problem.sizing.context.warn("layout", cause, place);
          this.#members.remove(node, child.group);
        } else {
          sets.enrol(node.index, leader);
          baseRanks.set(node.index, this.#rank[leader]);
        }
      }
    }
    return baseRanks;
  }

  #addEdge(
    { tail, head, minimumLength, weight }: ProblemEdge,
    variableOf: (index: number) => Variable | undefined,
    baseRanks: ReadonlyMap<number, number>,
  ): void {
    const from = variableOf(tail.index);
    const to = variableOf(head.index);
    if (!from || !to || from === to) return;
    const inCluster = (index: number): boolean => baseRanks.has(this.#sets.leaderOf(index));
    if (baseRanks.size === 0 || !(inCluster(tail.index) || inCluster(head.index))) {
      return constrain(from, to, minimumLength, weight);
    }
    // A cluster's ranks are fixed, which may force the edge backwards. So that is allowed, at a cost.
    const depth = (index: number): number =>
      this.#rank[index] - (baseRanks.get(index) ?? this.#rank[index]);
    const length = minimumLength + depth(tail.index) - depth(head.index);
    const slack = new Variable("slack");
    addConstraint(slack, from, Math.max(-length, 0), BACKWARD_COST * weight);
    addConstraint(slack, to, Math.max(length, 0), weight);
  }

  #extreme(
    member: number | undefined,
    exclusive: RankSetKind,
    variableOf: (index: number) => Variable | undefined,
  ): Extreme | undefined {
    if (member === undefined) return undefined;
    const variable = variableOf(member);
    const gap = this.#sets.role[this.#sets.leaderOf(member)] === exclusive ? 1 : 0;
    return variable && { variable, gap };
  }
}

/** The set that must come first or last, and how many ranks must part it from the rest. */
interface Extreme {
  readonly variable: Variable;
  readonly gap: number;
}

/** Reverses constraints until they can all hold, and returns the connected parts. */
function makeAcyclic(
  variables: readonly Variable[],
  first: Extreme | undefined,
  last: Extreme | undefined,
  meter: Meter,
): Variable[][] {
  const findParts = (): Variable[][] =>
    components(variables, ({ incoming, outgoing }) => [incoming, outgoing], meter);
  while (last?.variable.outgoing.length) reverse(last.variable.outgoing[0]);
  while (first?.variable.incoming.length) reverse(first.variable.incoming[0]);
  const parts = findParts();
  breakCycles(parts.flat(), meter);
  if (!first && !last) return parts;

  for (const variable of variables) {
    if (last && variable !== last.variable && variable.outgoing.length === 0) {
      addConstraint(variable, last.variable, last.gap, 0);
    }
    if (first && variable !== first.variable && variable.incoming.length === 0) {
      addConstraint(first.variable, variable, first.gap, 0);
    }
  }
  return findParts();
}
