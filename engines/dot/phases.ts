/** The phases that dot is made of. */

import {
  type Accidents,
  arrange,
  orderByCluster,
  type Phases,
  positionVertices,
  type Problem,
  rankByCluster,
  rankGlobally,
  routeEdges,
} from "../layered/mod.ts";
import { graphvizAccidents, widenByLoops } from "./accidents.ts";
import { type PairLayout, pairRouter } from "./pair/mod.ts";

export function usesGlobalRanking({ root }: Problem): boolean {
  return root.source.attributes.flag("newrank");
}

export function graphvizPhases(problem: Problem, accidents: Accidents): Phases {
  const rank = usesGlobalRanking(problem) ? rankGlobally : rankByCluster;
  return {
    rank: (problem) => rank(problem, accidents),
    order: (ranking) => orderByCluster(ranking, accidents),
    position: (graph) => positionVertices(graph, "firm", accidents),
    route(coordinates) {
      widenByLoops(coordinates);
      return routeEdges(coordinates, pairRouter(arrangePair), accidents);
    },
  };
}

function arrangePair(problem: Problem): PairLayout {
  const accidents = graphvizAccidents(problem, { isComponent: false, abandoned: [] });
  return { coordinates: arrange(problem, graphvizPhases(problem, accidents)), accidents };
}
