/**
 * Room for the labels of flat edges. One between neighbours pushes them apart; any other gets a
 * bend of its own on the rank above. Matches Graphviz's `flat_edges`.
 */

import type { DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import type { Port } from "../../../core/model/drawn/shape.ts";
import { labelSize } from "../../shared/routing/labels.ts";
import type { Accidents } from "../accidents.ts";
import { anchorsOf, respan } from "../draft/clusters.ts";
import { Copy } from "../draft/copy.ts";
import type { DraftLink, DraftVertex } from "../draft/elements.ts";
import { connect } from "../draft/linking.ts";
import type { Draft } from "../draft/mod.ts";
import type { LayeredGraph, Link, Vertex } from "../graph.ts";
import { intervalOf, slotAbove, untangleLabels } from "./flat_label_order.ts";

/** For a link between neighbours, the width of the widest label that it has to carry. */
export type LabelWidths = ReadonlyMap<Link, number>;

interface Reservation {
  /** A copy, if bends had to be added. */
  readonly graph: LayeredGraph;
  readonly adjacentLinks: ReadonlySet<Link>;
  readonly widths: LabelWidths;
}

export function reserveFlatLabels(graph: LayeredGraph, accidents: Accidents): Reservation {
  const { adjacentLinks, widths, distant } = classifyFlatLinks(graph);
  if (distant.length === 0) return { graph, adjacentLinks, widths };
  const copy = new Copy(graph);
  addLabelBends(copy.draft, distant.map((link) => copy.link(link)), accidents);
  return {
    graph: copy.draft,
    adjacentLinks: new Set([...adjacentLinks].map((link) => copy.link(link))),
    widths: new Map([...widths].map(([link, width]) => [copy.link(link), width])),
  };
}

/** `distant` has the links with a label whose ends are not neighbours. */
function classifyFlatLinks(graph: LayeredGraph): Omit<Reservation, "graph"> & { distant: Link[] } {
  const flatParallels = ({ parallels }: Vertex): Link[] => parallels.filter(({ isFlat }) => isFlat);
  const tails = graph.vertices()
    .filter(({ flatOutgoing, parallels }) => flatOutgoing.length + parallels.length > 0);
  const adjacentLinks = findAdjacent(
    graph,
    tails.flatMap((tail) => tail.flatOutgoing.concat(flatParallels(tail))),
  );

  const widths = new Map<Link, number>();
  const distant: Link[] = [];
  const widthOf = (label: DrawnLabel): number => labelSize(label, graph.sideways).width;
  for (const tail of tails) {
    for (const link of tail.flatOutgoing) {
      if (link.label && adjacentLinks.has(link)) widths.set(link, widthOf(link.label));
      else if (link.label) distant.push(link);
    }
    for (const link of flatParallels(tail)) {
      const host = link.lastRepresentative;
      const isAdjacent = adjacentLinks.has(host);
      if (isAdjacent) adjacentLinks.add(link);
      else adjacentLinks.delete(link);
      if (!link.label) continue;
      if (isAdjacent) widths.set(host, Math.max(widthOf(link.label), widths.get(host) ?? 0));
      else distant.push(link);
    }
  }
  return { adjacentLinks, widths, distant };
}

/** The links that join neighbours, and their representatives. */
function findAdjacent(graph: LayeredGraph, links: readonly Link[]): Set<Link> {
  const adjacent = new Set<Link>();
  for (const link of links) {
    if (!joinsNeighbors(graph, link)) continue;
    for (let each: Link | undefined = link; each; each = each.representative) adjacent.add(each);
  }
  return adjacent;
}

function joinsNeighbors(graph: LayeredGraph, link: Link): boolean {
  const { left, right } = intervalOf(link);
  const vertices = graph.layer(link.tail.rank);
  for (let i = left + 1; i < right; i++) {
    if (!vertices[i].isVirtual || vertices[i].label) return false;
  }
  return true;
}

function addLabelBends(graph: Draft, links: readonly DraftLink[], accidents: Accidents): void {
  const { root } = graph;
  const anchors = graph.clusters().map((cluster) => [cluster, anchorsOf(graph, cluster)] as const);
  if (links.some(({ tail }) => tail.rank === root.minRank)) root.minRank--;
  for (const link of links) addLabelBend(graph, link, link.label!);
  for (const layer of graph.layers()) untangleLabels(layer, graph.meter, accidents);
  for (const [cluster, start] of anchors) respan(graph, cluster, start);
}

function addLabelBend(graph: Draft, link: DraftLink, label: DrawnLabel): void {
  const { tail, head } = link;
  const { width, height } = labelSize(label, graph.sideways);
  const layer = graph.layer(tail.rank - 1);
  const bend = graph.createVertex("bend", tail.rank - 1);
  bend.label = label;
  bend.flatLink = link;
  bend.leftWidth = bend.rightWidth = width / 2;
  bend.height = height;
  graph.addVertex(bend);
  graph.meter.spend(20 * layer.length);
  graph.replace(bend.rank, { start: slotAbove(layer, intervalOf(link)), count: 0 }, [bend]);

  // Two order links pull the label towards the middle of the gap between the ends.
  const moved = (port: Port, x: number): Port => ({ ...port, offset: { x, y: port.offset.y } });
  const tie = (end: DraftVertex, from: number, to: number): void => {
    const down = connect(link.derive(bend, end, "order"));
    down.tailPort = moved(down.tailPort, from);
    down.headPort = moved(down.headPort, to);
  };
  tie(tail, -bend.leftWidth, tail.rightWidth);
  tie(head, bend.rightWidth, head.leftWidth);
}
