/** Places the nodes as Graphviz does, and by a sounder method where that breaks a cluster. */

import type { Ratio } from "../../shared/settings/ratio.ts";
import { arrange, askedMethod, type Method } from "../../layered/arrange.ts";
import { orderRanks } from "../../layered/order/mod.ts";
import type { Arrangement } from "../../layered/position/mod.ts";
import type { Problem } from "../../layered/problem.ts";
import { rankAcrossClusters } from "../../layered/rank/global.ts";
import { findBreach } from "./breach.ts";
import { gatherClusters } from "../../layered/order/gather.ts";
import { findTornCluster } from "./torn_cluster.ts";

/** @param stateProblem Called for each attempt, since ranking changes the problem. */
export function arrangeSoundly(stateProblem: () => Problem, ratio: Ratio | undefined): Arrangement {
  const problem = stateProblem();
  const { corrections, warn } = problem.sizing.context;
  const method = rankingMethod(problem);
  const first = arrange(problem, method, ratio);
  const breach = corrections.allows("positioning") && findBreach(first.graph);
  if (!breach) return first;

  // Merging bends can leave a cluster with nothing on a rank, so in the end that is given up.
  for (const concentrate of new Set([problem.concentrate, false])) {
    const next = arrange({ ...stateProblem(), concentrate }, withWholeClusters(method), ratio);
    if (findBreach(next.graph)) continue;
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

function rankingMethod(problem: Problem): Method {
  const { corrections } = problem.sizing.context;
  const asked = askedMethod(problem);
  const torn = corrections.allows("ranking") && findTornCluster(problem);
  if (!torn) return asked;
  corrections.report("ranking", `${torn.cause}, so all nodes are ranked at once`, torn.place);
  return { ...asked, rank: rankAcrossClusters, needsFillers: true };
}

function withWholeClusters(method: Method): Method {
  return {
    ...method,
    needsFillers: true,
    labelHold: "loose",
    order(graph, ranking) {
      orderRanks(graph, ranking);
      gatherClusters(graph);
    },
  };
}
