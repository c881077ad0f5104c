/**
 * Routes between neighbours on a rank where ports are involved. The two nodes are laid out alone,
 * a quarter turn from the graph, so that their edges run between ranks and are routed as such.
 */

import { add, type Point, subtract } from "../../../core/math/geometry.ts";
import type { DrawnEdge } from "../../../core/model/drawn/drawing.ts";
import { toPictureFrame, toRankFrame } from "../../../core/model/drawn/rank_direction.ts";
import { Meter } from "../../../core/model/meter.ts";
import { growToSpline } from "../../shared/routing/attach.ts";
import { growToLabel, placeLabel } from "../../shared/routing/labels.ts";
import { startDrawing } from "../../shared/drawing/start.ts";
import { mapSpline } from "../../shared/drawing/transform.ts";
import { arrange } from "../../layered/arrange.ts";
import type { LayeredGraph } from "../../layered/draft/mod.ts";
import type { Link } from "../../layered/draft/elements.ts";
import type { Vertex } from "../../layered/draft/vertex.ts";
import type { Arrangement } from "../../layered/position/mod.ts";
import { stateProblem } from "../../layered/problem.ts";
import { pairGraph } from "./pair_graph.ts";

/**
 * @param lead One of the links, pointing to the right.
 * @param route Routes the edges of the small graph.
 */
export function routeThroughPorts(
  graph: LayeredGraph,
  lead: Link,
  links: readonly Link[],
  route: (pair: Arrangement) => void,
): void {
  const { sideways } = graph;
  const [first, second] = sideways ? [lead.head, lead.tail] : [lead.tail, lead.head];
  const pair = arrangePair(graph, first, second, links);
  const between = (first.x - first.rightWidth + second.x + second.leftWidth) / 2;
  moveRanks(pair.graph, lead, between);
  route(pair);

  const turn = (point: Point): Point =>
    sideways ? toRankFrame(point, "LR") : toPictureFrame(point, "LR");
  const shift = subtract(first, turn(pair.graph.nodes[0]));
  const map = (point: Point): Point => add(turn(point), shift);
  const copies = pair.graph.problem.drawing.edges;
  links.forEach(({ root }, index) => adoptRoute(graph, root.edge!, copies[index], map));
}

/** Lays out a copy of two nodes and their edges. */
function arrangePair(
  { problem, sideways, meter }: LayeredGraph,
  first: Vertex,
  second: Vertex,
  links: readonly Link[],
): Arrangement {
  meter.spend(100_000);
  const { limits } = problem.sizing.context;
  const context = { ...problem.sizing.context, warn: () => {}, meter: new Meter(limits) };
  const source = pairGraph(
    problem.sizing.graph,
    [first.node!.source, second.node!.source],
    links.map(({ root }) => root.edge!.source),
    links.find(({ root }) => !root.hasPort)?.root.edge?.source,
    context,
  );
  const sizing = { graph: source, rankDirection: sideways ? "TB" : "LR", context } as const;
  const copy = startDrawing(sizing, problem.edgeStyle);
  return arrange(stateProblem(copy, copy.nodes, {
    ...problem,
    sizing,
    separation: { ...problem.separation, equalRanks: false },
    hasEdgeLabels: copy.edges.some(({ label }) => label),
    isComponent: false,
    unpacked: [],
  }));
}

/** The ranks go where the two nodes really are, and whatever else there is goes `between`. */
function moveRanks(pair: LayeredGraph, lead: Link, between: number): void {
  const [top, bottom] = pair.nodes;
  top.x = bottom.x = (top.x + bottom.x) / 2;
  for (const layer of pair.layers()) {
    for (const vertex of layer.vertices) {
      vertex.y = vertex === top ? lead.head.x : vertex === bottom ? lead.tail.x : between;
    }
    layer.y = layer.vertices.at(0)?.y ?? between;
  }
}

/** Gives an edge the spline and the label's place that its copy got. */
function adoptRoute(
  { root, sideways }: LayeredGraph,
  edge: DrawnEdge,
  { splines: [spline], label }: DrawnEdge,
  map: (point: Point) => Point,
): void {
  if (!spline) return;
  const mapped = mapSpline(spline, map);
  edge.splines.push({ ...mapped, headFirst: sideways });
  growToSpline(root.box, mapped.points);
  if (!edge.label || !label) return;
  placeLabel(edge.label, map(label.center));
  growToLabel(root.box, edge.label, sideways);
}
