/**
 * The x coordinates, as the optimal ranking of an auxiliary graph. Gansner, Koutsofios, North and
 * Vo, "A Technique for Drawing Directed Graphs", section 4.2.
 */

import { roundToInteger } from "../../../core/math/rounding.ts";
import { roomForLoop } from "../../shared/routing/loops.ts";
import { readEffort } from "../settings.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";
import { AuxiliaryGraph, checkWidth } from "./auxiliary.ts";
import { Borders } from "./borders.ts";
import type { LabelWidths } from "./flat_labels.ts";

/** The gap between neighbours on the ranks that hold edge labels. */
const LABEL_RANK_GAP = 5;

/**
 * How firmly a flat edge's label is held between the ends of its edge. Graphviz's `firm` hold can
 * contradict the borders of clusters. A `loose` one is given up where it would.
 */
export type LabelHold = "firm" | "loose";

/**
 * Sets each vertex's `x` and `reach`, and the left and right of each cluster's box.
 *
 * @param targetWidth What to squeeze the drawing towards, if anything.
 */
export function placeHorizontally(
  graph: LayeredGraph,
  labelWidths: LabelWidths,
  labelHold: LabelHold,
  targetWidth: number | undefined,
): void {
  const vertices = graph.vertices();
  const network = new AuxiliaryGraph(vertices, graph.vertexCount);
  const borders = new Borders(graph, network);
  for (const vertex of vertices) vertex.reach = vertex.rightWidth;
  keepRanksInOrder(graph, network, labelWidths, labelHold);
  for (const { outgoing } of vertices) for (const link of outgoing) pullUpright(link, network);
  borders.constrainClusters();
  if (labelHold === "loose") { for (const vertex of vertices) holdLabel(graph, vertex, network); }
  if (targetWidth !== undefined) borders.compress(targetWidth);

  const { group, members } = graph.root;
  const effort = readEffort(group.source.attributes, "nslimit", members.size, graph.meter);
  if (!network.solve(effort)) {
    tieLooseRanks(graph, network);
    network.solve(effort);
  }
  for (const vertex of vertices) vertex.x = network.x[network.of(vertex)];
  for (const cluster of graph.clusters()) {
    const { left, right } = borders.sidesOf(cluster);
    cluster.box.left = network.x[left];
    cluster.box.right = network.x[right];
  }
}

function keepRanksInOrder(
  graph: LayeredGraph,
  network: AuxiliaryGraph,
  labelWidths: LabelWidths,
  labelHold: LabelHold,
): void {
  const { separation, hasEdgeLabels } = graph.problem;
  for (let rank = graph.root.minRank; rank <= graph.root.maxRank; rank++) {
    const gap = hasEdgeLabels && rank % 2 !== 0 ? LABEL_RANK_GAP : separation.nodes;
    const { vertices } = graph.layer(rank);
    let x = 0;
    graph.meter.spend(100 * vertices.length);
    vertices.forEach((vertex, index) => {
      // Loops count from here on only, so a label on the rank above does not see them.
      vertex.reach += roomForLoops(vertex, graph.sideways);
      const next = vertices.at(index + 1);
      if (next) {
        const distance = vertex.reach + next.leftWidth + gap;
        network.separate(network.of(vertex), network.of(next), distance);
        x = network.x[network.of(next)] = Math.trunc(x + distance);
      }
      if (labelHold === "firm") holdLabel(graph, vertex, network);
      for (const link of vertex.flatOutgoing) {
        keepEndsApart(link, network, separation.nodes, labelWidths.get(link) ?? 0);
      }
    });
    checkWidth(x);
  }
}

function roomForLoops({ passengers }: Vertex, sideways: boolean): number {
  let room = 0;
  for (const link of passengers) if (link.tail === link.head) room += roomForLoop(link, sideways);
  return room;
}

function leftToRight({ tail, head }: Link): [Vertex, Vertex] {
  return tail.order < head.order ? [tail, head] : [head, tail];
}

/** Keeps a flat edge's label between its ends, as far as the constraints so far allow. */
function holdLabel(graph: LayeredGraph, label: Vertex, network: AuxiliaryGraph): void {
  const link = label.flatLink;
  if (!link) return;
  graph.meter.spend(20 * graph.layer(label.rank + 1).vertices.length);
  const [left, right] = leftToRight(link);
  const halfLength = Math.trunc(link.minimumLength * graph.problem.separation.nodes / 2);
  for (const [first, second] of [[left, label], [label, right]]) {
    if (network.reaches(network.of(second), network.of(first))) continue;
    const distance = halfLength + first.reach + second.leftWidth;
    network.separate(network.of(first), network.of(second), distance, link.weight);
  }
}

function keepEndsApart(link: Link, network: AuxiliaryGraph, gap: number, labelWidth: number): void {
  const [left, right] = leftToRight(link);
  const widths = left.reach + right.leftWidth;
  const distance = Math.trunc(link.minimumLength * gap + widths);
  const known = network.find(network.of(left), network.of(right));
  if (known !== undefined) {
    const withLabel = Math.trunc(widths + gap + roundToInteger(labelWidth));
    checkWidth(Math.max(distance, withLabel));
    network.length[known] = Math.max(network.length[known], distance, withLabel);
    network.weight[known] = Math.max(network.weight[known], link.weight);
  } else if (!link.label) {
    network.separate(network.of(left), network.of(right), distance, link.weight);
  }
}

/** A variable left of both ends makes the link cost its weight for each point that it slants. */
function pullUpright(
  { tail, head, tailPort, headPort, weight }: Link,
  network: AuxiliaryGraph,
): void {
  const slant = Math.trunc(headPort.offset.x - tailPort.offset.x);
  const toTail = Math.max(slant, 0) + 1;
  const toHead = Math.max(-slant, 0) + 1;
  const top = network.of(tail);
  const bottom = network.of(head);
  const slack = network.add(Math.min(network.x[top] - toTail, network.x[bottom] - toHead));
  network.separate(slack, top, toTail, weight);
  network.separate(slack, bottom, toHead, weight);
}

/**
 * Joins ranks that no link joins, such as a `source` set without edges, at their left ends.
 * Graphviz means to test the rank of each link's ends here, but reads their x coordinates.
 */
function tieLooseRanks(graph: LayeredGraph, network: AuxiliaryGraph): void {
  const { minRank, maxRank } = graph.root;
  const xOf = (vertex: Vertex): number => network.x[network.of(vertex)];
  for (let rank = minRank; rank <= maxRank; rank++) {
    const { vertices } = graph.layer(rank);
    const goesOn = ({ tail, head }: Link): boolean => xOf(tail) > rank || xOf(head) > rank;
    if (vertices.some(({ incoming, outgoing }) => outgoing.some(goesOn) || incoming.some(goesOn))) {
      continue;
    }
    const [first] = vertices;
    const [other] = graph.layer(rank < maxRank ? rank + 1 : rank - 1).vertices;
    if (!first || !other) continue;
    const slack = network.add(Math.min(xOf(first), xOf(other)));
    network.separate(slack, network.of(first), 0);
    network.separate(slack, network.of(other), 0);
  }
}
