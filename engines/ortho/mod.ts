/**
 * `splines=ortho`: edges of horizontal and vertical segments. Each takes the cheapest way through
 * a maze of rectangles between the nodes, and those that share a channel then get a track each.
 * Matches Graphviz's `orthoEdges`, and like it takes no notice of labels or clusters.
 */

import {
  add,
  type Box,
  boxAround,
  type Point,
  POINTS_PER_INCH,
  squaredDistance,
  transposed,
} from "../../math/geometry.ts";
import type { Context } from "../../model/context.ts";
import type { DrawnEdge, DrawnNode } from "../../model/drawing.ts";
import { isSideways, type RankDirection } from "../../model/rank_direction.ts";
import { attachSpline } from "../routing/attach.ts";
import { Maze } from "./maze.ts";
import { RouteSearch } from "./search.ts";
import { type Segment, toSegments } from "./segments.ts";
import { assignTracks } from "./tracks.ts";

export interface OrthogonalOptions {
  readonly direction: RankDirection;
  /** Whether only the first edge between two nodes is drawn. */
  readonly concentrate: boolean;
  /** Grown to hold the edges. */
  readonly bounds: Box;
  readonly context: Context;
}

/**
 * Routes the edges between `nodes` that have no spline yet.
 *
 * @param allEdges Every edge of the drawing, by index.
 */
export function routeOrthogonally(
  nodes: readonly DrawnNode[],
  allEdges: readonly DrawnEdge[],
  { direction, concentrate, bounds, context: { meter, warn, hooks } }: OrthogonalOptions,
): void {
  const obstacleOf = new Map(nodes.map((node, index) => [node, index]));
  const unrouted = nodes
    .flatMap(({ source }) => source.outEdges.map(({ index }) => allEdges[index]))
    .filter(({ head, splines }) => obstacleOf.has(head) && splines.length === 0);
  const edges = shortestFirst(concentrate ? onePerPair(unrouted) : unrouted);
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
    const points = controlPoints(corners(start, end, routes[index]));
    attachSpline(edge, points, { direction, bounds, orthogonal: true });
  });
}

function onePerPair(edges: readonly DrawnEdge[]): DrawnEdge[] {
  const pairs = new Set<string>();
  return edges.filter(({ source: { tail, head } }) => {
    const pair = `${Math.min(tail.index, head.index)} ${Math.max(tail.index, head.index)}`;
    return !pairs.has(pair) && pairs.add(pair);
  });
}

function shortestFirst(edges: readonly DrawnEdge[]): DrawnEdge[] {
  const key = ({ tail, head }: DrawnEdge): number => {
    const square = Math.trunc(squaredDistance(tail.center, head.center));
    // Graphviz's 32-bit key overflows for very long edges, which then come first.
    return square > 0x7fffffff ? -1 : square;
  };
  return edges.toSorted((a, b) => key(a) - key(b));
}

export function obstacle({ center, shape: { inches } }: DrawnNode, direction: RankDirection): Box {
  const { width, height } = isSideways(direction) ? transposed(inches) : inches;
  return boxAround(center, {
    width: Math.max(width * POINTS_PER_INCH, 2),
    height: Math.max(height * POINTS_PER_INCH, 2),
  });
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

export function controlPoints(corners: readonly Point[]): Point[] {
  return corners.flatMap((corner) => [corner, corner, corner]).slice(1, -1);
}
