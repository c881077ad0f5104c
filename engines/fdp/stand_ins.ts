/**
 * Edges that end at clusters. Where a node is named after a cluster, its edges go to invisible
 * nodes in that cluster instead. Matches Graphviz's `processClusterEdges`.
 */

import { POINTS_PER_INCH } from "../../core/math/geometry.ts";
import type { Warn } from "../../core/model/diagnostics.ts";
import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Ring } from "../../core/model/drawn/shape.ts";
import { Attributes, plainValue } from "../../core/model/source/attributes.ts";
import { rebuildGraph } from "../../core/model/source/rebuild.ts";
import {
  describeEdge,
  type SourceEdge,
  type SourceGraph,
  type SourceNode,
  type SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { Regions } from "./regions.ts";

type Ends = Pick<SourceEdge, "tail" | "head">;

/** The graph itself, if no edge ends at a cluster. */
export function withStandIns(graph: SourceGraph, warn: Warn): SourceGraph {
  const clusters = new Map(
    preorder(graph.subgraphs, ({ subgraphs }) => subgraphs)
      .filter(({ name }) => name.startsWith("cluster"))
      .reverse()
      .map((cluster) => [cluster.name, cluster]),
  );
  const standIns: SourceNode[] = [];
  const newcomers = new Map<SourceSubgraph, SourceNode[]>();
  const endFor = (node: SourceNode): SourceNode => {
    const cluster = clusters.get(node.name);
    if (!cluster) return node;
    const standIn = createStandIn(node, standIns.length, graph);
    standIns.push(standIn);
    for (const outer of lineage(cluster)) {
      if (!newcomers.get(outer)?.push(standIn)) newcomers.set(outer, [standIn]);
    }
    return standIn;
  };

  /** Edges between the same two names, in either direction, share their stand-ins. */
  const endsByPair = new Map<string, Ends>();
  const redirected = new Map<SourceEdge, SourceEdge>();
  for (const edge of graph.nodes.flatMap(({ outEdges }) => outEdges)) {
    const { tail, head } = edge;
    if (!clusters.has(tail.name) && !clusters.has(head.name)) continue;
    if (holds(tail, head, clusters) || holds(head, tail, clusters)) {
      const cause =
        `the edge ${describeEdge(edge, graph)} cannot end at a cluster that holds its ` +
        "other end, so the cluster's name stands for a node";
      warn("layout", cause, edge.place);
      continue;
    }
    const ends = endsByPair.get(`${tail.index} ${head.index}`) ??
      { tail: endFor(tail), head: endFor(head) };
    endsByPair.set(`${tail.index} ${head.index}`, ends);
    endsByPair.set(`${head.index} ${tail.index}`, { tail: ends.head, head: ends.tail });
    const serial = graph.edges.length + redirected.size;
    redirected.set(edge, { ...edge, ...ends, key: undefined, serial });
  }
  if (redirected.size === 0) return graph;

  const isReplaced = ({ name, outEdges, inEdges }: SourceNode): boolean => {
    const edges = [...outEdges, ...inEdges];
    return clusters.has(name) && edges.length > 0 && edges.every((edge) => redirected.has(edge));
  };
  const nodes = graph.nodes.filter((node) => !isReplaced(node)).concat(standIns);
  const edges = graph.edges.filter((edge) => !redirected.has(edge)).concat([
    ...redirected.values(),
  ]);
  const rebuilt = rebuildGraph(graph, nodes, edges, newcomers);
  nodes.forEach((node, at) => rebuilt.nodes[at].serial = node.index);
  edges.forEach((edge, at) => rebuilt.edges[at].serial ??= edge.index);
  return rebuilt;
}

/** A subgraph and those around it. */
function lineage(subgraph: SourceSubgraph): SourceSubgraph[] {
  return preorder([subgraph], ({ parent }) => parent ? [parent] : []);
}

/** Whether `outer` names a cluster that holds, or is, the node or cluster that `inner` names. */
function holds(
  outer: SourceNode,
  inner: SourceNode,
  clusters: ReadonlyMap<string, SourceSubgraph>,
): boolean {
  const cluster = clusters.get(outer.name);
  if (!cluster) return false;
  const innerCluster = clusters.get(inner.name);
  return innerCluster ? lineage(innerCluster).includes(cluster) : isMember(inner, cluster);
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

function createStandIn(named: SourceNode, count: number, graph: SourceGraph): SourceNode {
  const own = new Map([
    ["label", plainValue("")],
    ["style", plainValue("invis")],
    ["shape", plainValue("box")],
  ]);
  const defaults = graph.defaults.node;
  return {
    ...named,
    index: graph.nodes.length + count,
    name: `__${count}:${named.name}`,
    attributes: new Attributes(new Map([...defaults, ...own]), defaults, own),
    standsForCluster: named.name,
  };
}

/** Stretches each stand-in over its cluster. */
export function fitStandIns(
  nodes: readonly DrawnNode[],
  regions: Regions,
  positions: Float64Array,
): void {
  for (const node of nodes) {
    const { source, shape } = node;
    if (!source.standsForCluster) continue;
    const { left, bottom, right, top } = regions.homeOf(source).box;
    const inches = { width: right - left, height: top - bottom };
    positions.set([left + inches.width / 2, bottom + inches.height / 2], 2 * source.index);

    const pen = source.attributes.number("penwidth", 1, 0);
    const ring = (margin: number): Ring => {
      const x = inches.width / 2 * POINTS_PER_INCH + margin;
      const y = inches.height / 2 * POINTS_PER_INCH + margin;
      return [{ x, y }, { x: -x, y }, { x: -x, y: -y }, { x, y: -y }];
    };
    // Graphviz adds the pen's points to inches here.
    const outlineInches = { width: inches.width + pen, height: inches.height + pen };
    const fitted = { ...shape, inches, outlineInches, rings: [ring(0)], outline: ring(pen / 2) };
    Object.assign(node, { shape: fitted });
  }
}
