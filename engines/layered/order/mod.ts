/**
 * Phase 2: a left-to-right order on each rank, with few crossings. Gansner, Koutsofios, North and
 * Vo, "A Technique for Drawing Directed Graphs", section 3. Matches Graphviz's `dot_mincross`.
 *
 * Components are ordered one by one with their clusters collapsed. Then each cluster is expanded
 * and ordered in its place, and a last pass runs over everything.
 */

import { walkTree } from "../../../core/model/traversal.ts";
import { components } from "../../shared/structures/adjacency.ts";
import { buildChains, standIn } from "../split/chains.ts";
import type { Cluster } from "../draft/cluster.ts";
import { expandCluster } from "../split/expansion.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import { type Anchors, anchorsOf, markInnermostClusters, respan } from "../draft/clusters.ts";
import type { Vertex } from "../draft/vertex.ts";
import type { Ranking } from "../rank/mod.ts";
import { breakFlatCycles, sortByFlatLinks } from "./flat.ts";
import { breadthFirstRows } from "./initial.ts";
import { Memory } from "./memory.ts";
import { addOrderLinks, removeOrderLinks } from "./order_links.ts";
import { Search } from "./search.ts";

/**
 * Needs a graph whose nodes have ranks. Guarantees that every edge has its links, every vertex its
 * order, and every cluster its spans.
 */
export function orderRanks(graph: LayeredGraph, { low }: Ranking): void {
  const { root } = graph;
  const memory = new Memory(root.maxRank + 1, low);
  const degrees = new Int32Array(graph.vertexCount);
  buildChains(graph, root, degrees);
  orderComponents(graph, memory);

  const anchors = new Map<Cluster, Anchors>();
  walkTree(root, ({ clusters }) => clusters, (cluster) => {
    if (cluster !== root) orderCluster(graph, cluster, memory, degrees);
    return true;
  }, (cluster) => anchors.set(cluster, anchorsOf(graph, cluster)));

  const { attributes } = root.group.source;
  const repeats = attributes.get("remincross") === undefined || attributes.flag("remincross");
  if (root.clusters.length > 0 && repeats) {
    markInnermostClusters(graph);
    new Search(graph, root, memory, "final").finish();
  }
  for (const [cluster, start] of anchors) respan(graph, cluster, start);
  removeOrderLinks(graph);
}

function orderComponents(graph: LayeredGraph, memory: Memory): void {
  const parts = components(
    [...graph.root.members].map(standIn),
    (vertex) => [vertex.flatIncoming, vertex.flatOutgoing, vertex.incoming, vertex.outgoing],
    graph.meter,
  );
  graph.setVertices(parts.flat());
  addOrderLinks(graph, graph.root);

  const layers = graph.layers();
  const rows = layers.map((): Vertex[] => []);
  for (const part of parts) {
    orderComponent(graph, part, memory);
    layers.forEach(({ vertices }, index) => vertices.forEach((vertex) => rows[index].push(vertex)));
  }
  layers.forEach((layer, index) => {
    layer.vertices = rows[index];
    layer.renumber();
  });
}

/** Leaves the layers holding this component alone. */
function orderComponent(graph: LayeredGraph, vertices: readonly Vertex[], memory: Memory): void {
  const { root } = graph;
  const startFrom = (direction: "down" | "up"): void => {
    // Graphviz scans a packed component's vertices backwards, as it does a cluster's.
    const starts = graph.problem.isComponent ? vertices.toReversed() : vertices;
    const rows = breadthFirstRows(starts, direction, graph.meter);
    for (let rank = root.minRank; rank <= root.maxRank; rank++) {
      const layer = graph.layer(rank);
      layer.vertices = rows.get(rank) ?? [];
      if (graph.sideways) layer.vertices.reverse();
      layer.renumber();
      graph.meter.spend(10 * layer.vertices.length);
    }
    memory.forgetCrossings(root.minRank, root.maxRank);
  };

  startFrom("down");
  const search = new Search(graph, root, memory);
  for (const direction of ["down", "up"] as const) {
    if (direction === "up") {
      startFrom(direction);
      search.load();
    }
    search.untangle();
    search.store();
    if (direction === "down") breakFlatCycles(graph, root, memory);
    sortByFlatLinks(graph, root, memory);
    search.load();
    if (!search.tryBriefly()) break;
  }
  search.finish();
}

function orderCluster(
  graph: LayeredGraph,
  cluster: Cluster,
  memory: Memory,
  degrees: Int32Array,
): void {
  const vertices = buildChains(graph, cluster, degrees);
  expandCluster(graph, cluster, breadthFirstRows(vertices, "down", graph.meter));
  const below = cluster.maxRank + 1 < graph.root.maxRank ? cluster.maxRank + 1 : cluster.maxRank;
  memory.forgetCrossings(cluster.minRank - 1, below);
  addOrderLinks(graph, cluster);
  breakFlatCycles(graph, cluster, memory);
  sortByFlatLinks(graph, cluster, memory);
  new Search(graph, cluster, memory).finish();
}
