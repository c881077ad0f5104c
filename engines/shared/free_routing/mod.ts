/**
 * Routes edges between nodes that are not on ranks, for every engine but dot. Dobkin, Gansner,
 * Koutsofios and North, "Implementing a General-Purpose Edge Router", Graph Drawing 1997.
 */

import type { Box } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type {
  Drawing,
  DrawnEdge,
  DrawnLabel,
  DrawnNode,
} from "../../../core/model/drawn/drawing.ts";
import {
  applyPlacement,
  edgesFrom,
  type Placement,
  placementBounds,
} from "../drawing/placement.ts";
import { routeOrthogonally } from "../ortho/mod.ts";
import { readEdgeMargin } from "../overlap/margins.ts";
import { placeEndLabels } from "../routing/labels.ts";
import { bundleEdges, isLoop, settlePorts } from "./bundles.ts";
import { DirectRouter } from "./direct_router.ts";
import { areDisjoint } from "./disjoint.ts";
import { moveToOrigin, settleNodes } from "./frame.ts";
import { ObstacleRouter } from "./obstacle_router.ts";
import { nodeObstacle, type Obstacle, orthogonalObstacle } from "./obstacles.ts";

export { moveToOrigin, settleNodes } from "./frame.ts";
export { boxObstacle, nodeObstacle, type Obstacle } from "./obstacles.ts";

/**
 * Gives the nodes of a whole graph or of one component their centres, and routes their edges. A
 * whole graph is first stretched to its `ratio`, and gets its box. Matches Graphviz's
 * `spline_edges`.
 *
 * @param keepOrigin Whether the nodes stay where they are, rather than being shifted to the origin.
 * @returns What {@link routeEdges} does.
 */
export function settleAndRoute(
  drawing: Drawing,
  placement: Placement,
  context: Context,
  keepOrigin = false,
): DrawnLabel[] {
  const isWhole = placement.nodes.length === drawing.nodes.length;
  context.meter.check();
  drawing.box = placementBounds(drawing, placement);
  if (!keepOrigin) moveToOrigin(drawing, placement);
  if (isWhole) settleNodes(drawing, placement);
  else applyPlacement(placement);
  // For a component, Graphviz's curved edges use the box from before routing, hence the copy.
  return routeEdges(drawing, placement.nodes, context, isWhole ? drawing.box : { ...drawing.box });
}

/**
 * Routes the edges of nodes whose centres are set, and grows the drawing's box to hold them. An
 * edge that has a route keeps it. Matches Graphviz's `spline_edges1`.
 *
 * @param frame A curved edge that is on no cycle bows away from this box's centre.
 * @returns The labels that packing must leave room for.
 */
export function routeEdges(
  drawing: Drawing,
  nodes: readonly DrawnNode[],
  context: Context,
  frame: Box = drawing.box,
): DrawnLabel[] {
  const { edgeStyle: style } = drawing;
  if (style === "none") return [];
  context.meter.report("routing");
  const edges = edgesFrom(drawing, nodes);
  edges.forEach(settlePorts);
  context.meter.check();
  const bundles = bundleEdges(edges);
  const directRouter = new DirectRouter(drawing, frame, context.meter);

  const obstacles = style === "line" || style === "curved" || edges.length === 0
    ? undefined
    : obstaclesIfDisjoint(drawing, nodes, context);
  const obstacleRouter = obstacles && style !== "ortho"
    ? new ObstacleRouter(directRouter, obstacles, nodes, context)
    : undefined;
  const labels = obstacles && style === "ortho"
    ? routeOrthogonally(drawing, nodes, drawing.box, context)
    : [];

  for (const bundle of bundles) {
    if (bundle[0].splines.length > 0) {
      for (const edge of bundle) placeEndLabels(edge, drawing.box, false);
    } else if (isLoop(bundle)) directRouter.drawLoops(bundle);
    else if (obstacleRouter) obstacleRouter.draw(bundle, style);
    else directRouter.drawDirect(bundle, style);
  }
  return labels;
}

/**
 * Routes each edge as a spline around its own set of obstacles, which must not contain its ends. An
 * edge whose obstacles touch is left for {@link routeEdges}, and the result is then false.
 */
export function routeAround(
  drawing: Drawing,
  obstaclesOf: (edge: DrawnEdge) => readonly Obstacle[],
  context: Context,
): boolean {
  context.meter.report("routing");
  const edges = edgesFrom(drawing, drawing.nodes);
  edges.forEach(settlePorts);
  const directRouter = new DirectRouter(drawing, drawing.box, context.meter);
  let complete = true;
  for (const bundle of bundleEdges(edges)) {
    if (isLoop(bundle)) {
      directRouter.drawLoops(bundle);
      continue;
    }
    const obstacles = obstaclesOf(bundle[0]);
    if (areDisjoint(obstacles, context.meter)) {
      new ObstacleRouter(directRouter, obstacles, [], context).drawEach(bundle);
    } else complete = false;
  }
  return complete;
}

function obstaclesIfDisjoint(
  { graph: { attributes }, edgeStyle }: Drawing,
  nodes: readonly DrawnNode[],
  { meter, warn }: Context,
): Obstacle[] | undefined {
  const margin = readEdgeMargin(attributes);
  const obstacles = nodes.map((node) =>
    (edgeStyle === "ortho" ? orthogonalObstacle : nodeObstacle)(node, margin)
  );
  meter.check();
  if (areDisjoint(obstacles, meter)) return obstacles;
  const cause = "some nodes touch, so edges are drawn straight; try overlap=false or a larger sep";
  warn("layout", cause, attributes.place("splines"));
  return undefined;
}
