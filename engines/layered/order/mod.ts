/**
 * Phase 2: a left-to-right order on each rank, with few crossings. Gansner, Koutsofios, North and
 * Vo, "A Technique for Drawing Directed Graphs", section 3. Matches Graphviz's `dot_mincross`.
 *
 * Components are ordered one by one with their clusters collapsed. Then each cluster is expanded
 * and ordered in its place, and a last pass runs over everything.
 */

import { walkTree } from "../../../core/model/traversal.ts";
import { components } from "../../shared/structures/adjacency.ts";
import type { Accidents } from "../accidents.ts";
import { type Anchors, anchorsOf, markInnermostClusters, respan } from "../draft/clusters.ts";
import type { DraftCluster, DraftVertex } from "../draft/elements.ts";
import { addFillers } from "../draft/fillers.ts";
import type { Draft } from "../draft/mod.ts";
import { startDraft } from "../draft/start.ts";
import type { Ranking } from "../rank/ranking.ts";
import { Splitter, standIn } from "../split/chains.ts";
import { Expander } from "../split/expansion.ts";
import { breakFlatCycles, sortByFlatLinks } from "./flat.ts";
import { breadthFirstRows } from "./initial.ts";
import { Memory } from "./memory.ts";
import { addOrderLinks, removeOrderLinks } from "./order_links.ts";
import { Search } from "./search.ts";

/**
 * Guarantees that every edge has its links, every vertex its order, and every cluster its spans.
 * Two clusters can swap sides between ranks, which `gatherClusters` mends.
 */
export function orderByCluster(ranking: Ranking, accidents: Accidents = {}): Draft {
  const graph = startDraft(ranking);
  if (ranking.leavesGaps) addFillers(graph);
  const { root } = graph;
  const memory = new Memory(root.maxRank + 1, accidents);
  const splitter = new Splitter(graph, accidents);
  const expander = new Expander(graph, splitter, accidents);
  splitter.splitLevel(root);
  orderComponents(graph, memory);

  const anchors = new Map<DraftCluster, Anchors>();
  walkTree(root, ({ clusters }) => clusters, (cluster) => {
    if (cluster === root) return true;
    expander.expand(cluster, breadthFirstRows(splitter.splitLevel(cluster), "down", graph.meter));
    orderCluster(graph, cluster, memory);
    return true;
  }, (cluster) => anchors.set(cluster, anchorsOf(graph, cluster)));

  markInnermostClusters(graph);
  if (root.clusters.length > 0 && graph.problem.hasFinalOrdering) {
    new Search(graph, root, memory, "final").finish();
  }
  for (const [cluster, start] of anchors) respan(graph, cluster, start);
  removeOrderLinks(graph);
  return graph;
}

/** Orders each connected component alone, and puts them side by side. */
function orderComponents(graph: Draft, memory: Memory): void {
  const parts = components(
    [...graph.root.members].map(standIn),
    (vertex) => [vertex.flatIncoming, vertex.flatOutgoing, vertex.incoming, vertex.outgoing],
    graph.meter,
  );
  graph.setVertices(parts.flat());
  addOrderLinks(graph, graph.root, memory.accidents);

  const rows = graph.layers().map((): DraftVertex[] => []);
  for (const part of parts) {
    orderComponent(graph, part, memory);
    graph.layers().forEach((layer, index) => layer.forEach((vertex) => rows[index].push(vertex)));
  }
  rows.forEach((row, index) => graph.setLayer(graph.root.minRank + index, row));
}

/**
 * Tries a first order from the top and one from the bottom, and goes on from the better.
 * Afterwards the layers hold this component and nothing else.
 */
function orderComponent(graph: Draft, vertices: readonly DraftVertex[], memory: Memory): void {
  const { root } = graph;
  const starts = memory.accidents.scansBackwards ? vertices.toReversed() : vertices;
  const startFrom = (direction: "down" | "up"): void => {
    const rows = breadthFirstRows(starts, direction, graph.meter);
    for (let rank = root.minRank; rank <= root.maxRank; rank++) {
      const row = rows.get(rank) ?? [];
      graph.setLayer(rank, graph.sideways ? row.reverse() : row);
      graph.meter.spend(10 * row.length);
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

/** Orders a cluster that has just been expanded, with everything around it held still. */
function orderCluster(graph: Draft, cluster: DraftCluster, memory: Memory): void {
  const below = cluster.maxRank + 1 < graph.root.maxRank ? cluster.maxRank + 1 : cluster.maxRank;
  memory.forgetCrossings(cluster.minRank - 1, below);
  addOrderLinks(graph, cluster, memory.accidents);
  breakFlatCycles(graph, cluster, memory);
  sortByFlatLinks(graph, cluster, memory);
  new Search(graph, cluster, memory).finish();
}
