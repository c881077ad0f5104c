/**
 * Ranking under `newrank`: one system of constraints for the whole graph, in which a node can be
 * in a cluster and a rank set at once. Matches Graphviz's `dot2_rank`.
 */

import { isCluster } from "../../../model/source/source_graph.ts";
import { preorder, walkTree } from "../../../model/traversal.ts";
import { components } from "../../adjacency.ts";
import { readEffort } from "../effort.ts";
import { evict, type Group, type Problem, type ProblemEdge, type ProblemNode } from "../problem.ts";
import {
  addConstraint,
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
  const parts = system.solve(problem);

  // Each connected part starts at rank 0.
  const real = new Set(system.variableOf);
  for (const part of parts) {
    const least = part.reduce((min, item) => real.has(item) ? Math.min(min, item.rank) : min, 1e9);
    for (const variable of part) variable.rank -= least;
  }
  const rank = new Int32Array(system.variableOf.map(({ rank }) => rank));
  return { rank, low: new Int32Array(nodes.length), root };
}

/** Builds the cluster tree, unites the rank sets, and finds each node's innermost cluster. */
function findRegions(
  problem: Problem,
  sets: RankSets,
): { root: RankedCluster; regionOf: Region[] } {
  const root = emptyCluster(problem.root);
  const regionOf: (Region | undefined)[] = [];
  const open = (cluster: RankedCluster, parent?: Region): Region => (
    { cluster, parent, claimed: new Set(), first: undefined, last: undefined }
  );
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
  return { root, regionOf: regionOf as Region[] };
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
      // Opposite edges merge into whichever came first.
      if (findConstraint(to, from)) constrain(to, from, minimumLength, weight);
      else constrain(from, to, minimumLength, weight);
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

  /** Ranks every variable, and returns the parts that had to be tied together for that. */
  solve({ root, nodes, sizing: { context: { meter } } }: Problem): Variable[][] {
    const variables = this.#variables;
    variables.forEach(sortByFarEnd);
    breakCycles(variables, sortByFarEnd);
    const parts = components(variables, ({ incoming, outgoing }) => [incoming, outgoing]);
    if (parts.length > 1) {
      const anchor = this.#create();
      for (const [first] of parts) addConstraint(anchor, first, 0, 0);
    }
    variables.forEach(sortByFarEnd);
    solve(variables, readEffort(root.source.attributes, "nslimit1", nodes.length, meter), "spread");
    return parts;
  }

  #create(): Variable {
    const variable = new Variable();
    variable.index = this.#variables.push(variable) - 1;
    return variable;
  }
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
