/** Makes a ranked graph proper: each long edge becomes a chain of links, with a bend on each rank. */

import { addFillers } from "../draft/fillers.ts";
import type { Draft } from "../draft/mod.ts";
import { startDraft } from "../draft/start.ts";
import { gatherClusters } from "../order/gather.ts";
import { breadthFirstRows } from "../order/initial.ts";
import type { Ranking } from "../rank/ranking.ts";
import { Splitter } from "./chains.ts";

/**
 * Builds the whole layered graph, in a first order that keeps each cluster together but takes no
 * notice of crossings. An orderer rearranges its layers, and then calls `gatherClusters`.
 */
export function splitLongEdges(ranking: Ranking): Draft {
  const graph = startDraft(ranking);
  addFillers(graph);
  const vertices = new Splitter(graph, {}).splitAll();
  graph.setVertices(vertices);
  for (const [rank, row] of breadthFirstRows(vertices, "down", graph.meter)) {
    graph.setLayer(rank, row);
  }
  gatherClusters(graph);
  return graph;
}
