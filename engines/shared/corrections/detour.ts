/** Reroutes one spline along the shortest path around the nodes that are in its way. */

import {
  type Box,
  contains,
  distance,
  ORIGIN,
  padded,
  type Point,
  subtract,
} from "../../../core/math/geometry.ts";
import type {
  DrawnArrow,
  DrawnEdge,
  DrawnNode,
  Spline,
} from "../../../core/model/drawn/drawing.ts";
import type { Port } from "../../../core/model/drawn/shape.ts";
import { clockwiseCorners } from "../free_routing/obstacles.ts";
import { NO_OBSTACLE, Visibility } from "../free_routing/visibility.ts";
import { fitBetween, type Terminal, terminalAt } from "../routing/attach.ts";
import { Barriers } from "../routing/barriers.ts";
import { fitSpline, polylineSpline } from "../routing/fit_spline.ts";
import { TOUCH_DEPTH } from "./curves.ts";
import type { NodeBody, Scene } from "./scene.ts";

/** Distances to keep from nodes, in points. The first that leaves a way through is used. */
const CLEARANCES = [8, 3, 0.25];
/** With more nodes in the way than this, the search would cost more than the layout. */
const MOST_OBSTACLES = 100;

interface End {
  readonly terminal: Terminal;
  /** The end point and, if that is a port, a second point just outside the node's clearance. */
  readonly stub: readonly Point[];
  /** For an end at a port: its own node, which the rest of the route must avoid. */
  readonly body: NodeBody | undefined;
}

/** @param berth How much further than usual to keep from nodes, so that twin edges stay apart. */
export function detour(
  scene: Scene,
  edge: DrawnEdge,
  spline: Spline,
  berth = 0,
): Spline | undefined {
  const { points, startArrow, endArrow } = spline;
  const owners = [[edge.tail, edge.tailPort], [edge.head, edge.headPort]] as const;
  const [first, last] = spline.headFirst ? owners.toReversed() : owners;
  for (const clearance of berth > 0 ? [CLEARANCES[0] + berth, ...CLEARANCES] : CLEARANCES) {
    const start = endAt(scene, ...first, points[0], startArrow, clearance);
    const end = endAt(scene, ...last, points[points.length - 1], endArrow, clearance);
    const found = search(scene, edge, start, end, clearance);
    if (found) return found;
  }
  return undefined;
}

/** An end without a port is aimed at its node's centre again. Any other end keeps its position. */
function endAt(
  scene: Scene,
  node: DrawnNode,
  port: Port,
  point: Point,
  drawn: DrawnArrow | undefined,
  clearance: number,
): End {
  const [tip, arrow] = [drawn?.tip ?? point, drawn?.arrow];
  const body = scene.bodyOf(node);
  const whole = scene.boxOf(node);
  const isAtNode = contains(
    padded(whole, 2 * TOUCH_DEPTH + node.source.attributes.number("penwidth", 1, 0)),
    tip,
  );
  if (isAtNode && port.clip && !port.defined) {
    const terminal = terminalAt(node, port, arrow, scene.drawing.rankDirection);
    return { terminal, stub: [node.center], body: undefined };
  }
  const terminal = { center: tip, isInside: undefined, arrow };
  const around = padded(body.box, clearance + TOUCH_DEPTH);
  if (!isAtNode) return { terminal, stub: [tip], body: undefined };
  return { terminal, stub: contains(around, tip) ? [tip, nearestExit(tip, around)] : [tip], body };
}

function nearestExit(from: Point, { left, bottom, right, top }: Box): Point {
  const { x, y } = from;
  return [{ x: left, y }, { x: right, y }, { x, y: bottom }, { x, y: top }]
    .reduce((best, exit) => distance(from, exit) < distance(from, best) ? exit : best);
}

/** Adds the nodes that each attempt crosses to the obstacles, so distant nodes cost nothing. */
function search(
  scene: Scene,
  edge: DrawnEdge,
  start: End,
  end: End,
  clearance: number,
): Spline | undefined {
  const known = [start.body ?? [], end.body ?? []].flat();
  const isOther = ({ node }: NodeBody): boolean => node !== edge.tail && node !== edge.head;
  while (known.length <= MOST_OBSTACLES) {
    const route = routeAroundBodies(scene, known, start, end, clearance);
    const spline = fitBetween(edge, route, start.terminal, end.terminal);
    const crossed = scene.crossedBy(spline.points, isOther);
    if (crossed.length === 0) return spline;
    // If another node covers an end point, every route crosses that node.
    if (crossed.some(({ box }) => [start, end].some(({ stub }) => contains(box, stub[0])))) break;
    const fresh = crossed.filter((body) => !known.includes(body));
    if (fresh.length === 0) break;
    known.push(...fresh);
  }
  return undefined;
}

function routeAroundBodies(
  { drawing, context: { meter } }: Scene,
  bodies: readonly NodeBody[],
  start: End,
  end: End,
  clearance: number,
): Point[] {
  const [from, to] = [start, end].map(({ stub }) => ({
    point: stub.at(-1)!,
    obstacle: NO_OBSTACLE,
  }));
  meter.spend(5000 + 500 * bodies.length);
  const obstacles = bodies.map(({ box }) => clockwiseCorners(padded(box, clearance)));
  const between = new Visibility(obstacles, meter).shortestPath(from, to).slice(1, -1);
  const path = [...start.stub, ...between, ...end.stub.toReversed()];
  if (drawing.edgeStyle === "polyline" || drawing.edgeStyle === "ortho") {
    return polylineSpline(path);
  }

  // The spline may cut into half of the clearance to round its corners.
  const barriers = new Barriers();
  for (const body of bodies) {
    const isOwn = body === start.body || body === end.body;
    barriers.addAround(
      clockwiseCorners(padded(body.box, isOwn ? -2 * TOUCH_DEPTH : clearance / 2)),
    );
  }
  const leaving = start.stub.length > 1 ? subtract(start.stub[1], start.stub[0]) : ORIGIN;
  const arriving = end.stub.length > 1 ? subtract(end.stub[0], end.stub[1]) : ORIGIN;
  return fitSpline(path, barriers, leaving, arriving);
}
