/**
 * The correction `ortho-route`: routes orthogonal edges so that they leave by their ports and pass
 * their labels. Each edge is a chain of legs through the maze, from one waypoint to the next.
 */

import { type Box, midpoint, type Point, subtract } from "../../../../core/math/geometry.ts";
import type { Context } from "../../../../core/model/context.ts";
import type { DrawnEdge, DrawnNode } from "../../../../core/model/drawn/drawing.ts";
import { isSideways, type RankDirection } from "../../../../core/model/drawn/rank_direction.ts";
import type { Port } from "../../../../core/model/drawn/shape.ts";
import { fitArrows, insideTest } from "../../../../core/shapes/mod.ts";
import { growToSpline } from "../../routing/attach.ts";
import { polylineSpline } from "../../routing/fit_spline.ts";
import { growToLabel } from "../../routing/labels.ts";
import { corners } from "../geometry.ts";
import { BEND, Maze, PENALTY } from "../maze.ts";
import { RouteSearch } from "../search.ts";
import { type Segment, toSegments } from "../segments.ts";
import { assignTracks } from "../tracks.ts";
import { LINE_BREADTH, snapped } from "./headings.ts";
import { hasPort, type Waypoint, Waypoints } from "./waypoints.ts";

interface Leg {
  readonly from: Waypoint;
  readonly to: Waypoint;
  readonly segments: readonly Segment[];
}

const HALVINGS = 20;

/** Replaces the splines that the edges have. */
export function rerouteViaPortsAndLabels(
  nodes: readonly DrawnNode[],
  edges: readonly DrawnEdge[],
  direction: RankDirection,
  bounds: Box,
  { meter, warn }: Context,
): void {
  const waypoints = new Waypoints(nodes, direction, meter);
  const chains = chainWaypoints(edges, waypoints);
  const maze = new Maze(waypoints.obstacles, meter);
  const search = new RouteSearch(maze, meter);
  const routes = chains.map((chain, index) => {
    const legs: Leg[] = [];
    for (let i = 0; i < chain.length; i += 2) {
      const [from, to] = chain.slice(i);
      const segments = findWay(maze, search, from, to);
      if (segments.length === 0) {
        warn("layout", "this edge finds no way round the nodes", edges[index].source.place);
      }
      legs.push({ from, to, segments });
    }
    return legs;
  });
  const segments = routes.flat().flatMap((leg) => leg.segments);
  assignTracks(segments, maze, meter);
  for (const segment of segments) {
    if (isLineChannel(segment.channel)) segment.position = segment.channel.low;
  }

  const lines = routes.map((legs) => straightened(legs.flatMap(pointsOf)));
  edges.forEach((edge, index) => attach(edge, lines[index], direction, bounds));
  for (const { label } of edges) if (label) growToLabel(bounds, label, isSideways(direction));
}

/** For each edge, the two ends of its first leg, then those of the next. */
function chainWaypoints(edges: readonly DrawnEdge[], waypoints: Waypoints): Waypoint[][] {
  // Obstacles are added in order of priority: placed labels, then the other labels, then ports.
  const labelEnds = new Map(
    edges.toSorted((a, b) => Number(!a.label?.placed) - Number(!b.label?.placed))
      .map((edge) => [edge, waypoints.atLabel(edge)]),
  );
  return edges.map((edge) => {
    const { tail, head, tailPort, headPort } = edge;
    const ends = labelEnds.get(edge)!;
    const [afterTail, beforeHead] = [head, tail].map(({ center }) => ends[0]?.point ?? center);
    return [
      waypoints.atNode(tail, tailPort, afterTail),
      ...ends,
      waypoints.atNode(head, headPort, beforeHead),
    ];
  });
}

function pointsOf({ from, to, segments }: Leg): Point[] {
  return [from.point, ...corners(from.point, to.point, segments), to.point].map(snapped);
}

function isLineChannel({ low, high }: Segment["channel"]): boolean {
  return high - low < 2 * LINE_BREADTH;
}

function findWay(maze: Maze, search: RouteSearch, from: Waypoint, to: Waypoint): Segment[] {
  const steps = search.route(from.obstacle, to.obstacle);
  if (!steps?.length) return [];
  maze.occupy(steps);
  // The thin channel in line with a waypoint's obstacle has room for only one edge.
  for (const { cell, entering, leaving } of steps) {
    [maze.columnOf[cell], maze.rowOf[cell]].forEach((channel, axis) => {
      if (!isLineChannel(channel) || (entering >> 1 !== axis && leaving >> 1 !== axis)) return;
      maze.costs[3 * cell + axis] += PENALTY;
      maze.costs[3 * cell + BEND] += PENALTY;
    });
  }
  return toSegments(steps, maze);
}

/** Removes the points at which a line does not bend. */
function straightened(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (const point of points) {
    while (kept.length > 1) {
      const [before, last] = kept.slice(-2);
      const isStraight = (axis: "x" | "y") =>
        before[axis] === last[axis] && last[axis] === point[axis];
      if (!isStraight("x") && !isStraight("y")) break;
      kept.pop();
    }
    kept.push(point);
  }
  return kept;
}

/** Clips the line at each node where it has no port, and makes it the edge's spline. */
function attach(edge: DrawnEdge, line: Point[], direction: RankDirection, bounds: Box): void {
  const cutStart = (node: DrawnNode, port: Port): void => {
    if (hasPort(port) || !port.clip) return;
    const test = insideTest(node, direction);
    const isInside = (point: Point): boolean => test(subtract(point, node.center));
    while (line.length > 2 && isInside(line[1])) line.shift();
    // Bisection keeps the segment exactly horizontal or vertical. Clipping it as a curve would not.
    let outside = line[1];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = midpoint(line[0], outside);
      if (isInside(middle)) line[0] = middle;
      else outside = middle;
    }
  };
  cutStart(edge.tail, edge.tailPort);
  line.reverse();
  cutStart(edge.head, edge.headPort);
  const points = polylineSpline(line.reverse());
  const spline = fitArrows(edge, points, {
    startArrow: edge.tailArrow,
    endArrow: edge.headArrow,
    orthogonal: true,
  });
  edge.splines = [spline];
  growToSpline(bounds, points);
}
