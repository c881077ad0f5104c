import type { Ratio } from "../ratio.ts";
import { addFillers, removeFillers } from "./layered/fillers.ts";
import { LayeredGraph } from "./layered/graph.ts";
import { orderRanks } from "./order/mod.ts";
import { type Arrangement, positionVertices } from "./position/mod.ts";
import type { Problem } from "./problem.ts";
import { rankNodes, usesGlobalRanking } from "./rank/mod.ts";

/** The three phases that place the nodes. Routing also runs them, on pairs of neighbours. */
export function arrange(problem: Problem, ratio?: Ratio): Arrangement {
  const { meter } = problem.sizing.context;
  meter.report("ranking");
  const ranking = rankNodes(problem);
  const graph = new LayeredGraph(problem, ranking);
  if (usesGlobalRanking(problem)) addFillers(graph);
  meter.report("ordering");
  orderRanks(graph, ranking);
  meter.report("positioning");
  const arrangement = positionVertices(graph, ratio);
  removeFillers(graph);
  return arrangement;
}
