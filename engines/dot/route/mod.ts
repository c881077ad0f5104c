/** Phase 4: a spline for every edge, and a place for its label. Matches Graphviz's `dot_splines`. */

import { type DrawnEdge, reversedSplines } from "../../../model/drawing.ts";
import { overlayArrows } from "../../../shapes/mod.ts";
import { routeOrthogonally } from "../../ortho/mod.ts";
import { growToLabel, labelSize, placeEndLabel, placeLabel } from "../../routing/labels.ts";
import { routeLoops } from "../../routing/loops.ts";
import type { LayeredGraph } from "../layered/graph.ts";
import type { Link } from "../layered/link.ts";
import { markInnermostClusters } from "../layered/membership.ts";
import type { Vertex } from "../layered/vertex.ts";
import { routeLabelStack, routeSpindle } from "./adjacent.ts";
import { type Bundle, findBundles, forward, isBackward } from "./bundles.ts";
import { routeCurved } from "./curved.ts";
import { routeFlat } from "./flat.ts";
import { routeThroughPorts } from "./ported.ts";
import { routeRegular } from "./regular.ts";
import { Router } from "./router.ts";
import { sharePorts } from "./shared_ports.ts";

/**
 * Needs the drawn nodes' centres. Grows the root's box around whatever it adds.
 *
 * @param allEdges Every edge of the drawing, by index.
 */
export function routeEdges(graph: LayeredGraph, allEdges: readonly DrawnEdge[]): void {
  const { edgeStyle, sizing, concentrate, nodes } = graph.problem;
  const links = graph.edgesIn(graph.root);
  const settlePorts = (): void => {
    for (const { edge, tailPort, headPort } of links) Object.assign(edge!, { tailPort, headPort });
  };
  if (edgeStyle === "none" || edgeStyle === "curved") {
    for (const { node, reach, rightWidth } of graph.nodes) node!.loopRoom = reach - rightWidth;
  }
  for (const link of links) if (link.absorbsOpposite) adoptOppositeArrows(graph, link);
  sharePorts(graph);
  if (edgeStyle === "none") return settlePorts();
  if (edgeStyle === "ortho") {
    settlePorts();
    placeLabels(graph, labelBends(graph));
    routeOrthogonally(nodes.map(({ drawn }) => drawn), allEdges, {
      direction: sizing.rankDirection,
      concentrate,
      bounds: graph.root.box,
      context: sizing.context,
    });
  } else {
    routeBundles(graph);
    settlePorts();
    for (const { edge } of links.filter(isBackward)) {
      edge!.splines = reversedSplines(edge!.splines);
    }
  }
  placeEndLabels(graph, links);
}

function adoptOppositeArrows(graph: LayeredGraph, link: Link): void {
  const edge = link.edge!;
  const [{ edge: opposite }] = graph.edgesBetween(link.head, link.tail);
  edge.tailArrow = overlayArrows(edge.tailArrow, opposite?.headArrow);
  edge.headArrow = overlayArrows(edge.headArrow, opposite?.tailArrow);
}

/** Leaves every spline pointing down or to the right. */
function routeBundles(graph: LayeredGraph): void {
  const { edgeStyle } = graph.problem;
  if (graph.problem.concentrate) markInnermostClusters(graph);
  const router = new Router(graph);
  const bends = labelBends(graph);
  // A line bends at its label. Other routes move their bends, and the labels follow afterwards.
  for (const bend of bends) if (bend.flatLink || edgeStyle === "line") placeLabelAt(bend, graph);
  findBundles(graph).forEach((bundle, index, { length }) => {
    if (index % 64 === 0) graph.meter.report("routing", index / length);
    routeBundle(router, bundle);
  });
  for (const bend of bends) if (!bend.flatLink) placeLabelAt(bend, graph);
  for (const { label } of bends) growToLabel(graph.root.box, label!, graph.sideways);
}

function routeBundle(router: Router, bundle: Bundle): void {
  const { links } = bundle;
  const [first] = links;
  if (router.graph.problem.edgeStyle === "curved") routeCurved(router, bundle);
  else if (first.tail === first.head) routeLoopsAt(router, first.tail, links);
  else if (!first.isFlat) routeRegular(router, bundle);
  else if (!links.some(({ adjacent }) => adjacent)) routeFlat(router, links);
  else if (links.some(({ hasPort }) => hasPort)) {
    routeThroughPorts(router.graph, forward(first), links, (pair) => {
      sharePorts(pair);
      routeBundles(pair);
    });
  } else if (links.some(({ label }) => label)) routeLabelStack(router, forward(first), links);
  else routeSpindle(router, forward(first), links);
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
}

function labelBends(graph: LayeredGraph): Vertex[] {
  return graph.vertices().filter(({ label }) => label);
}

/** The label of a flat edge is centred on its bend, and any other lies to the right. */
function placeLabelAt({ x, y, label, flatLink }: Vertex, { sideways }: LayeredGraph): void {
  placeLabel(label!, { x: flatLink ? x : x + labelSize(label!, sideways).width / 2, y });
}

function placeLabels(graph: LayeredGraph, bends: readonly Vertex[]): void {
  for (const bend of bends) {
    placeLabelAt(bend, graph);
    growToLabel(graph.root.box, bend.label!, graph.sideways);
  }
}

function placeEndLabels({ root, sideways, problem }: LayeredGraph, links: readonly Link[]): void {
  const declared = problem.sizing.graph.defaults.edge;
  if (!declared.has("labelangle") && !declared.has("labeldistance")) return;
  for (const link of links) {
    const edge = link.edge!;
    placeEndLabel(edge, "head");
    // Graphviz makes room for a head label even if it is still at the origin.
    if (edge.headLabel) growToLabel(root.box, edge.headLabel, sideways);
    if (placeEndLabel(edge, "tail")) growToLabel(root.box, edge.tailLabel!, sideways);
  }
}
