/**
 * The x coordinates, as the optimal ranking of an auxiliary graph. Gansner, Koutsofios, North and
 * Vo, "A Technique for Drawing Directed Graphs", section 4.2.
 */

import { roundToInteger } from "../../../core/math/rounding.ts";
import { roomForLoop } from "../../shared/routing/loops.ts";
import type { Accidents } from "../accidents.ts";
import type { LayeredGraph, Link, Vertex } from "../graph.ts";
import { effortWithin } from "../settings.ts";
import { AuxiliaryGraph, checkWidth } from "./auxiliary.ts";
import { Borders, type Sides } from "./borders.ts";
import type { LabelWidths } from "./flat_labels.ts";

/** The gap between neighbours on the ranks that hold edge labels. */
const LABEL_RANK_GAP = 5;
/** Up to this many, it is quickest to keep every pair of siblings apart. */
const FEW_CLUSTERS = 20;

/**
 * How firmly a flat edge's label is held between the ends of its edge. A `firm` hold, as in
 * Graphviz, can contradict the borders of clusters. A `loose` one is given up where it would.
 */
export type LabelHold = "firm" | "loose";

export interface Horizontal {
  /** By vertex id. */
  readonly x: Float64Array;
  readonly rightExtent: Float64Array;
  /** By cluster index, for all but the root. */
  readonly sides: readonly Sides[];
}

/** What the constraints of one graph are made from, and added to. */
interface Constraints {
  readonly graph: LayeredGraph;
  readonly network: AuxiliaryGraph;
  readonly rightExtent: Float64Array;
}

export function placeHorizontally(
  graph: LayeredGraph,
  labelWidths: LabelWidths,
  labelHold: LabelHold,
  accidents: Accidents,
  skipsImplied = graph.clusters().length > FEW_CLUSTERS,
): Horizontal {
  const { problem: { ratio, positioningLimits }, sideways } = graph;
  const vertices = graph.vertices();
  const rightExtent = new Float64Array(graph.vertexCount);
  for (const vertex of vertices) {
    rightExtent[vertex.id] = vertex.rightWidth + roomForLoops(vertex, sideways);
  }
  const network = new AuxiliaryGraph(vertices, graph.vertexCount);
  const borders = new Borders(graph, network, rightExtent);
  const constraints = { graph, network, rightExtent };

  keepRanksInOrder(constraints, labelWidths, (vertex) => {
    if (labelHold === "firm") holdLabel(constraints, vertex, accidents.labelsIgnoreLoops);
  });
  for (const { outgoing } of vertices) for (const link of outgoing) pullUpright(link, network);
  borders.constrainClusters(skipsImplied);
  if (labelHold === "loose") vertices.forEach((vertex) => holdLabel(constraints, vertex));
  if (ratio?.kind === "compress") borders.compress(sideways ? ratio.size.height : ratio.size.width);
  if (skipsImplied && network.hasConflict()) {
    return placeHorizontally(graph, labelWidths, labelHold, accidents, false);
  }

  const effort = effortWithin(positioningLimits, graph.root.members.size, graph.meter);
  if (!network.solve(effort)) {
    tieLooseRanks(constraints, accidents);
    network.solve(effort);
  }
  const x = new Float64Array(graph.vertexCount);
  for (const vertex of vertices) x[vertex.id] = network.x[network.of(vertex)];
  const sides = graph.clustersInsideOut().slice(0, -1).map((cluster) => {
    const { left, right } = borders.sidesOf(cluster);
    return { left: network.x[left], right: network.x[right] };
  });
  return { x, rightExtent, sides };
}

/** @param visit Adds the caller's constraints for a vertex. Their place among these decides ties. */
function keepRanksInOrder(
  constraints: Constraints,
  labelWidths: LabelWidths,
  visit: (vertex: Vertex) => void,
): void {
  const { graph, network, rightExtent } = constraints;
  const { separation, hasEdgeLabels } = graph.problem;
  for (let rank = graph.root.minRank; rank <= graph.root.maxRank; rank++) {
    const gap = hasEdgeLabels && rank % 2 !== 0 ? LABEL_RANK_GAP : separation.nodes;
    const vertices = graph.layer(rank);
    let x = 0;
    graph.meter.spend(100 * vertices.length);
    vertices.forEach((vertex, index) => {
      const next = vertices.at(index + 1);
      if (next) {
        const distance = rightExtent[vertex.id] + next.leftWidth + gap;
        network.separate(network.of(vertex), network.of(next), distance);
        x = network.x[network.of(next)] = Math.trunc(x + distance);
      }
      visit(vertex);
      for (const link of vertex.flatOutgoing) {
        keepEndsApart(constraints, link, labelWidths.get(link) ?? 0);
      }
    });
    checkWidth(x);
  }
}

function roomForLoops({ loops }: Vertex, sideways: boolean): number {
  let room = 0;
  for (const loop of loops) room += roomForLoop(loop, sideways);
  return room;
}

function leftToRight({ tail, head }: Link): [Vertex, Vertex] {
  return tail.order < head.order ? [tail, head] : [head, tail];
}

/** Keeps a flat edge's label between its ends, as far as the constraints so far allow. */
function holdLabel(
  { graph, network, rightExtent }: Constraints,
  label: Vertex,
  ignoresLoops = false,
): void {
  const link = label.flatLink;
  if (!link) return;
  graph.meter.spend(20 * graph.layer(label.rank + 1).length);
  const [left, right] = leftToRight(link);
  const halfLength = Math.trunc(link.minimumLength * graph.problem.separation.nodes / 2);
  for (const [first, second] of [[left, label], [label, right]]) {
    if (network.reaches(network.of(second), network.of(first))) continue;
    const room = ignoresLoops ? first.rightWidth : rightExtent[first.id];
    const distance = halfLength + room + second.leftWidth;
    network.separate(network.of(first), network.of(second), distance, link.weight);
  }
}

function keepEndsApart(
  { graph, network, rightExtent }: Constraints,
  link: Link,
  labelWidth: number,
): void {
  const gap = graph.problem.separation.nodes;
  const [left, right] = leftToRight(link);
  const widths = rightExtent[left.id] + right.leftWidth;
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

/** Joins ranks that no link joins, such as a `source` set without edges, at their left ends. */
function tieLooseRanks({ graph, network }: Constraints, accidents: Accidents): void {
  const { minRank, maxRank } = graph.root;
  const xOf = (vertex: Vertex): number => network.x[network.of(vertex)];
  for (let rank = minRank; rank <= maxRank; rank++) {
    const vertices = graph.layer(rank);
    const isBelow = (vertex: Vertex): boolean =>
      accidents.isBelow?.(xOf(vertex), rank) ?? vertex.rank > rank;
    const goesOn = ({ tail, head }: Link): boolean => isBelow(tail) || isBelow(head);
    if (vertices.some(({ incoming, outgoing }) => outgoing.some(goesOn) || incoming.some(goesOn))) {
      continue;
    }
    const [first] = vertices;
    const [other] = graph.layer(rank < maxRank ? rank + 1 : rank - 1);
    if (!first || !other) continue;
    const slack = network.add(Math.min(xOf(first), xOf(other)));
    network.separate(slack, network.of(first), 0);
    network.separate(slack, network.of(other), 0);
  }
}
