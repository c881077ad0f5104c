/** Detects self-loops that cross their own node, and routes a loop again on a side that is free. */

import {
  add,
  contains,
  distance,
  padded,
  type Point,
  subtract,
} from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnNode, Spline } from "../../../core/model/drawn/drawing.ts";
import { toPictureFrame } from "../../../core/model/drawn/rank_direction.ts";
import { type Port, Side } from "../../../core/model/drawn/shape.ts";
import { settlePort } from "../../../core/shapes/mod.ts";
import { fitBetween, terminalAt } from "../routing/attach.ts";
import { routeLoops } from "../routing/loops.ts";
import { cubicsOf, enters } from "./curves.ts";
import type { Scene } from "./scene.ts";

/** Right, left, up and down. dot keeps room for loops on the right. */
const SIDES: readonly Point[] = [{ x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 }];
/** How far a node's first loop extends from it, in points. The largest that fits is used. */
const REACHES = [18, 12, 6];
/** How much farther each later loop reaches. */
const NESTING = 10;
/** A loop from a cell must cross the table's border and spacing, so this depth is allowed. */
const TABLE_BORDER = 8;
/** Turns a direction into a distant point, in points. */
const FAR = 1e6;

/** Whether a loop runs over its own node anywhere but in its ports and the border. */
export function crossesOwnNode(scene: Scene, edge: DrawnEdge, { points }: Spline): boolean {
  const { tail: node, tailPort, headPort } = edge;
  if (mustCrossNode(tailPort) || mustCrossNode(headPort)) return false;
  const body = scene.bodyOf(node);
  const isInside = scene.insideOf(body);
  const core = padded(body.box, -TABLE_BORDER);
  const isInPort = (point: Point, { box }: Port): boolean =>
    box !== undefined &&
    contains(box, toPictureFrame(subtract(point, node.center), scene.drawing.rankDirection));
  const isOverNode = (point: Point): boolean =>
    contains(core, point) && isInside(point) && !isInPort(point, tailPort) &&
    !isInPort(point, headPort);
  return cubicsOf(points).some((curve) => enters(curve, core, isOverNode));
}

/** True for a cell on none of the node's sides, and for an unclipped end with no direction. */
function mustCrossNode({ box, sides, clip, angle }: Port): boolean {
  return box ? sides === Side.none : !clip && angle === undefined;
}

/** Tries each size on each side, and returns the first loop that crosses no node. */
export function reroutedLoop(
  scene: Scene,
  edge: DrawnEdge,
  avoidsNodes: boolean,
): Spline | undefined {
  const { tail: node, source } = edge;
  const earlier = node.source.outEdges
    .filter(({ head, index }) => head === node.source && index < source.index).length;
  for (const reach of REACHES) {
    for (const side of SIDES) {
      const loop = loopOn(scene, edge, side, reach + earlier * NESTING * reach / REACHES[0]);
      const isBlocked = avoidsNodes &&
        scene.crossedBy(loop.points, (body) => body.node !== node).length > 0;
      if (!isBlocked && !crossesOwnNode(scene, edge, loop)) return loop;
    }
  }
  return undefined;
}

function loopOn(scene: Scene, edge: DrawnEdge, side: Point, reach: number): Spline {
  const { tail: node, tailArrow, headArrow } = edge;
  const { rankDirection } = scene.drawing;
  const [tailPort, headPort] = [edge.tailPort, edge.headPort].map((port) =>
    facing(scene, node, port, side)
  );
  const { left, bottom, right, top } = scene.boxOf(node);
  const half = (right - left) / 2;
  const host = { ...node.center, leftWidth: half, rightWidth: half, height: top - bottom };
  const loop = { tailPort, headPort, label: undefined };
  // If the ends are close together, the loop is widened so that it does not collapse into a line.
  const spread = distance(tailPort.offset, headPort.offset) < reach ? reach : 0;
  const room = side.x === 0
    ? { width: Math.max(spread, 1), height: reach }
    : { width: reach, height: spread };
  const [route] = routeLoops(host, [loop], room, scene.sideways);
  const start = terminalAt(node, tailPort, tailArrow, rankDirection);
  return fitBetween(edge, route, start, terminalAt(node, headPort, headArrow, rankDirection));
}

/** A field or cell port without a compass point gets the side that faces the loop. */
function facing({ drawing }: Scene, node: DrawnNode, port: Port, { x, y }: Point): Port {
  if (!port.dynamic) return port;
  const goal = add(node.center, { x: FAR * x, y: FAR * y });
  return settlePort(port, node, node.center, goal, drawing.rankDirection);
}
