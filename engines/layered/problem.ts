/** The input to dot's phases: sized nodes, weighted edges, the subgraph tree and the settings. */

import type { Drawing, DrawnEdge, DrawnNode, EdgeStyle } from "../../core/model/drawn/drawing.ts";
import type { SourceSubgraph } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { Sizing } from "../../core/shapes/mod.ts";
import type { Separation } from "../shared/settings/graph.ts";

export interface ProblemNode {
  readonly index: number;
  readonly drawn: DrawnNode;
  /** In the order of the source node's lists. */
  readonly outEdges: ProblemEdge[];
  readonly inEdges: ProblemEdge[];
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
}

/** A subgraph. Ranking takes nodes out of the clusters that cannot keep them. */
export interface Group {
  readonly source: SourceSubgraph;
  /** In creation order. */
  readonly nodes: Set<ProblemNode>;
  readonly groups: Group[];
}

export interface Settings {
  readonly sizing: Sizing;
  readonly separation: Separation;
  readonly edgeStyle: EdgeStyle;
  readonly concentrate: boolean;
  /** Whether the graph has edge labels, which make the odd ranks tighter. */
  readonly hasEdgeLabels: boolean;
  /** Whether this is one of several components that will be packed together. */
  readonly isComponent: boolean;
  /** The components that were found for packing, if the graph is drawn as one after all. */
  readonly unpacked?: readonly (readonly DrawnNode[])[];
}

export interface Problem extends Settings {
  /** All of it, even if this is one component. */
  readonly drawing: Drawing;
  readonly nodes: readonly ProblemNode[];
  readonly root: Group;
  /**
   * The root's subgraphs as ranking meets them. Each unpacked component has left copies of its
   * subgraphs behind, whose rank sets then apply a second time.
   */
  readonly rankedGroups: readonly Group[];
}

/** The penalty of an edge that should stay straight: one in a `group`, or a cluster's spine. */
export const HEAVY_PENALTY = 1000;

/** @param drawnNodes The nodes to lay out, in creation order. No edge may leave this set. */
export function stateProblem(
  drawing: Drawing,
  drawnNodes: readonly DrawnNode[],
  settings: Settings,
): Problem {
  // Labels get ranks of their own, between the nodes'. Graphviz omits this for packed components.
  const stretch = settings.hasEdgeLabels && !settings.isComponent ? 2 : 1;
  const nodes = drawnNodes.map((drawn, index): ProblemNode => (
    { index, drawn, outEdges: [], inEdges: [] }
  ));
  const bySourceIndex: ProblemNode[] = [];
  for (const node of nodes) bySourceIndex[node.drawn.source.index] = node;
  for (const tail of nodes) {
    settings.sizing.context.meter.spend(50);
    for (const { index, head } of tail.drawn.source.outEdges) {
      const edge = weighEdge(drawing.edges[index], tail, bySourceIndex[head.index], stretch);
      tail.outEdges.push(edge);
      edge.head.inEdges.push(edge);
    }
  }
  const { separation, sizing, unpacked = [] } = settings;
  const root = groupTree(sizing.graph, nodes);
  const copies = unpacked.flatMap((part) =>
    groupTree(sizing.graph, part.map(({ source }) => bySourceIndex[source.index])).groups
  );
  return {
    ...settings,
    separation: { ...separation, ranks: Math.ceil(separation.ranks / stretch) },
    drawing,
    nodes,
    root,
    rankedGroups: root.groups.concat(copies),
  };
}

function weighEdge(
  drawn: DrawnEdge,
  tail: ProblemNode,
  head: ProblemNode,
  stretch: number,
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
    minimumLength: attributes.integer("minlen", 1, 0) * stretch,
    constraining,
  };
}

/** The subgraphs that have any of the nodes. */
function groupTree(graph: SourceSubgraph, nodes: readonly ProblemNode[]): Group {
  const bySource = new Map(graph.subgraphs.length > 0 ? nodes.map((n) => [n.drawn.source, n]) : []);
  const root: Group = { source: graph, nodes: new Set(nodes), groups: [] };
  preorder([root], (group) => {
    for (const source of group.source.subgraphs) {
      const members = source.nodes.flatMap((node) => bySource.get(node) ?? []);
      if (members.length > 0) group.groups.push({ source, nodes: new Set(members), groups: [] });
    }
    return group.groups;
  });
  return root;
}

/** Takes a node out of a subgraph and all that are inside it. */
export function evict(group: Group, node: ProblemNode): void {
  preorder([group], ({ nodes, groups }) => nodes.delete(node) ? groups : []);
}
