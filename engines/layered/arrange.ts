import type { Ratio } from "../shared/settings/ratio.ts";
import { addFillers, removeFillers } from "./draft/fillers.ts";
import { LayeredGraph } from "./draft/mod.ts";
import { orderRanks } from "./order/mod.ts";
import type { LabelHold } from "./position/horizontal.ts";
import { type Arrangement, positionVertices } from "./position/mod.ts";
import type { Problem } from "./problem.ts";
import { rankByCluster } from "./rank/by_cluster.ts";
import { rankGlobally } from "./rank/global.ts";
import { type Ranker, type Ranking, rankNodes, usesGlobalRanking } from "./rank/mod.ts";

/** The steps in which one way of placing the nodes differs from another. */
export interface Method {
  readonly rank: Ranker;
  /** Whether a cluster gets a vertex on each of its ranks that would have none. */
  readonly needsFillers: boolean;
  readonly order: (graph: LayeredGraph, ranking: Ranking) => void;
  readonly labelHold: LabelHold;
}

/** What Graphviz uses for the graph. */
export function askedMethod(problem: Problem): Method {
  const isGlobal = usesGlobalRanking(problem);
  return {
    rank: isGlobal ? rankGlobally : rankByCluster,
    needsFillers: isGlobal,
    order: orderRanks,
    labelHold: "firm",
  };
}

/** The three phases that place the nodes. Routing also runs them, on pairs of neighbours. */
export function arrange(
  problem: Problem,
  method = askedMethod(problem),
  ratio?: Ratio,
): Arrangement {
  const { meter } = problem.sizing.context;
  meter.report("ranking");
  const ranking = rankNodes(problem, method.rank);
  const graph = new LayeredGraph(problem, ranking);
  if (method.needsFillers) addFillers(graph);
  meter.report("ordering");
  method.order(graph, ranking);
  meter.report("positioning");
  const arrangement = positionVertices(graph, method.labelHold, ratio);
  removeFillers(graph);
  return arrangement;
}
