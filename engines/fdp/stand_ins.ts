/**
 * fdp lays out an edge that ends at a cluster by way of a stand-in: an invisible node in that
 * cluster, which is later stretched to the cluster's box. Matches Graphviz's `processClusterEdges`.
 */

import { POINTS_PER_INCH } from "../../core/math/geometry.ts";
import type { Warn } from "../../core/model/diagnostics.ts";
import type { DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Ring } from "../../core/model/drawn/shape.ts";
import { Attributes, plainValue } from "../../core/model/source/attributes.ts";
import { withClusterEnds } from "../../core/model/source/cluster_ends.ts";
import { rebuildGraph } from "../../core/model/source/rebuild.ts";
import {
  meetsCluster,
  type SourceEdge,
  type SourceEnd,
  type SourceGraph,
} from "../../core/model/source/source_graph.ts";
import type { Regions } from "../shared/drawing/regions.ts";

/**
 * The graph with its edges ending at the clusters that they name. Each pair of ends gets stand-ins
 * of its own, which the edges between them share in both directions.
 */
export function withStandIns(source: SourceGraph, warn: Warn): SourceGraph {
  const graph = withClusterEnds(source, warn, ({ name }) => name.startsWith("cluster"));
  if (graph.clusterEnds.length === 0) return graph;

  const standIns = new Map<string, SourceEnd>();
  const standInFor = (end: SourceEnd, other: SourceEnd): SourceEnd => {
    if (!end.cluster) return end;
    const pair = `${end.index} ${other.index}`;
    if (!standIns.has(pair)) standIns.set(pair, createStandIn(end, standIns.size, graph));
    return standIns.get(pair)!;
  };
  // Graphviz makes these edges anew, so they lose their keys and subgraphs, and get later ids.
  const remade = graph.edges.filter(meetsCluster).sort(bySourceOrder).map((edge, count) => ({
    ...edge,
    tail: standInFor(edge.tail, edge.head),
    head: standInFor(edge.head, edge.tail),
    key: undefined,
    serial: graph.edges.length + count,
  }));
  const edges = graph.edges.filter((edge) => !meetsCluster(edge)).concat(remade);
  const rebuilt = rebuildGraph(graph, [...graph.nodes, ...standIns.values()], edges);
  edges.forEach(({ index }, at) => rebuilt.edges[at].serial ??= index);
  return rebuilt;
}

/** By tail and then by head, in the order in which the source first named them. */
function bySourceOrder(a: SourceEdge, b: SourceEdge): number {
  return a.tail.serial! - b.tail.serial! || a.head.serial! - b.head.serial!;
}

/** Its name shows in the comments and titles of an SVG. */
function createStandIn(end: SourceEnd, count: number, graph: SourceGraph): SourceEnd {
  const own = new Map([
    ["label", plainValue("")],
    ["style", plainValue("invis")],
    ["shape", plainValue("box")],
  ]);
  const defaults = graph.defaults.node;
  const attributes = new Attributes(new Map([...defaults, ...own]), defaults, own);
  return { ...end, name: `__${count}:${end.name}`, attributes };
}

/** Gives each stand-in the size and the position of its cluster. */
export function fitStandIns(
  nodes: readonly DrawnNode[],
  regions: Regions,
  positions: Float64Array,
): void {
  for (const node of nodes) {
    const { source, shape } = node;
    if (!source.cluster) continue;
    const { left, bottom, right, top } = regions.homeOf(source).box;
    const inches = { width: right - left, height: top - bottom };
    positions.set([left + inches.width / 2, bottom + inches.height / 2], 2 * source.index);

    const pen = source.attributes.number("penwidth", 1, 0);
    const ring = (margin: number): Ring => {
      const x = inches.width / 2 * POINTS_PER_INCH + margin;
      const y = inches.height / 2 * POINTS_PER_INCH + margin;
      return [{ x, y }, { x: -x, y }, { x: -x, y: -y }, { x, y: -y }];
    };
    // The pen's width is in points, but Graphviz adds it to inches without converting it.
    const outlineInches = { width: inches.width + pen, height: inches.height + pen };
    const fitted = { ...shape, inches, outlineInches, rings: [ring(0)], outline: ring(pen / 2) };
    Object.assign(node, { shape: fitted });
  }
}
