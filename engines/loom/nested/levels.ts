/**
 * Splits a graph into *levels* of one direction each: the graph itself, and each turned cluster. In
 * the level around it, a turned cluster is one node, its *stand-in*.
 */

import { ORIGIN } from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnNode } from "../../../core/model/drawn/drawing.ts";
import type { RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import { CENTER_PORT } from "../../../core/model/drawn/shape.ts";
import type { Problem } from "../../layered/problem.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import {
  type Cluster,
  commonCluster,
  type CompoundGraph,
  type Edge,
  type Node,
  type RankSet,
} from "../graph.ts";
import type { Directions } from "./directions.ts";

export interface Level {
  readonly graph: CompoundGraph;
  /** By the index in `graph`: the cluster of the whole graph that it is a copy of. */
  readonly originals: readonly Cluster[];
  /** For each turned cluster directly in it. */
  readonly standIns: ReadonlyMap<Cluster, StandIn>;
  /** For each edge at a stand-in: the real one. */
  readonly realEdges: ReadonlyMap<DrawnEdge, DrawnEdge>;
}

export interface StandIn {
  /** Its shape is only right once the cluster is laid out. */
  readonly drawn: { -readonly [Key in keyof DrawnNode]: DrawnNode[Key] };
  readonly crossings: Crossing[];
  /** The ends of edges at the cluster itself. */
  readonly stops: Crossing[];
}

/** An end of an edge that lies within a turned cluster, while the other end does not. */
export interface Crossing {
  /** As the level has it, which is as far as the stand-in. */
  readonly edge: Edge;
  readonly end: "tail" | "head";
  readonly real: DrawnEdge;
  /** The node or anchor of the whole graph that it ends at. */
  readonly target: Node;
}

/** The least gap between the ranks of a cluster that edges enter, so that they can reach every node. */
const ENTERED_RANK_GAP = 24;

/** Each level comes after those inside it. */
export function splitLevels(whole: CompoundGraph, { turned }: Directions): Level[] {
  const { sizing } = whole.problem;
  /** By cluster index: the outermost cluster of its level. */
  const tops: Cluster[] = [];
  for (const cluster of whole.clusters) {
    const { index, parent, group } = cluster;
    tops[index] = !parent || turned.has(group.source) ? cluster : tops[parent.index];
  }
  const topOf = ({ index }: Cluster): Cluster => tops[index];
  const levelOf = (nodes: readonly Node[]): Cluster => {
    sizing.context.meter.spend(nodes.reduce((sum, { cluster }) => sum + cluster.depth, 10));
    return topOf(nodes.map(({ cluster }) => cluster).reduce(commonCluster));
  };
  const clusters = groupBy(whole.clusters, topOf);
  const edges = groupBy(whole.edges, ({ tail, head }) => levelOf([tail, head]));
  const entered = new Set<Cluster>();
  for (const [top, group] of edges) {
    for (const { cluster } of group.flatMap(({ tail, head }) => [tail, head])) {
      for (let each = topOf(cluster); each !== top; each = topOf(each.parent!)) entered.add(each);
    }
  }
  const rankSets = groupBy(
    whole.rankSets.filter(({ nodes }) => nodes.length > 0),
    ({ nodes }) => levelOf(nodes),
  );
  return [...clusters].reverse().map(([top, clusters]) => {
    const share = {
      problem: problemOf(whole.problem, turned.get(top.group.source), entered.has(top)),
      clusters,
      nodes: top.nodes,
      edges: edges.get(top) ?? [],
      rankSets: rankSets.get(top) ?? [],
    };
    return new LevelCopy(share);
  });
}

/** @param rankDirection Nothing for the level of the graph itself. */
function problemOf(
  whole: Problem,
  rankDirection: RankDirection | undefined,
  isEntered: boolean,
): Problem {
  if (!rankDirection) return whole;
  const { sizing, separation } = whole;
  const ranks = Math.max(separation.ranks, isEntered ? ENTERED_RANK_GAP : 0);
  return {
    ...whole,
    sizing: { ...sizing, rankDirection },
    separation: { ...separation, ranks },
    ratio: undefined,
  };
}

class LevelCopy implements Level {
  readonly graph: CompoundGraph;
  readonly originals: readonly Cluster[];
  readonly standIns = new Map<Cluster, StandIn>();
  readonly realEdges = new Map<DrawnEdge, DrawnEdge>();
  readonly #clusters = new Map<Cluster, Cluster>();
  readonly #nodes: Node[] = [];
  /** The copy of each node, and the stand-in of each turned cluster. */
  readonly #copies = new Map<Node | Cluster, Node>();

  /** @param share What is in the level, as the whole graph has it. */
  constructor(share: CompoundGraph) {
    const { sizing } = share.problem;
    this.originals = share.clusters;
    const clusters = share.clusters.map((cluster) => this.#copyCluster(cluster));
    for (const node of share.nodes) {
      sizing.context.meter.spend(10 + node.cluster.depth);
      this.#copyNode(node);
    }
    this.graph = {
      ...share,
      clusters,
      nodes: this.#nodes,
      edges: share.edges.map((edge) => this.#copyEdge(edge)),
      rankSets: share.rankSets.map((set) => this.#copyRankSet(set, share)),
    };
  }

  /** The outermost is the level's root, whose title and margin are added later. */
  #copyCluster(cluster: Cluster): Cluster {
    const parent = this.#clusters.get(cluster.parent!);
    const copy = {
      ...cluster,
      index: this.#clusters.size,
      depth: parent ? parent.depth + 1 : 0,
      parent,
      children: [],
      nodes: [],
      title: parent && cluster.title,
    };
    parent?.children.push(copy);
    this.#clusters.set(cluster, copy);
    return copy;
  }

  /** The outermost turned cluster within this level that holds the node. */
  #turnedAround({ cluster }: Node): Cluster | undefined {
    if (this.#clusters.has(cluster)) return undefined;
    while (!this.#clusters.has(cluster.parent!)) cluster = cluster.parent!;
    return cluster;
  }

  /** Makes the copy or the stand-in when it is first asked for. */
  #copyNode(node: Node): Node {
    const turned = this.#turnedAround(node);
    const known = this.#copies.get(turned ?? node);
    if (known) return known;
    const index = this.#nodes.length;
    const cluster = this.#clusters.get(turned?.parent ?? node.cluster)!;
    let copy: Node = { ...node, index, cluster };
    if (turned) {
      const drawn = { ...node.drawn!, externalLabel: undefined, center: ORIGIN };
      this.standIns.set(turned, { drawn, crossings: [], stops: [] });
      copy = { ...copy, drawn, ordering: undefined, loops: [], standsFor: turned };
    }
    for (let each: Cluster | undefined = cluster; each && copy.drawn; each = each.parent) {
      each.nodes.push(copy);
    }
    this.#nodes.push(copy);
    this.#copies.set(turned ?? node, copy);
    return copy;
  }

  /** The arrowhead and the label of an end within a turned cluster are left to its approach. */
  #copyEdge(edge: Edge): Edge {
    const real = edge.drawn;
    const copy = { ...edge, tail: this.#copyNode(edge.tail), head: this.#copyNode(edge.head) };
    for (const end of ["tail", "head"] as const) {
      const target = edge[end];
      const turned = this.#turnedAround(target);
      if (!turned) continue;
      const { drawn, crossings, stops } = this.standIns.get(turned)!;
      copy.drawn = { ...copy.drawn, [end]: drawn, [`${end}Port`]: CENTER_PORT };
      const isStop = !target.drawn && target.cluster === turned;
      (isStop ? stops : crossings).push({ edge: copy, end, real, target });
      if (isStop) continue;
      copy.drawn = { ...copy.drawn, [`${end}Arrow`]: undefined, [`${end}Label`]: undefined };
    }
    if (copy.drawn !== real) this.realEdges.set(copy.drawn, real);
    return copy;
  }

  #copyRankSet(set: RankSet, { problem }: CompoundGraph): RankSet {
    const inner = set.nodes.find((node) => this.#turnedAround(node));
    if (inner) {
      const cause = `node "${inner.drawn!.source.givenName}" cannot join a rank set outside ` +
        `cluster "${this.#turnedAround(inner)!.group.source.name}", which has its own rankdir, ` +
        "so the whole cluster takes its place";
      problem.sizing.context.warn("layout", cause, set.place);
    }
    return {
      ...set,
      nodes: set.nodes.map((node) => this.#copyNode(node)),
      cluster: this.#clusters.get(set.cluster) ?? this.#clusters.get(this.originals[0])!,
    };
  }
}
