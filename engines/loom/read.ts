/** Makes the compound graph of a problem. */

import type { Title } from "../../core/model/drawn/drawing.ts";
import type { SourceEnd } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import { sizeTitle } from "../../core/shapes/mod.ts";
import { isVisible } from "../../core/shapes/style.ts";
import type { End } from "../layered/graph.ts";
import type { Group, Problem, ProblemEdge, ProblemNode } from "../layered/problem.ts";
import {
  type Cluster,
  type CompoundGraph,
  type Edge,
  isWithin,
  type Node,
  type RankSet,
} from "./graph.ts";

export function readCompoundGraph(problem: Problem): CompoundGraph {
  const { clusters, homes, around } = assignClusters(problem);
  const nodes: Node[] = [];
  const nodeOf = problem.nodes.map(({ index, drawn, ordering }): Node | undefined => {
    if ((drawn.source as SourceEnd).cluster) return undefined;
    const cluster = homes[index];
    const node = {
      index: nodes.length,
      drawn,
      cluster,
      ordering: cluster.group.settings.ordering ?? ordering,
      loops: [],
    };
    for (let each: Cluster | undefined = cluster; each; each = each.parent) each.nodes.push(node);
    nodes.push(node);
    return node;
  });
  const rankSets = [...around].flatMap(([{ rankSet: kind, nodes, source }, cluster]): RankSet[] => {
    if (!kind) return [];
    const members = [...nodes].flatMap(({ index }) => nodeOf[index] ?? []);
    return [{ kind, cluster, nodes: members, place: source.attributes.place("rank") }];
  });
  const edges = readEdges(problem, clusters, nodeOf, nodes);
  return { problem, clusters, nodes, edges, rankSets };
}

interface Assignment {
  readonly clusters: Cluster[];
  /** By the problem's node index: its innermost cluster. */
  readonly homes: Cluster[];
  /** For each subgraph, the cluster that it is, or else the one around it. */
  readonly around: Map<Group, Cluster>;
}

/** A node that two clusters list, neither inside the other, stays in the first. */
function assignClusters(problem: Problem): Assignment {
  const { root: whole, sizing, usesClusters } = problem;
  const root = newCluster(0, undefined, whole, undefined);
  const clusters = [root];
  const homes = problem.nodes.map(() => root);
  const around = new Map([[whole, root]]);
  const parents = new Map<Group, Group>();
  preorder([whole], (group) => {
    for (const child of group.groups) parents.set(child, group);
    if (group === whole) return group.groups;
    const parent = around.get(parents.get(group)!)!;
    around.set(group, parent);
    if (!group.isCluster || !usesClusters) return group.groups;

    const kept = [...group.nodes].filter(({ index }) => homes[index] === parent);
    const taken = [...group.nodes].find(({ index }) => homes[index] !== parent);
    if (taken) {
      const { givenName, place } = taken.drawn.source;
      const cause = `node "${givenName}" is already in cluster ` +
        `"${homes[taken.index].group.source.name}", so it is not drawn in "${group.source.name}"`;
      sizing.context.warn("layout", cause, place);
    }
    if (kept.length === 0) return group.groups;
    const cluster = newCluster(clusters.length, parent, group, sizeTitle(group.source, sizing));
    clusters.push(cluster);
    parent.children.push(cluster);
    around.set(group, cluster);
    for (const { index } of kept) homes[index] = cluster;
    return group.groups;
  });
  return { clusters, homes, around };
}

function newCluster(
  index: number,
  parent: Cluster | undefined,
  group: Group,
  title: Title | undefined,
): Cluster {
  return {
    index,
    depth: parent ? parent.depth + 1 : 0,
    parent,
    children: [],
    nodes: [],
    group,
    title,
  };
}

/** Adds an anchor to `nodes` for each end of an edge that is at a cluster. */
function readEdges(
  problem: Problem,
  clusters: readonly Cluster[],
  nodeOf: readonly (Node | undefined)[],
  nodes: Node[],
): Edge[] {
  const { graph, context: { warn } } = problem.sizing;
  const isCompound = graph.attributes.flag("compound");
  const named = new Map(clusters.slice(1).reverse().map((each) => [each.group.source.name, each]));
  const homeOf = ({ index, drawn }: ProblemNode): Cluster =>
    nodeOf[index]?.cluster ?? named.get(drawn.source.givenName) ?? clusters[0];

  /** The cluster that `lhead` or `ltail` names, if the edge can stop there. */
  const stopOf = (edge: ProblemEdge, end: End): Cluster | undefined => {
    const { attributes } = edge.drawn.source;
    const name = isCompound ? attributes.text(`l${end}`) : "";
    if (name === "") return undefined;
    const cluster = named.get(name);
    const other = end === "head" ? "tail" : "head";
    let obstacle = "there is no such cluster";
    if (cluster && !isWithin(homeOf(edge[end]), cluster)) {
      obstacle = `the ${end} is not in that cluster`;
    } else if (cluster && isWithin(homeOf(edge[other]), cluster)) {
      obstacle = `the ${other} is in that cluster too`;
    } else if (cluster) return cluster;
    warn("layout", `l${end}="${name}" is ignored: ${obstacle}`, attributes.place(`l${end}`));
    return undefined;
  };
  const endOf = (edge: ProblemEdge, end: End): Node => {
    const node = nodeOf[edge[end].index];
    const cluster = node ? stopOf(edge, end) : homeOf(edge[end]);
    if (!cluster) return node!;
    nodes.push({ index: nodes.length, drawn: undefined, cluster, ordering: undefined, loops: [] });
    return nodes[nodes.length - 1];
  };

  const edges: Edge[] = [];
  const stated = problem.nodes.flatMap(({ outEdges }) => outEdges);
  for (const edge of stated.sort((a, b) => a.drawn.source.index - b.drawn.source.index)) {
    const [tail, head] = [endOf(edge, "tail"), endOf(edge, "head")];
    const { drawn } = edge;
    if (tail === head) tail.loops.push(drawn);
    else edges.push({ ...edge, tail, head, isVisible: isVisible(drawn.source.attributes) });
  }
  return edges;
}
