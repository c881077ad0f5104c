/**
 * `splines=ortho`: edges of horizontal and vertical segments. Each takes the cheapest way through
 * a maze of rectangles between the nodes, and those that share a channel then get a track each.
 * Matches Graphviz's `orthoEdges`, and like it takes no notice of labels or clusters.
 */

import { add, type Box, boxAround, type Point, squaredDistance } from "../../math/geometry.ts";
import type { Context } from "../../model/context.ts";
import type { Drawing, DrawnEdge, DrawnNode } from "../../model/drawn/drawing.ts";
import { isSideways, type RankDirection } from "../../model/drawn/rank_direction.ts";
import { groupBy } from "../grouping.ts";
import { edgesFrom, nodeSize } from "../placement.ts";
import { attachSpline } from "../routing/attach.ts";
import { polylineSpline } from "../routing/fit_spline.ts";
import { Maze } from "./maze.ts";
import { RouteSearch } from "./search.ts";
import { type Segment, toSegments } from "./segments.ts";
import { assignTracks } from "./tracks.ts";

/** Routes the edges between `nodes` that have no spline yet, and grows `bounds` to hold them. */
export function routeOrthogonally(
  drawing: Drawing,
  nodes: readonly DrawnNode[],
  bounds: Box,
  { meter, warn, hooks }: Context,
): void {
  const { graph: { attributes }, rankDirection: direction } = drawing;
  const obstacleOf = new Map(nodes.map((node, index) => [node, index]));
  const unrouted = edgesFrom(drawing, nodes)
    .filter(({ head, splines }) => obstacleOf.has(head) && splines.length === 0);
  const edges = shortestFirst(attributes.flag("concentrate") ? onePerPair(unrouted) : unrouted);
  if (edges.length === 0 || hooks?.routeOrthogonally?.(nodes, edges, direction, bounds)) return;
  const labelled = edges.find(({ label }) => label?.placed);
  if (labelled) {
    const cause = "orthogonal edges do not follow their labels; use xlabel instead of label";
    warn("layout", cause, labelled.source.attributes.place("label"));
  }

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

export function obstacle(node: DrawnNode, direction: RankDirection): Box {
  const { width, height } = nodeSize(node, isSideways(direction));
  return boxAround(node.center, { width: Math.max(width, 2), height: Math.max(height, 2) });
}

/** From level with `start` to level with `end`. */
export function corners(start: Point, end: Point, route: readonly Segment[]): Point[] {
  // A node that others enclose has no way through the maze.
  if (route.length === 0) return [start, { x: start.x, y: end.y }, end];
  const onTrack = ({ x, y }: Point, { channel, position }: Segment): Point =>
    channel.vertical ? { x: position, y } : { x, y: position };
  const points: Point[] = [];
  for (const segment of route) points.push(onTrack(points.at(-1) ?? start, segment));
  return [...points, onTrack(end, route.at(-1)!)];
}
