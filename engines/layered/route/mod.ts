/**
 * Phase 4: a spline for every edge, and a place for its label. Gansner, Koutsofios, North and Vo,
 * "A Technique for Drawing Directed Graphs", section 5. Matches Graphviz's `dot_splines`.
 */

import type { Box } from "../../../core/math/geometry.ts";
import { type DrawnLabel, reversedSplines } from "../../../core/model/drawn/drawing.ts";
import { overlayArrows } from "../../../core/shapes/mod.ts";
import { routeOrthogonally } from "../../shared/ortho/mod.ts";
import { growToLabel } from "../../shared/routing/labels.ts";
import type { Accidents } from "../accidents.ts";
import type { EdgeLink, LayeredGraph, NodeVertex } from "../graph.ts";
import type { Coordinates } from "../position/coordinates.ts";
import { type Bundle, findBundles } from "./bundles.ts";
import { routeCurved } from "./curved.ts";
import { archBetweenNeighbors } from "./flat/arches.ts";
import { type NeighborRouter, routeFlat } from "./flat/mod.ts";
import { labelBends, placeAngledLabels, placeLabelAt } from "./labels.ts";
import { routeLoopsAt } from "./loops.ts";
import { isBackward } from "./ports.ts";
import { routeRegular } from "./regular.ts";
import { Router } from "./router.ts";
import { sharePorts } from "./shared_ports.ts";

export interface Routes {
  /** Holds the nodes, the clusters, and all that routing added. */
  readonly bounds: Box;
  /** The labels that packing must leave room for. */
  readonly labels: readonly DrawnLabel[];
}

/**
 * Needs the drawn nodes' centres. Gives each drawn edge its splines, from tail to head, the ports
 * that it ended up with, and a place for its label.
 */
export function routeEdges(
  coordinates: Coordinates,
  routeNeighbors: NeighborRouter = archBetweenNeighbors,
  accidents: Accidents = {},
): Routes {
  const router = new Router(coordinates, accidents);
  const { graph, ports, bounds } = router;
  const { edgeStyle } = graph.problem;
  const links = graph.edgesIn(graph.root);
  for (const link of links) if (link.absorbsOpposite) adoptOppositeArrows(graph, link);
  sharePorts(router);
  if (edgeStyle !== "none" && edgeStyle !== "ortho") routeBundles(router, routeNeighbors);
  for (const link of links) {
    const { drawn } = link.edge;
    drawn.tailPort = ports.at(link, "tail");
    drawn.headPort = ports.at(link, "head");
    if (isBackward(link)) drawn.splines = reversedSplines(drawn.splines);
  }
  const labels = edgeStyle === "ortho" ? routeAtRightAngles(router) : [];
  if (edgeStyle !== "none") placeAngledLabels(router, links);
  return { bounds, labels };
}

function adoptOppositeArrows(graph: LayeredGraph, { edge: { drawn }, tail, head }: EdgeLink): void {
  // Of several opposite edges Graphviz takes whichever its search tree has on top: mostly the last.
  const { drawn: opposite } = [...graph.edgesBetween(head, tail)].at(-1)!.edge;
  drawn.tailArrow = overlayArrows(drawn.tailArrow, opposite.headArrow);
  drawn.headArrow = overlayArrows(drawn.headArrow, opposite.tailArrow);
}

function routeAtRightAngles(router: Router): DrawnLabel[] {
  const { graph: { problem, nodes, sideways }, bounds } = router;
  for (const bend of labelBends(router.graph)) {
    placeLabelAt(router, bend);
    growToLabel(bounds, bend.label!, sideways);
  }
  const drawn = nodes.map(({ node }) => node);
  return routeOrthogonally(problem.drawing, drawn, bounds, problem.sizing.context);
}

/** Leaves every spline pointing down or to the right. */
export function routeBundles(router: Router, routeNeighbors: NeighborRouter): void {
  const { graph, bounds } = router;
  const bends = labelBends(graph);
  // Routing shifts a bend, and its label is placed afterwards. But a straight line needs the
  // label's place to bend there, and a flat edge's label stays where positioning put it.
  for (const bend of bends) {
    if (bend.flatLink || graph.problem.edgeStyle === "line") placeLabelAt(router, bend);
  }
  findBundles(router).forEach((bundle, index, { length }) => {
    if (index % 64 === 0) graph.meter.report("routing", index / length);
    routeBundle(router, bundle, routeNeighbors);
  });
  for (const bend of bends) if (!bend.flatLink) placeLabelAt(router, bend);
  for (const { label } of bends) growToLabel(bounds, label!, graph.sideways);
}

function routeBundle(router: Router, bundle: Bundle, routeNeighbors: NeighborRouter): void {
  const { links } = bundle;
  const { tail, head, isFlat } = links[0];
  const isCurved = router.graph.problem.edgeStyle === "curved";
  if (tail === head && !(isCurved && router.accidents.bowsLoops?.(tail as NodeVertex))) {
    routeLoopsAt(router, tail, links);
  } else if (isCurved) routeCurved(router, bundle);
  else if (isFlat) routeFlat(router, links, routeNeighbors);
  else routeRegular(router, bundle);
}
