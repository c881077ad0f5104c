/**
 * Ranks all nodes at once, with a top and a bottom for each cluster, so that no rank set or edge can
 * break one. Sander, "Layout of Compound Directed Graphs" (1996).
 */

import { enforceLimit } from "../../core/model/limits.ts";
import type { Meter } from "../../core/model/meter.ts";
import {
  addConstraint,
  breakCycles,
  constrain,
  constrainEitherWay,
  solve,
  Variable,
} from "../layered/rank/constraints.ts";
import { RankSets } from "../layered/rank/rank_sets.ts";
import { endOf } from "../layered/rank/ranking.ts";
import { effortWithin } from "../layered/settings.ts";
import type { Cluster, CompoundGraph, Edge, Node } from "./graph.ts";
import type { Past } from "./steady/past.ts";
import { solveInRows } from "./steady/rows.ts";

export interface Ranks {
  readonly graph: CompoundGraph;
  /** By node index, from 0. */
  readonly rank: Int32Array;
  /** By cluster index: the first and the last rank that it has a node on. */
  readonly spans: readonly RankSpan[];
  /** By node index, anchors left out: its variable, which has the constraints that hold it. */
  readonly variableOf: readonly Variable[];
  /** By variable index: the solution that the ranks come from. */
  readonly levels: Int32Array;
}

export interface RankSpan {
  readonly first: number;
  readonly last: number;
}

interface Extent {
  readonly top: Variable;
  readonly bottom: Variable;
}

/** What each rank of a cluster's height costs, where one rank of an edge's length costs 2. */
const CLUSTER_HEIGHT = 1;
export const EDGE_LENGTH = 2;

/**
 * Guarantees that an edge spans at least its `minlen`, downwards unless it closes a cycle. An edge
 * at a cluster starts below all of it or ends above all of it, wherever the other edges allow.
 */
export function rankNodes(graph: CompoundGraph): Ranks {
  const { sizing: { context: { meter } }, root } = graph.problem;
  const { past } = graph;
  const isFolded = root.source.attributes.text("aspect") !== "";
  limitLengths(graph, ({ constraining, minimumLength }) => constraining ? minimumLength : 0);
  const variableOf = uniteRankSets(graph);
  const variables = [...new Set(variableOf)];
  const edges = graph.edges.filter(({ constraining }) => constraining);
  const extremes = holdExtremes(graph, variableOf);
  const between = edges.filter((edge) => !meetsAnchor(edge));
  // An edge that pointed down has the first right to go on doing so.
  const settled = new Set(past ? between.filter((edge) => rowsSpanned(past, edge) > 0) : between);
  for (const { tail, head, minimumLength, weight } of settled) {
    const [from, to] = [variableOf[tail.index], variableOf[head.index]];
    const add = extremes.has(from) || extremes.has(to) ? constrainEitherWay : constrain;
    if (from !== to) add(from, to, minimumLength, EDGE_LENGTH * weight);
  }
  // Cycles are searched in dot's order, so that a picture keeps its flow.
  variables.forEach((variable, index) => variable.index = index);
  for (const { outgoing } of variables) outgoing.sort((a, b) => a.head.index - b.head.index);
  const unclustered = graph.clusters[0].nodes.filter(({ cluster }) => !cluster.parent);
  breakCycles(unclustered.map(({ index }) => variableOf[index]).concat(variables), meter);

  const extents = enclose(graph, variableOf);
  const extentOf = ({ drawn, index, cluster }: Node): Extent =>
    drawn ? { top: variableOf[index], bottom: variableOf[index] } : extents[cluster.index];
  const unsettled = edges.filter((edge) => !settled.has(edge));
  for (const edge of past ? byAge(unsettled, past) : unsettled) {
    // `aspect` folds a picture, so that some edges point up without closing a cycle.
    if (past && isFolded && rowsSpanned(past, edge) <= 0) continue;
    stack(extentOf(edge.tail), extentOf(edge.head), edge, meter);
  }
  const all = variables.concat(extents.flatMap(({ top, bottom }) => [top, bottom]));
  const effort = effortWithin(root.settings.rankingLimits, all.length, meter);
  if (past) solveInRows(all, variableOf, past, effort);
  else solve(all, effort, "none");
  return limitBends(ranksAt(graph, variableOf, Int32Array.from(all, ({ rank }) => rank)));
}

/** Returns the ranks, unless their long edges would need more bends than the limits allow. */
export function limitBends(ranks: Ranks): Ranks {
  const { graph, rank } = ranks;
  limitLengths(graph, ({ tail, head }) => Math.abs(rank[head.index] - rank[tail.index]));
  return ranks;
}

/** Each anchor gets the rank of its cluster that is nearest to the other end of its edge. */
export function ranksAt(
  graph: CompoundGraph,
  variableOf: readonly Variable[],
  levels: Int32Array,
): Ranks {
  const least = variableOf.reduce((least, { index }) => Math.min(least, levels[index]), Infinity);
  const rank = new Int32Array(graph.nodes.length);
  variableOf.forEach(({ index }, node) => rank[node] = levels[index] - least);
  const spans = graph.clusters.map(({ nodes }) => ({
    first: nodes.reduce((least, { index }) => Math.min(least, rank[index]), Infinity),
    last: nodes.reduce((most, { index }) => Math.max(most, rank[index]), 0),
  }));
  const spanOf = ({ drawn, index, cluster }: Node): RankSpan =>
    drawn ? { first: rank[index], last: rank[index] } : spans[cluster.index];
  for (
    const { tail, head } of rank.length > variableOf.length ? graph.edges.filter(meetsAnchor) : []
  ) {
    const [from, to] = [spanOf(tail), spanOf(head)];
    const shared = Math.max(from.first, to.first);
    rank[tail.index] = Math.min(shared, from.last);
    rank[head.index] = Math.min(shared, to.last);
  }
  return { graph, rank, spans, variableOf, levels };
}

/** How many rows down the head was from the tail. Not a number if either is new. */
function rowsSpanned({ nodes }: Past, { tail, head }: Edge): number {
  return (nodes[head.index]?.row ?? NaN) - (nodes[tail.index]?.row ?? NaN);
}

/** The old ones first, so that it is a new edge that points up if it closes a cycle. */
function byAge(edges: readonly Edge[], past: Past): Edge[] {
  const isOld = ({ drawn }: Edge): boolean => past.routeOf(drawn.source.index) !== undefined;
  return [...edges.filter(isOld), ...edges.filter((edge) => !isOld(edge))];
}

function meetsAnchor({ tail, head }: Edge): boolean {
  return !tail.drawn || !head.drawn;
}

function limitLengths(graph: CompoundGraph, length: (edge: Edge) => number): void {
  const { limits } = graph.problem.sizing.context;
  let total = 0;
  for (const edge of graph.edges) {
    total += Math.max(length(edge) - 1, 0);
    enforceLimit(limits, "virtualNodes", total, "virtual nodes", edge.drawn.source.place);
  }
}

/** By node index, anchors left out: one variable for all the nodes that must share a rank. */
function uniteRankSets({ clusters: [root], rankSets }: CompoundGraph): Variable[] {
  const sets = new RankSets(root.nodes.length);
  const extremes = new Map<string, Node>();
  for (const { kind, nodes, cluster } of rankSets) {
    const key = `${endOf(kind)} ${cluster.index}`;
    if (endOf(kind) && !extremes.has(key)) extremes.set(key, nodes[0]);
    const first = extremes.get(key) ?? nodes[0];
    for (const { index } of nodes) sets.unite(first.index, index);
  }
  const variables = root.nodes.map(({ index }) => new Variable(index));
  return root.nodes.map(({ index }) => variables[sets.leaderOf(index)]);
}

/** Returns the variables of the `min` and `max` sets. An edge that contradicts one must be reversed. */
function holdExtremes({ rankSets }: CompoundGraph, variableOf: readonly Variable[]): Set<Variable> {
  const extremes = new Set<Variable>();
  for (const { kind, nodes: [member], cluster } of rankSets) {
    const end = endOf(kind);
    if (!end) continue;
    const extreme = variableOf[member.index];
    extremes.add(extreme);
    const gap = kind === "source" || kind === "sink" ? 1 : 0;
    for (const { index } of cluster.nodes) {
      const other = variableOf[index];
      if (other === extreme) continue;
      if (end === "first") constrainEitherWay(extreme, other, gap, 0);
      else constrainEitherWay(other, extreme, gap, 0);
    }
  }
  return extremes;
}

/** By cluster index. The graph's own top and bottom also connect the network. */
function enclose({ clusters }: CompoundGraph, variableOf: readonly Variable[]): Extent[] {
  const extents = clusters.map(() => ({
    top: new Variable("slack"),
    bottom: new Variable("slack"),
  }));
  const hold = (outer: Cluster, { top, bottom }: Extent): void => {
    constrain(extents[outer.index].top, top, 0, 0);
    if (outer.parent) constrain(bottom, extents[outer.index].bottom, 0, 0);
  };
  for (const { index, cluster } of clusters[0].nodes) {
    hold(cluster, { top: variableOf[index], bottom: variableOf[index] });
  }
  for (const { index, parent } of clusters) {
    const { top, bottom } = extents[index];
    addConstraint(top, bottom, 0, parent ? CLUSTER_HEIGHT : 0);
    if (parent) hold(parent, extents[index]);
  }
  return extents;
}

/** Puts the tail above the head, or failing that below it. If neither can be, they stay side by side. */
function stack(tail: Extent, head: Extent, { minimumLength, weight }: Edge, meter: Meter): void {
  for (const [upper, lower] of [[tail, head], [head, tail]]) {
    if (reaches(lower.top, upper.bottom, meter)) continue;
    return constrain(upper.bottom, lower.top, minimumLength, EDGE_LENGTH * weight);
  }
}

function reaches(from: Variable, to: Variable, meter: Meter): boolean {
  const reached = new Set([from]);
  for (const { outgoing } of reached) {
    meter.spend(10 * outgoing.length);
    for (const { head } of outgoing) reached.add(head);
  }
  return reached.has(to);
}
