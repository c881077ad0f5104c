/**
 * Phase 4: a spline for every edge, and a place for its label. Gansner, Koutsofios, North and Vo,
 * "A Technique for Drawing Directed Graphs", section 5. Matches Graphviz's `dot_splines`.
 */

import { type DrawnLabel, reversedSplines } from "../../../core/model/drawn/drawing.ts";
import { overlayArrows, widen } from "../../../core/shapes/mod.ts";
import { routeOrthogonally } from "../../shared/ortho/mod.ts";
import { growToLabel } from "../../shared/routing/labels.ts";
import { routeLoops } from "../../shared/routing/loops.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Link, StatedLink } from "../draft/elements.ts";
import { markInnermostClusters } from "../draft/clusters.ts";
import type { Vertex } from "../draft/vertex.ts";
import type { Arrangement } from "../position/mod.ts";
import { type Bundle, findBundles, isBackward } from "./bundles.ts";
import { routeCurved } from "./curved.ts";
import { routeFlat } from "./flat/mod.ts";
import { labelBends, placeAngledLabels, placeLabelAt, placeLabels } from "./labels.ts";
import { routeRegular } from "./regular.ts";
import { Router } from "./router.ts";
import { sharePorts } from "./shared_ports.ts";

/**
 * Needs the drawn nodes' centres. Guarantees that the root's box holds whatever it adds, and that
 * each edge knows the ports that it ended up with. Returns the labels that packing must leave room for.
 */
export function routeEdges(arrangement: Arrangement): DrawnLabel[] {
  const { graph } = arrangement;
  const { drawing, edgeStyle, sizing } = graph.problem;
  const links = graph.edgesIn(graph.root);
  const recordPorts = (): void => {
    for (const { edge, tailPort, headPort } of links) Object.assign(edge, { tailPort, headPort });
  };
  if (edgeStyle === "none" || bowsLoops(graph)) {
    for (const { node, reach, rightWidth } of graph.nodes) {
      if (reach > rightWidth) {
        node.appearance = widen(node.shape, reach - rightWidth, graph.sideways);
      }
    }
  }
  for (const link of links) if (link.absorbsOpposite) adoptOppositeArrows(graph, link);
  sharePorts(graph);
  if (edgeStyle === "none") {
    recordPorts();
    return [];
  }
  let labels: DrawnLabel[] = [];
  if (edgeStyle === "ortho") {
    recordPorts();
    placeLabels(graph);
    labels = routeOrthogonally(
      drawing,
      graph.nodes.map(({ node }) => node),
      graph.root.box,
      sizing.context,
    );
  } else {
    routeBundles(arrangement);
    recordPorts();
    for (const { edge } of links.filter(isBackward)) {
      edge.splines = reversedSplines(edge.splines);
    }
  }
  placeAngledLabels(graph, links);
  return labels;
}

function adoptOppositeArrows(graph: LayeredGraph, { edge, tail, head }: StatedLink): void {
  // Of several, Graphviz takes the one nearest the root of a splay tree: as a rule the last.
  const { edge: opposite } = [...graph.edgesBetween(head, tail)].at(-1)!;
  edge.tailArrow = overlayArrows(edge.tailArrow, opposite.headArrow);
  edge.headArrow = overlayArrows(edge.headArrow, opposite.tailArrow);
}

/** Leaves every spline pointing down or to the right. */
function routeBundles(arrangement: Arrangement): void {
  const { graph } = arrangement;
  const { edgeStyle } = graph.problem;
  if (graph.problem.concentrate) markInnermostClusters(graph);
  const router = new Router(arrangement);
  const bends = labelBends(graph);
  // A line bends at its label. Other routes move their bends, and the labels follow afterwards.
  for (const bend of bends) if (bend.flatLink || edgeStyle === "line") placeLabelAt(bend, graph);
  findBundles(arrangement).forEach((bundle, index, { length }) => {
    if (index % 64 === 0) graph.meter.report("routing", index / length);
    routeBundle(router, bundle);
  });
  // A route can move the bend of a flat label too, but that label stays.
  for (const bend of bends) if (!bend.flatLink) placeLabelAt(bend, graph);
  for (const { label } of bends) growToLabel(graph.root.box, label!, graph.sideways);
}

function routeBundle(router: Router, bundle: Bundle): void {
  const { links } = bundle;
  const [first] = links;
  const { graph } = router;
  if (first.tail === first.head && !bowsLoops(graph)) routeLoopsAt(router, first.tail, links);
  else if (graph.problem.edgeStyle === "curved") routeCurved(router, bundle);
  else if (first.isFlat) routeFlat(router, links, routePair);
  else routeRegular(router, bundle);
}

/** Under `splines=curved` Graphviz bows a loop like any edge, which leaves it inside its node. */
function bowsLoops({ problem: { edgeStyle, sizing } }: LayeredGraph): boolean {
  return edgeStyle === "curved" && !sizing.context.corrections.allows("edge-through-node");
}

function routePair(pair: Arrangement): void {
  sharePorts(pair.graph);
  routeBundles(pair);
}

function routeLoopsAt(router: Router, vertex: Vertex, loops: readonly Link[]): void {
  const { graph } = router;
  const { minRank, maxRank, box: bounds } = graph.root;
  const { rank, y } = vertex;
  const up = rank > (rank === maxRank ? 0 : minRank) ? graph.layer(rank - 1).y - y : Infinity;
  const down = rank < maxRank ? y - graph.layer(rank + 1).y : Infinity;
  const toNextRank = Math.min(up, down);
  const height = (toNextRank === Infinity ? vertex.height : toNextRank) / 2;
  const room = { width: graph.problem.separation.nodes, height };
  routeLoops(vertex, loops, room, graph.sideways).forEach((points, index) => {
    router.attach(loops[index], points);
  });
  for (const { label } of loops) if (label) growToLabel(bounds, label, graph.sideways);
  if (graph.problem.edgeStyle !== "curved") return;
  const { givenName, place } = vertex.node!.source;
  const message = `the curved loops of "${givenName}" lie inside it, so they are drawn beside it`;
  graph.problem.sizing.context.corrections.report("edge-through-node", message, place);
}
