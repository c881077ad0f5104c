/** Runs the phases that an engine brings. */

import type { Box } from "../../core/math/geometry.ts";
import type { DrawnCluster, DrawnLabel, DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { LayeredGraph } from "./graph.ts";
import type { Coordinates } from "./position/coordinates.ts";
import type { Problem } from "./problem.ts";
import { type Ranker, rankNodes } from "./rank/mod.ts";
import type { Ranking } from "./rank/ranking.ts";
import type { Routes } from "./route/mod.ts";

export interface Phases {
  readonly rank: Ranker;
  readonly order: (ranking: Ranking) => LayeredGraph;
  readonly position: (graph: LayeredGraph) => Coordinates;
  readonly route: (coordinates: Coordinates) => Routes;
}

/** A graph or component that has been laid out and routed, in the rank frame. */
export interface Piece {
  readonly nodes: readonly DrawnNode[];
  readonly box: Box;
  /** The outermost ones. */
  readonly clusters: readonly DrawnCluster[];
  /** Those that other components must keep off. */
  readonly labels: readonly DrawnLabel[];
}

/** Places the nodes. Nothing is drawn yet, so an engine can try other phases and keep the best. */
export function arrange(problem: Problem, { rank, order, position }: Phases): Coordinates {
  const { meter } = problem.sizing.context;
  meter.report("ranking");
  const ranking = rankNodes(problem, rank);
  meter.report("ordering");
  const graph = order(ranking);
  meter.report("positioning");
  return position(graph);
}

/** Gives the drawing's nodes their centres, and its edges their routes. */
export function draw(coordinates: Coordinates, { route }: Phases): Piece {
  const { graph, x, y, boxes } = coordinates;
  for (const { node, id } of graph.nodes) node.center = { x: x[id], y: y[id] };
  const { bounds, labels } = route(coordinates);

  const drawn: DrawnCluster[] = [];
  for (const { index, group: { source }, title, clusters } of graph.clustersInsideOut()) {
    const inner = clusters.map((child) => drawn[child.index]);
    drawn[index] = { source, box: { ...boxes[index] }, title, clusters: inner };
  }
  const { clusters } = drawn[graph.root.index];
  return { nodes: graph.nodes.map(({ node }) => node), box: bounds, clusters, labels };
}
