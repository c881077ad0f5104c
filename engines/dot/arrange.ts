import type { Size } from "../../math/geometry.ts";
import type { Ratio } from "../ratio.ts";
import { addFillers, removeFillers } from "./layered/fillers.ts";
import { LayeredGraph } from "./layered/graph.ts";
import { orderRanks } from "./order/mod.ts";
import { positionVertices } from "./position/mod.ts";
import type { Problem } from "./problem.ts";
import { rankNodes, usesGlobalRanking } from "./rank/mod.ts";

export interface Arrangement {
  readonly graph: LayeredGraph;
  /** What `ratio=auto` chose in place of the graph's `size`. */
  readonly chosenSize: Size | undefined;
}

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
  const chosenSize = positionVertices(graph, ratio);
  removeFillers(graph);
  return { graph, chosenSize };
}
