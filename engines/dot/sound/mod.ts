/** Places the nodes as Graphviz does, and by sounder phases where that breaks a cluster. */

import {
  type Accidents,
  arrange,
  type Coordinates,
  gatherClusters,
  type LayeredGraph,
  orderByCluster,
  type Phases,
  positionVertices,
  type Problem,
  rankAcrossClusters,
} from "../../layered/mod.ts";
import { findBreach } from "./breach.ts";
import { findTornCluster } from "./torn_cluster.ts";

export function arrangeSoundly(problem: Problem, asked: Phases, accidents: Accidents): Coordinates {
  const { corrections, warn } = problem.sizing.context;
  const phases = withSoundRanking(problem, asked, accidents);
  const first = arrange(problem, phases);
  const breach = corrections.allows("positioning") && findBreach(first);
  if (!breach) return first;

  // Merging bends can leave a cluster with nothing on a rank, so the last attempt does without.
  for (const concentrate of new Set([problem.concentrate, false])) {
    const next = arrange({ ...problem, concentrate }, withWholeClusters(phases, accidents));
    if (findBreach(next)) continue;
    const loss = concentrate === problem.concentrate ? "" : ", without concentrate";
    corrections.report(
      "positioning",
      `${breach.cause}, so the nodes are placed anew${loss}`,
      breach.place,
    );
    return next;
  }
  warn("layout", breach.cause, breach.place);
  return first;
}

function withSoundRanking(problem: Problem, phases: Phases, accidents: Accidents): Phases {
  const { corrections } = problem.sizing.context;
  const torn = corrections.allows("ranking") && findTornCluster(problem);
  if (!torn) return phases;
  corrections.report("ranking", `${torn.cause}, so all nodes are ranked at once`, torn.place);
  return { ...phases, rank: (problem) => rankAcrossClusters(problem, accidents) };
}

function withWholeClusters(phases: Phases, accidents: Accidents): Phases {
  return {
    ...phases,
    order(ranking): LayeredGraph {
      const graph = orderByCluster({ ...ranking, leavesGaps: true }, accidents);
      gatherClusters(graph);
      return graph;
    },
    position: (graph) => positionVertices(graph, "loose", accidents),
  };
}
