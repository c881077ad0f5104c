/**
 * Ranking under `newrank`: one system of constraints for the whole graph, in which a node can be
 * in a cluster and a rank set at once. Matches Graphviz's `dot2_rank`.
 */

import { preorder } from "../../../core/model/traversal.ts";
import { components } from "../../shared/structures/adjacency.ts";
import type { Accidents } from "../accidents.ts";
import type { Problem, ProblemEdge, ProblemNode } from "../problem.ts";
import { effortWithin } from "../settings.ts";
import {
  addConstraint,
  type Balance,
  breakCycles,
  constrain,
  constrainEitherWay,
  solve,
  Variable,
} from "./constraints.ts";
import type { RankSets } from "./rank_sets.ts";
import type { Ranking } from "./ranking.ts";
import { encloses, findRegions, type Region, type Regions } from "./regions.ts";

/** How much dearer it is for an edge of a `compact` cluster to point backwards than to be long. */
const BACKWARD_COST = 1000;
/** What each rank of a `compact` cluster's height costs. */
const COMPACTNESS_WEIGHT = 1000;

export function rankGlobally(problem: Problem, accidents: Accidents = {}): Ranking {
  const regions = findRegions(problem, accidents);
  const system = new System(problem, regions);
  for (const node of problem.nodes) system.addEdgesFrom(node, accidents);
  system.compactClusters();
  return system.solve("spread");
}

/**
 * Global ranking for a graph that was written for ranking by cluster. As there, a `min` or `max`
 * set is at the very end of its graph or cluster, and no node moves to a rank meant for labels.
 */
export function rankAcrossClusters(problem: Problem, accidents: Accidents = {}): Ranking {
  const regions = findRegions(problem, accidents);
  const system = new System(problem, regions);
  for (const region of regions.all) system.holdExtremes(region);
  for (const { outEdges } of problem.nodes) for (const edge of outEdges) system.addEdge(edge);
  return system.solve("none");
}

class System {
  /** By node index. */
  readonly #variableOf: readonly Variable[];
  readonly #variables: Variable[] = [];
  readonly #problem: Problem;
  readonly #regions: Regions;
  readonly #sets: RankSets;

  constructor(problem: Problem, regions: Regions) {
    this.#problem = problem;
    this.#regions = regions;
    this.#sets = regions.sets;
    const leaders = problem.nodes.map(({ index }) => regions.sets.leaderOf(index));
    const own = leaders.map((leader, index) => leader === index ? this.#create(index) : undefined);
    this.#variableOf = leaders.map((leader) => own[leader]!);
  }

  /** An edge out of its cluster's last set, or into its first, is reversed. */
  addEdgesFrom({ index: tail, outEdges }: ProblemNode, { keepsReversedTail }: Accidents): void {
    const sets = this.#sets;
    const { regionOf } = this.#regions;
    let from = this.#variableOf[tail];
    for (const edge of outEdges) {
      if (!keepsReversedTail) from = this.#variableOf[tail];
      const { head: { index: head }, minimumLength, weight } = edge;
      let to = this.#variableOf[head];
      if (!edge.constraining || from === to) continue;
      const regions = [regionOf[tail], regionOf[head]];
      if (encloses(regions[0], regions[1]) || encloses(regions[1], regions[0])) {
        const isBackward = sets.leaderOf(tail) === regions[0].last ||
          sets.leaderOf(head) === regions[1].first;
        if (isBackward) [from, to] = [to, from];
      } else if (regions.some(({ cluster }) => cluster.group.settings.isCompact)) {
        this.#addSoftEdge(from, to, edge);
        continue;
      }
      constrainEitherWay(from, to, minimumLength, weight);
    }
  }

  addEdge({ tail, head, constraining, minimumLength, weight }: ProblemEdge): void {
    const [from, to] = [this.#variableOf[tail.index], this.#variableOf[head.index]];
    if (constraining && from !== to) constrainEitherWay(from, to, minimumLength, weight);
  }

  /** Puts a region's first set above its other nodes, and its last below. Call it before adding edges. */
  holdExtremes({ cluster: { group }, first, last }: Region): void {
    for (const [end, alone] of [[first, "source"], [last, "sink"]] as const) {
      if (end === undefined) continue;
      const gap = this.#sets.role[end] === alone ? this.#problem.rankStep : 0;
      for (const { index } of this.#regions.members.of(group)) {
        const pair = [this.#variableOf[end], this.#variableOf[index]];
        const [upper, lower] = alone === "source" ? pair : pair.reverse();
        if (upper !== lower) constrainEitherWay(upper, lower, gap, 0);
      }
    }
  }

  /** An edge that may point backwards, at a cost. */
  #addSoftEdge(from: Variable, to: Variable, { minimumLength, weight }: ProblemEdge): void {
    const firstHead = ({ outgoing }: Variable): number =>
      outgoing.reduce((least, { head }) => Math.min(least, head.index), Infinity);
    if (from.incoming.some(({ tail }) => firstHead(tail) === to.index)) return;
    const slack = this.#create("helper");
    addConstraint(slack, from, 0, weight * BACKWARD_COST);
    addConstraint(slack, to, minimumLength, weight);
  }

  /** Squeezes `compact` clusters between a top and a bottom, which they all share. */
  compactClusters(): void {
    const { root } = this.#problem;
    let top: Variable | undefined;
    let bottom: Variable | undefined;
    preorder([{ group: root, hasTop: false, hasBottom: false }], ({ group, hasTop, hasBottom }) => {
      if ((group === root || group.isCluster) && group.settings.isCompact) {
        const nodes = this.#regions.members.of(group);
        for (const { index, inEdges, outEdges } of nodes) {
          if (!inEdges.some(({ tail }) => nodes.has(tail))) {
            constrain(top ??= this.#create("helper"), this.#variableOf[index], 0, 0);
            hasTop = true;
          }
          if (!outEdges.some(({ head }) => nodes.has(head))) {
            constrain(this.#variableOf[index], bottom ??= this.#create("helper"), 0, 0);
            hasBottom = true;
          }
        }
        if (hasTop && hasBottom) constrain(top!, bottom!, 0, COMPACTNESS_WEIGHT);
      }
      return group.groups.map((child) => ({ group: child, hasTop, hasBottom }));
    });
  }

  /** Each connected part starts at rank 0. */
  solve(balance: Balance): Ranking {
    const problem = this.#problem;
    const { meter } = problem.sizing.context;
    const variables = this.#variables;
    variables.forEach(sortByFarEnd);
    breakCycles(variables, meter, sortByFarEnd);
    const parts = components(variables, ({ incoming, outgoing }) => [incoming, outgoing]);
    if (parts.length > 1) {
      const anchor = this.#create("helper");
      for (const [first] of parts) addConstraint(anchor, first, 0, 0);
    }
    variables.forEach(sortByFarEnd);
    const { rankingLimits } = problem.root.settings;
    solve(variables, effortWithin(rankingLimits, problem.nodes.length, meter), balance);

    const real = new Set(this.#variableOf);
    for (const part of parts) {
      const least = part.reduce(
        (min, item) => real.has(item) ? Math.min(min, item.rank) : min,
        1e9,
      );
      for (const variable of part) variable.rank -= least;
    }
    const rank = new Int32Array(this.#variableOf.map(({ rank }) => rank));
    const { root, members } = this.#regions;
    return { problem, rank, members, root, leavesGaps: true };
  }

  #create(role: Variable["role"]): Variable {
    const variable = new Variable(role);
    variable.index = this.#variables.push(variable) - 1;
    return variable;
  }
}

/** The order of the lists decides the solver's ties. This is the one that Graphviz has them in. */
function sortByFarEnd({ incoming, outgoing }: Variable): void {
  outgoing.sort((a, b) => a.head.index - b.head.index);
  incoming.sort((a, b) => a.tail.index - b.tail.index);
}
