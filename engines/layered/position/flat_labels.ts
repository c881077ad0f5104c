/**
 * Room for the labels of flat edges. One between neighbours pushes them apart; any other gets a
 * bend of its own on the rank above. Matches Graphviz's `flat_edges`.
 */

import type { DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import type { Port } from "../../../core/model/drawn/shape.ts";
import { labelSize } from "../../shared/routing/labels.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import { connect, type Link } from "../draft/elements.ts";
import { anchorsOf, respan } from "../draft/clusters.ts";
import type { Vertex } from "../draft/vertex.ts";
import { intervalOf, slotAbove, untangleLabels } from "./flat_label_order.ts";

/** For a link between neighbours, the width of the widest label that it has to carry. */
export type LabelWidths = ReadonlyMap<Link, number>;

interface Reservation {
  readonly adjacentLinks: ReadonlySet<Link>;
  readonly widths: LabelWidths;
  readonly addedBends: boolean;
}

export function reserveFlatLabels(graph: LayeredGraph): Reservation {
  const vertices = graph.vertices();
  const flatPassengers = ({ passengers }: Vertex): Link[] =>
    passengers.filter((link) => link.isFlat && link.tail !== link.head);
  const tails = vertices.filter((each) => each.flatOutgoing.length + each.passengers.length > 0);
  const adjacentLinks = findAdjacent(
    graph,
    tails.flatMap((tail) => tail.flatOutgoing.concat(flatPassengers(tail))),
  );

  const widths = new Map<Link, number>();
  const distant: Link[] = [];
  const widthOf = (label: DrawnLabel): number => labelSize(label, graph.sideways).width;
  for (const tail of tails) {
    for (const link of tail.flatOutgoing) {
      if (link.label && adjacentLinks.has(link)) widths.set(link, widthOf(link.label));
      else if (link.label) distant.push(link);
    }
    for (const link of flatPassengers(tail)) {
      const host = link.lastDeputy;
      const isAdjacent = adjacentLinks.has(host);
      if (isAdjacent) adjacentLinks.add(link);
      else adjacentLinks.delete(link);
      if (!link.label) continue;
      if (isAdjacent) widths.set(host, Math.max(widthOf(link.label), widths.get(host) ?? 0));
      else distant.push(link);
    }
  }
  if (distant.length > 0) addLabelBends(graph, distant);
  return { adjacentLinks, widths, addedBends: distant.length > 0 };
}

/** The links that join neighbours, and their deputies. */
function findAdjacent(graph: LayeredGraph, links: readonly Link[]): Set<Link> {
  const adjacent = new Set<Link>();
  for (const link of links) {
    if (!joinsNeighbors(graph, link)) continue;
    for (let each: Link | undefined = link; each; each = each.deputy) adjacent.add(each);
  }
  return adjacent;
}

function joinsNeighbors(graph: LayeredGraph, link: Link): boolean {
  const { left, right } = intervalOf(link);
  const { vertices } = graph.layer(link.tail.rank);
  for (let i = left + 1; i < right; i++) {
    if (!vertices[i].isVirtual || vertices[i].label) return false;
  }
  return true;
}

function addLabelBends(graph: LayeredGraph, links: readonly Link[]): void {
  const { root } = graph;
  const anchors = graph.clusters().map((cluster) => [cluster, anchorsOf(graph, cluster)] as const);
  if (links.some(({ tail }) => tail.rank === root.minRank)) {
    const layer = graph.layer(--root.minRank);
    layer.halfHeight = layer.above = layer.below = 1;
  }
  for (const link of links) addLabelBend(graph, link, link.label!);
  for (const layer of graph.layers()) untangleLabels(layer, graph.meter);
  for (const [cluster, start] of anchors) respan(graph, cluster, start);
}

function addLabelBend(graph: LayeredGraph, link: Link, label: DrawnLabel): void {
  const { tail, head } = link;
  const { width, height } = labelSize(label, graph.sideways);
  const layer = graph.layer(tail.rank - 1);
  const bend = graph.createVertex("bend", tail.rank - 1);
  bend.label = label;
  bend.flatLink = link;
  bend.leftWidth = bend.rightWidth = width / 2;
  bend.height = height;
  graph.enlist(bend);
  graph.meter.spend(20 * layer.vertices.length);
  layer.splice(slotAbove(layer, intervalOf(link)), 0, [bend]);
  layer.above = Math.max(layer.above, height / 2);
  layer.below = Math.max(layer.below, height / 2);

  const moved = (port: Port, x: number): Port => ({ ...port, offset: { x, y: port.offset.y } });
  const tie = (end: Vertex, from: number, to: number): void => {
    const down = connect(link.derive(bend, end, "order"));
    down.tailPort = moved(down.tailPort, from);
    down.headPort = moved(down.headPort, to);
  };
  tie(tail, -bend.leftWidth, tail.rightWidth);
  tie(head, bend.rightWidth, head.leftWidth);
}
