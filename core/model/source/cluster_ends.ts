/**
 * Edges that end at clusters. DOT has no syntax for them: `a -> cluster_x` makes a node of that
 * name. An engine that can draw such edges takes the name to mean the cluster.
 */

import type { Warn } from "../diagnostics.ts";
import { preorder } from "../traversal.ts";
import { rebuildGraph } from "./rebuild.ts";
import {
  type ClusterEnd,
  describeEdge,
  endsOf,
  isCluster,
  lineage,
  type SourceEdge,
  type SourceEnd,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "./source_graph.ts";

/**
 * A copy of the graph in which edges end at the clusters that they name, with one end for each
 * cluster. A node that has only such edges is gone. Returns the graph itself if there are none.
 *
 * @param counts Which subgraphs an edge can end at. Of two with one name, the first is meant.
 */
export function withClusterEnds(graph: SourceGraph, warn: Warn, counts = isCluster): SourceGraph {
  const clusters = preorder(graph.subgraphs, ({ subgraphs }) => subgraphs).filter(counts);
  const clustersByName = new Map(clusters.reverse().map((cluster) => [cluster.name, cluster]));
  const ends = new Map<SourceNode, ClusterEnd>();
  for (const node of graph.nodes) {
    const cluster = clustersByName.get(node.name);
    if (cluster) ends.set(node, { ...node, cluster });
  }
  if (ends.size === 0) return graph;

  const redirected = new Map<SourceEdge, Pick<SourceEdge, "tail" | "head">>();
  for (const edge of graph.nodes.flatMap(({ outEdges }) => outEdges)) {
    const [tail, head] = [edge.tail, edge.head].map((node): SourceEnd => ends.get(node) ?? node);
    if (holds(tail, head) || holds(head, tail)) {
      const cause =
        `the edge ${describeEdge(edge, graph)} cannot end at a cluster that holds its ` +
        "other end, so the cluster's name stands for a node";
      warn("layout", cause, edge.place);
    } else if (tail.cluster || head.cluster) redirected.set(edge, { tail, head });
  }
  if (redirected.size === 0) return graph;

  const edgesAt = ({ outEdges, inEdges }: SourceNode): SourceEdge[] => [...outEdges, ...inEdges];
  const isMoved = (edge: SourceEdge): boolean => redirected.has(edge);
  const used = [...ends.values()].filter((end) => edgesAt(end).some(isMoved));
  const gone = new Set(used.filter((end) => edgesAt(end).every(isMoved)).map(({ index }) => index));
  const remaining = [...graph.nodes.filter(({ index }) => !gone.has(index)), ...used];
  const copy = rebuildGraph(graph, remaining, graph.edges, (edge) => redirected.get(edge) ?? edge);
  endsOf(copy).forEach((end, at) => end.serial = remaining[at].index);
  return copy;
}

/** Whether `outer` is a cluster that holds, or is, the node or cluster `inner`. */
function holds({ cluster }: SourceEnd, inner: SourceEnd): boolean {
  if (!cluster) return false;
  return inner.cluster ? lineage(inner.cluster).includes(cluster) : isMember(inner, cluster);
}

/** By bisection, since members are in creation order. */
function isMember(node: SourceNode, { nodes }: SourceSubgraph): boolean {
  let low = 0;
  for (let high = nodes.length; low < high;) {
    const middle = (low + high) >> 1;
    if (nodes[middle].index < node.index) low = middle + 1;
    else high = middle;
  }
  return nodes[low] === node;
}
