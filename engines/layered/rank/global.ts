/**
 * Ranking under `newrank`: one system of constraints for the whole graph, in which a node can be
 * in a cluster and a rank set at once. Matches Graphviz's `dot2_rank`.
 */

import { isCluster } from "../../../core/model/source/source_graph.ts";
import { preorder, walkTree } from "../../../core/model/traversal.ts";
import { components } from "../../shared/structures/adjacency.ts";
import { readEffort } from "../settings.ts";
import { evict, type Group, type Problem, type ProblemEdge, type ProblemNode } from "../problem.ts";
import {
  addConstraint,
  type Balance,
  breakCycles,
  constrain,
  findConstraint,
  solve,
  Variable,
} from "./constraints.ts";
import { RankSets } from "./rank_sets.ts";
import { emptyCluster, endOf, type RankedCluster, type Ranking, rankSetKind } from "./ranking.ts";

/** How much dearer it is for an edge of a `compact` cluster to point backwards than to be long. */
const BACKWARD_COST = 1000;
/** What each rank of a `compact` cluster's height costs. */
const COMPACTNESS_WEIGHT = 1000;

/** A cluster, with the leaders of the sets that come first and last in it. */
interface Region {
  readonly cluster: RankedCluster;
  readonly parent: Region | undefined;
  /** The nodes of the clusters directly within it. */
  readonly claimed: Set<ProblemNode>;
  first: number | undefined;
  last: number | undefined;
}

export function rankGlobally(problem: Problem): Ranking {
  const { nodes } = problem;
  const sets = new RankSets(nodes.length);
  const { root, regionOf } = findRegions(problem, sets);
  const system = new System(sets, nodes.length);
  for (const node of nodes) system.addEdgesFrom(node, regionOf);
  system.compactClusters(problem.root);
  return { rank: system.solve(problem, "spread"), low: new Int32Array(nodes.length), root };
}

/**
 * The same for a graph that was written for ranking by cluster. As there, a `min` or `max` set is
 * at the very end of its graph or cluster, and no node moves to a rank that is meant for labels.
 */
export function rankAcrossClusters(problem: Problem): Ranking {
  const { nodes } = problem;
  const sets = new RankSets(nodes.length);
  const { root, regions } = findRegions(problem, sets);
  const system = new System(sets, nodes.length);
  const step = problem.hasEdgeLabels && !problem.isComponent ? 2 : 1;
  for (const region of regions) system.holdExtremes(region, step);
  for (const { outEdges } of nodes) for (const edge of outEdges) system.addEdge(edge);
  return { rank: system.solve(problem, "none"), low: new Int32Array(nodes.length), root };
}

/** Builds the cluster tree, unites the rank sets, and finds each node's innermost cluster. */
function findRegions(
  problem: Problem,
  sets: RankSets,
): { root: RankedCluster; regions: Region[]; regionOf: Region[] } {
  const root = emptyCluster(problem.root);
  const regionOf: (Region | undefined)[] = [];
  const regions: Region[] = [];
  const open = (cluster: RankedCluster, parent?: Region): Region => {
    regions.push({ cluster, parent, claimed: new Set(), first: undefined, last: undefined });
    return regions.at(-1)!;
  };
  let region = open(root);
  const uniteAll = ({ nodes }: Group): number => {
    const [{ index: member }] = nodes;
    for (const { index } of nodes) sets.unite(member, index);
    return sets.leaderOf(member);
  };

  const groupsIn = (group: Group): readonly Group[] =>
    group === problem.root ? problem.rankedGroups : group.groups;
  walkTree(problem.root, groupsIn, (group) => {
    if (group !== problem.root && isCluster(group.source)) {
      // A node stays in the first of two clusters, but is ranked as if it were in neither.
      for (const node of group.nodes) {
        regionOf[node.index] = undefined;
        if (region.claimed.has(node)) evict(group, node);
        region.claimed.add(node);
      }
      if (group.nodes.size === 0) return false;
      const cluster = emptyCluster(group);
      region.cluster.clusters.push(cluster);
      region = open(cluster, region);
    }
    return group.nodes.size > 0;
  }, (group) => {
    const kind = rankSetKind(group);
    if (kind) {
      const leader = uniteAll(group);
      const end = endOf(kind);
      if (kind === "source" || kind === "sink") {
        for (const { index } of group.nodes) sets.role[index] = kind;
      }
      // A packed component is no cluster to Graphviz, so nothing comes first or last in it.
      const hasEnds = region.parent !== undefined || !problem.isComponent;
      if (end && hasEnds) region[end] = sets.unite(leader, region[end] ?? leader);
    }
    if (group !== region.cluster.group) return;
    for (const { index } of group.nodes) regionOf[index] ??= region;
    if (region.first !== undefined && region.first === region.last) {
      region.first = region.last = uniteAll(group);
    }
    region = region.parent ?? region;
  });
  return { root, regions, regionOf: regionOf as Region[] };
}

class System {
  /** By node index. */
  readonly variableOf: readonly Variable[];
  readonly #variables: Variable[] = [];
  readonly #sets: RankSets;

  constructor(sets: RankSets, nodeCount: number) {
    this.#sets = sets;
    const leaders = Array.from({ length: nodeCount }, (_, index) => sets.leaderOf(index));
    const own = leaders.map((leader, index) => leader === index ? this.#create() : undefined);
    this.variableOf = leaders.map((leader) => own[leader]!);
  }

  addEdgesFrom({ index: tail, outEdges }: ProblemNode, regionOf: readonly Region[]): void {
    const sets = this.#sets;
    // Once Graphviz has turned an edge round, it takes that edge's head for the next one's tail.
    let from = this.variableOf[tail];
    for (const edge of outEdges) {
      const { head: { index: head }, minimumLength, weight } = edge;
      let to = this.variableOf[head];
      if (!edge.constraining || from === to) continue;
      const regions = [regionOf[tail], regionOf[head]];
      if (encloses(regions[0], regions[1]) || encloses(regions[1], regions[0])) {
        const isBackward = sets.leaderOf(tail) === regions[0].last ||
          sets.leaderOf(head) === regions[1].first;
        if (isBackward) [from, to] = [to, from];
      } else if (regions.some(({ cluster }) => isCompact(cluster.group))) {
        this.#addSoftEdge(from, to, edge);
        continue;
      }
      constrainEitherWay(from, to, minimumLength, weight);
    }
  }

  addEdge({ tail, head, constraining, minimumLength, weight }: ProblemEdge): void {
    const [from, to] = [this.variableOf[tail.index], this.variableOf[head.index]];
    if (constraining && from !== to) constrainEitherWay(from, to, minimumLength, weight);
  }

  /** Puts a region's first set above its other nodes, and its last below. Edges then yield. */
  holdExtremes({ cluster: { group }, first, last }: Region, step: number): void {
    for (const [end, alone] of [[first, "source"], [last, "sink"]] as const) {
      if (end === undefined) continue;
      const gap = this.#sets.role[end] === alone ? step : 0;
      for (const { index } of group.nodes) {
        const pair = [this.variableOf[end], this.variableOf[index]];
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
    const slack = this.#create();
    addConstraint(slack, from, 0, weight * BACKWARD_COST);
    addConstraint(slack, to, minimumLength, weight);
  }

  /** Squeezes `compact` clusters between a top and a bottom, which they all share. */
  compactClusters(root: Group): void {
    let top: Variable | undefined;
    let bottom: Variable | undefined;
    preorder([{ group: root, hasTop: false, hasBottom: false }], ({ group, hasTop, hasBottom }) => {
      if ((group === root || isCluster(group.source)) && isCompact(group)) {
        for (const { index, inEdges, outEdges } of group.nodes) {
          if (!inEdges.some(({ tail }) => group.nodes.has(tail))) {
            constrain(top ??= this.#create(), this.variableOf[index], 0, 0);
            hasTop = true;
          }
          if (!outEdges.some(({ head }) => group.nodes.has(head))) {
            constrain(this.variableOf[index], bottom ??= this.#create(), 0, 0);
            hasBottom = true;
          }
        }
        if (hasTop && hasBottom) constrain(top!, bottom!, 0, COMPACTNESS_WEIGHT);
      }
      return group.groups.map((child) => ({ group: child, hasTop, hasBottom }));
    });
  }

  /** The ranks, by node index. Each connected part starts at 0. */
  solve({ root, nodes, sizing: { context: { meter } } }: Problem, balance: Balance): Int32Array {
    const variables = this.#variables;
    variables.forEach(sortByFarEnd);
    breakCycles(variables, meter, sortByFarEnd);
    const parts = components(variables, ({ incoming, outgoing }) => [incoming, outgoing]);
    if (parts.length > 1) {
      const anchor = this.#create();
      for (const [first] of parts) addConstraint(anchor, first, 0, 0);
    }
    variables.forEach(sortByFarEnd);
    solve(variables, readEffort(root.source.attributes, "nslimit1", nodes.length, meter), balance);

    const real = new Set(this.variableOf);
    for (const part of parts) {
      const least = part.reduce(
        (min, item) => real.has(item) ? Math.min(min, item.rank) : min,
        1e9,
      );
      for (const variable of part) variable.rank -= least;
    }
    return new Int32Array(this.variableOf.map(({ rank }) => rank));
  }

  #create(): Variable {
    const variable = new Variable();
    variable.index = this.#variables.push(variable) - 1;
    return variable;
  }
}

/** Opposite constraints merge into whichever came first. */
function constrainEitherWay(from: Variable, to: Variable, length: number, weight: number): void {
  if (findConstraint(to, from)) constrain(to, from, length, weight);
  else constrain(from, to, length, weight);
}

/** Graphviz keeps these constraints in an ordinary graph, which lists edges in this order. */
function sortByFarEnd({ incoming, outgoing }: Variable): void {
  outgoing.sort((a, b) => a.head.index - b.head.index);
  incoming.sort((a, b) => a.tail.index - b.tail.index);
}

function encloses(outer: Region, inner: Region): boolean {
  let region: Region | undefined = inner;
  while (region && region !== outer) region = region.parent;
  return region !== undefined;
}

function isCompact({ source }: Group): boolean {
  return source.attributes.flag("compact");
}
