/** The input to the phases: sized nodes, weighted edges, the subgraph tree and the settings. */

import type { Drawing, DrawnEdge, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { isCluster, type SourceSubgraph } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { Sizing } from "../../core/shapes/mod.ts";
import {
  type ClusterSettings,
  type Ordering,
  type RankSetKind,
  readClusterSettings,
  readOrdering,
  readRankSetKind,
  type Settings,
} from "./settings.ts";

export interface Problem extends Settings {
  /** All of it, even if the nodes are those of one component. */
  readonly drawing: Drawing;
  readonly nodes: readonly ProblemNode[];
  readonly root: Group;
}

export interface ProblemNode {
  readonly index: number;
  readonly drawn: DrawnNode;
  readonly ordering: Ordering | undefined;
  /** In the order of the source node's lists. */
  readonly outEdges: readonly ProblemEdge[];
  readonly inEdges: readonly ProblemEdge[];
}

export interface ProblemEdge {
  readonly drawn: DrawnEdge;
  readonly tail: ProblemNode;
  readonly head: ProblemNode;
  readonly weight: number;
  /** What it costs to cross this edge. */
  readonly penalty: number;
  /** In ranks. */
  readonly minimumLength: number;
  /** Whether the edge takes part in ranking. */
  readonly constraining: boolean;
  /** `labelfloat`: whether its label takes no room. */
  readonly labelFloats: boolean;
  /** `sametail` and `samehead`: edges with the same name here meet their node at one point. */
  readonly sharedPorts: { readonly tail: string; readonly head: string } | undefined;
}

/** The graph, or a subgraph that has some of the nodes. */
export interface Group {
  readonly source: SourceSubgraph;
  readonly isCluster: boolean;
  readonly rankSet: RankSetKind | undefined;
  /** For a subgraph that is no cluster, those of the cluster or graph around it. */
  readonly settings: ClusterSettings;
  /** As the source lists them, in creation order. Ranking decides which of them a cluster keeps. */
  readonly nodes: ReadonlySet<ProblemNode>;
  readonly groups: readonly Group[];
}

/** The penalty of an edge that should stay straight: one in a `group`, or in a cluster's skeleton. */
export const HEAVY_PENALTY = 1000;

/** @param drawnNodes The nodes to lay out, in creation order. No edge may leave this set. */
export function stateProblem(
  drawing: Drawing,
  drawnNodes: readonly DrawnNode[],
  settings: Settings,
): Problem {
  const { separation, sizing, rankStep, ordersByNode } = settings;
  const { meter, warn } = sizing.context;
  const nodes = drawnNodes.map((drawn, index) => ({
    index,
    drawn,
    ordering: ordersByNode ? readOrdering(drawn.source.attributes, warn) : undefined,
    outEdges: [] as ProblemEdge[],
    inEdges: [] as ProblemEdge[],
  }));
  const bySourceIndex: typeof nodes = [];
  for (const node of nodes) bySourceIndex[node.drawn.source.index] = node;
  for (const tail of nodes) {
    meter.spend(50);
    for (const source of tail.drawn.source.outEdges) {
      const head = bySourceIndex[source.head.index];
      const edge = readEdge(drawing.edges[source.index], tail, head, settings);
      tail.outEdges.push(edge);
      head.inEdges.push(edge);
    }
  }
  return {
    drawing,
    nodes,
    root: groupTree(nodes, sizing),
    ...settings,
    separation: { ...separation, ranks: Math.ceil(separation.ranks / rankStep) },
  };
}

function readEdge(
  drawn: DrawnEdge,
  tail: ProblemNode,
  head: ProblemNode,
  { rankStep, sharesPorts }: Settings,
): ProblemEdge {
  const { attributes, tail: from, head: to } = drawn.source;
  const group = from.attributes.text("group");
  const grouped = group !== "" && group === to.attributes.text("group");
  const constraining = attributes.text("constraint") === "" || attributes.flag("constraint");
  return {
    drawn,
    tail,
    head,
    weight: constraining ? attributes.integer("weight", 1, 0) * (grouped ? 100 : 1) : 0,
    penalty: constraining ? (grouped ? HEAVY_PENALTY : 1) : 0,
    minimumLength: attributes.integer("minlen", 1, 0) * rankStep,
    constraining,
    labelFloats: drawn.label !== undefined && attributes.flag("labelfloat"),
    sharedPorts: sharesPorts
      ? { tail: attributes.text("sametail"), head: attributes.text("samehead") }
      : undefined,
  };
}

/** The graph, with the subgraphs that have any of the nodes. */
export function groupTree(nodes: readonly ProblemNode[], { graph, context }: Sizing): Group {
  type Growing = Group & { readonly groups: Growing[] };
  const read = (
    source: SourceSubgraph,
    members: readonly ProblemNode[],
    parent?: Group,
  ): Growing => {
    const inherited = isCluster(source) ? undefined : parent?.settings;
    return {
      source,
      isCluster: parent !== undefined && inherited === undefined,
      rankSet: readRankSetKind(source.attributes),
      settings: inherited ?? readClusterSettings(source.attributes, context.warn),
      nodes: new Set(members),
      groups: [],
    };
  };
  const root = read(graph, nodes);
  if (graph.subgraphs.length === 0) return root;
  const bySource = new Map(nodes.map((node) => [node.drawn.source, node]));
  preorder([root], (group): Growing[] => {
    for (const source of group.source.subgraphs) {
      const members = source.nodes.flatMap((node) => bySource.get(node) ?? []);
      if (members.length > 0) group.groups.push(read(source, members, group));
    }
    return group.groups;
  });
  return root;
}
