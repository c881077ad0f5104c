/**
 * Routes between neighbours on a rank where ports are involved. The two nodes are laid out alone,
 * a quarter turn from the graph, so that their edges run between ranks and are routed as such.
 * Matches Graphviz's `make_flat_adj_edges`.
 */

import { add, type Point, subtract } from "../../../core/math/geometry.ts";
import type { DrawnEdge } from "../../../core/model/drawn/drawing.ts";
import { toPictureFrame, toRankFrame } from "../../../core/model/drawn/rank_direction.ts";
import type { Link, Vertex } from "../../layered/graph.ts";
import {
  type Accidents,
  type Coordinates,
  type Problem,
  readSettings,
  stateProblem,
} from "../../layered/mod.ts";
import { archBetweenNeighbors } from "../../layered/route/flat/arches.ts";
import type { NeighborRouter } from "../../layered/route/flat/mod.ts";
import { routeBundles } from "../../layered/route/mod.ts";
import { Router } from "../../layered/route/router.ts";
import { sharePorts } from "../../layered/route/shared_ports.ts";
import { startDrawing } from "../../shared/drawing/start.ts";
import { mapSpline } from "../../shared/drawing/transform.ts";
import { growToSpline } from "../../shared/routing/attach.ts";
import { growToLabel, placeLabel } from "../../shared/routing/labels.ts";
import { pairGraph } from "./pair_graph.ts";

export interface PairLayout {
  readonly coordinates: Coordinates;
  readonly accidents: Accidents;
}

/** What it takes to set up a layout at all, which no phase counts. */
const STEPS_PER_PAIR = 50_000;

/** The pair's work counts against the limits of the graph, but is not reported as its progress. */
export function pairRouter(arrangePair: (problem: Problem) => PairLayout): NeighborRouter {
  return (router, lead, links) => {
    const { graph: { sideways, meter }, space } = router;
    const ends = sideways ? [lead.head, lead.tail] : [lead.tail, lead.head];
    const [first, second] = ends.map((end) => space.of(end));
    const between = (first.x - first.rightWidth + second.x + second.leftWidth) / 2;
    meter.spend(STEPS_PER_PAIR);
    const pair = meter.unreported(() => {
      const { coordinates, accidents } = arrangePair(statePair(router, ends, links));
      const rankLines = { top: space.of(lead.head).x, bottom: space.of(lead.tail).x, between };
      const pair = new Router(withRanksAt(coordinates, rankLines), accidents);
      sharePorts(pair);
      routeBundles(pair, archBetweenNeighbors);
      return pair;
    });

    const turn = (point: Point): Point =>
      sideways ? toRankFrame(point, "LR") : toPictureFrame(point, "LR");
    const shift = subtract(first, turn(pair.space.of(pair.graph.nodes[0])));
    const map = (point: Point): Point => add(turn(point), shift);
    const copies = pair.graph.problem.drawing.edges;
    links.forEach((link, index) => adoptRoute(router, drawnOf(link), copies[index], map));
  };
}

function drawnOf({ original }: Link): DrawnEdge {
  return original.edge!.drawn;
}

/** The problem of laying out a copy of two nodes and their edges. */
function statePair(
  { graph: { problem, sideways }, ports }: Router,
  ends: readonly Vertex[],
  links: readonly Link[],
): Problem {
  // The originals have already given any warning.
  const context = { ...problem.sizing.context, warn: () => {} };
  const portless = links.find(({ original }) => !ports.anyDefined(original));
  const graph = pairGraph(
    problem.sizing.graph,
    ends.map(({ node }) => node!.source),
    links.map((link) => drawnOf(link).source),
    portless && drawnOf(portless).source,
    context,
  );
  const sizing = { graph, rankDirection: sideways ? "TB" : "LR", context } as const;
  const copy = startDrawing(sizing, problem.edgeStyle);
  return stateProblem(copy, copy.nodes, {
    ...readSettings(copy, sizing),
    separation: { ...problem.separation, equalRanks: false },
    concentrate: problem.concentrate,
  });
}

/** Lines the two nodes up, as far apart as they really are. All other vertices go `between`. */
function withRanksAt(
  coordinates: Coordinates,
  lines: { readonly top: number; readonly bottom: number; readonly between: number },
): Coordinates {
  const { graph, band } = coordinates;
  const [top, bottom] = graph.nodes;
  const x = Float64Array.from(coordinates.x);
  const y = new Float64Array(x.length).fill(lines.between);
  x[top.id] = x[bottom.id] = (x[top.id] + x[bottom.id]) / 2;
  y[top.id] = lines.top;
  y[bottom.id] = lines.bottom;
  const lineOf = ([first]: readonly Vertex[]): number => first ? y[first.id] : lines.between;
  return {
    ...coordinates,
    x,
    y,
    band: (rank) => ({ ...band(rank), y: lineOf(graph.layer(rank)) }),
  };
}

/** Gives an edge the spline and the label's place that its copy got. */
function adoptRoute(
  { graph: { sideways }, bounds }: Router,
  edge: DrawnEdge,
  { splines: [spline], label }: DrawnEdge,
  map: (point: Point) => Point,
): void {
  if (!spline) return;
  const mapped = mapSpline(spline, map);
  edge.splines.push({ ...mapped, headFirst: sideways });
  growToSpline(bounds, mapped.points);
  if (!edge.label || !label) return;
  placeLabel(edge.label, map(label.center));
  growToLabel(bounds, edge.label, sideways);
}
