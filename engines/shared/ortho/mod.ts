/**
 * `splines=ortho`: edges of horizontal and vertical segments. Each takes the cheapest way through a
 * maze of rectangles between the nodes, and those that share a channel then get a track each.
 * Clusters are ignored. If a route misses its port or its label, `reroute/` routes all edges again.
 */

import { add, type Box, growToBox, squaredDistance } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type {
  Drawing,
  DrawnEdge,
  DrawnLabel,
  DrawnNode,
} from "../../../core/model/drawn/drawing.ts";
import type { RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { describeEdge } from "../../../core/model/source/source_graph.ts";
import { Scene } from "../corrections/scene.ts";
import { edgesFrom } from "../drawing/placement.ts";
import { attachSpline } from "../routing/attach.ts";
import { polylineSpline } from "../routing/fit_spline.ts";
import { groupBy } from "../structures/grouping.ts";
import { corners, obstacle } from "./geometry.ts";
import { Maze } from "./maze.ts";
import { enhanceReasonOf, faultOf } from "./reroute/faults.ts";
import { rerouteViaPortsAndLabels } from "./reroute/mod.ts";
import { RouteSearch } from "./search.ts";
import { toSegments } from "./segments.ts";
import { assignTracks } from "./tracks.ts";

/**
 * Routes the edges between `nodes` that have no spline yet, and grows `bounds` to hold them.
 * Returns the labels that it placed.
 */
export function routeOrthogonally(
  drawing: Drawing,
  nodes: readonly DrawnNode[],
  bounds: Box,
  context: Context,
): DrawnLabel[] {
  const { meter, corrections } = context;
  const { graph: { attributes }, rankDirection: direction } = drawing;
  const members = new Set(nodes);
  const unrouted = edgesFrom(drawing, nodes)
    .filter(({ head, splines }) => members.has(head) && splines.length === 0);
  const edges = shortestFirst(attributes.flag("concentrate") ? onePerPair(unrouted) : unrouted);
  if (edges.length === 0) return [];
  if (!corrections.allows("ortho-route")) {
    warnOfLabels(edges, context);
    routeThroughMaze(nodes, edges, direction, bounds, meter);
    return [];
  }

  const grown = { ...bounds };
  routeThroughMaze(nodes, edges, direction, grown, meter);
  const scene = new Scene(drawing, context);
  for (const edge of edges) {
    const fault = context.exact ? enhanceReasonOf(edge) : faultOf(scene, edge);
    if (!fault) continue;
    const name = describeEdge(edge.source, drawing.graph);
    const message =
      `${name} ${fault}, so the orthogonal edges are routed by their ports and labels`;
    corrections.report("ortho-route", message, edge.source.place);
    rerouteViaPortsAndLabels(nodes, edges, direction, bounds, context);
    return edges.flatMap(({ label }) => label ?? []);
  }
  growToBox(bounds, grown);
  return [];
}

function warnOfLabels(edges: readonly DrawnEdge[], { warn }: Context): void {
  const labelled = edges.find(({ label }) => label?.placed);
  const cause = "orthogonal edges do not follow their labels; use xlabel instead of label";
  if (labelled) warn("layout", cause, labelled.source.attributes.place("label"));
}

/** Matches Graphviz's `orthoEdges`, which ignores labels and uses ports only as end points. */
function routeThroughMaze(
  nodes: readonly DrawnNode[],
  edges: readonly DrawnEdge[],
  direction: RankDirection,
  bounds: Box,
  meter: Meter,
): void {
  const obstacleOf = new Map(nodes.map((node, index) => [node, index]));
  const maze = new Maze(nodes.map((node) => obstacle(node, direction)), meter);
  const search = new RouteSearch(maze, meter);
  const routes = edges.map(({ tail, head }) => {
    const steps = search.route(obstacleOf.get(tail)!, obstacleOf.get(head)!);
    if (!steps) return [];
    maze.occupy(steps);
    return toSegments(steps, maze);
  });
  assignTracks(routes.flat(), maze, meter);
  edges.forEach((edge, index) => {
    const start = add(edge.tail.center, edge.tailPort.offset);
    const end = add(edge.head.center, edge.headPort.offset);
    const points = polylineSpline(corners(start, end, routes[index]));
    attachSpline(edge, points, direction, { bounds, orthogonal: true });
  });
}

function onePerPair(edges: readonly DrawnEdge[]): DrawnEdge[] {
  const pairs = groupBy(
    edges,
    ({ source: { tail, head } }) => `${[tail.index, head.index].sort()}`,
  );
  return [...pairs.values()].map(([first]) => first);
}

function shortestFirst(edges: readonly DrawnEdge[]): DrawnEdge[] {
  const key = ({ tail, head }: DrawnEdge): number => {
    const square = Math.trunc(squaredDistance(tail.center, head.center));
    // Graphviz's 32-bit key overflows for very long edges, which then come first.
    return square > 0x7fffffff ? -1 : square;
  };
  return edges.toSorted((a, b) => key(a) - key(b));
}
