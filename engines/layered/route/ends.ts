/**
 * The boxes that lead a route from its port to the edge of the rank. Matches Graphviz's `beginpath`
 * and `endpath`. A point on the border of a box can confuse the router, hence the steps of 1.
 */

import { add, type Box, box, type Point } from "../../../core/math/geometry.ts";
import { atan2 } from "../../../core/math/trigonometry.ts";
import { type Port, Side } from "../../../core/model/drawn/shape.ts";
import { recordExit, settlePort } from "../../../core/shapes/mod.ts";
import type { CorridorEnd } from "../../shared/routing/corridor/mod.ts";
import type { LayeredGraph } from "../draft/mod.ts";
import type { Link } from "../draft/elements.ts";
import type { Vertex } from "../draft/vertex.ts";

export type End = "tail" | "head";

export interface Exit extends CorridorEnd {
  /** From the port outwards. */
  readonly boxes: readonly Box[];
}

/** An end of a link, with the room that it has on its rank. */
interface Site {
  readonly vertex: Vertex;
  readonly port: Port;
  readonly point: Point;
  readonly room: Box;
  /** The vertex's lower and upper border. */
  readonly floor: number;
  readonly ceiling: number;
  /** How far a route swings out to get round the vertex. */
  readonly swing: number;
}

export function hasArea({ left, bottom, right, top }: Box): boolean {
  return left < right && bottom < top;
}

/** An end of a link between ranks: a tail leaves downwards, and a head is reached from above. */
export function regularExit(graph: LayeredGraph, link: Link, end: End, room: Box): Exit {
  const site = siteOf(graph, link, end, room);
  const { vertex, port } = site;
  const downward = end === "tail";
  const { boxes, point } = !vertex.isVirtual && port.sides
    ? regularFromSide(site, downward)
    : fromInside(graph, site, downward, 1);
  const { above, below } = graph.layer(vertex.rank);
  const angle = vertex.isJunction ? slopeThrough(vertex) + (downward ? 0 : Math.PI) : port.angle;
  return {
    boxes: extended(boxes, room, downward, downward ? vertex.y - below : vertex.y + above),
    point,
    angle,
  };
}

/**
 * An end of a flat link, whose route passes below or above the rank.
 *
 * @param start The tail's exit, when this is the head's.
 */
export function flatExit(
  graph: LayeredGraph,
  link: Link,
  room: Box,
  downward: boolean,
  start?: Exit,
): Exit {
  const site = siteOf(graph, link, start ? "head" : "tail", room);
  const { vertex, port } = site;
  const { boxes, point } = port.sides
    ? flatFromSide(site, downward, start)
    : fromInside(graph, site, downward, 0);
  const { above } = graph.layer(vertex.rank);
  const limit = downward ? vertex.y - above : vertex.y + above;
  return { boxes: extended(boxes, room, downward, limit), point, angle: port.angle };
}

/** Also settles a dynamic port, and stops an edge from being cut short of a port on the outline. */
function siteOf(graph: LayeredGraph, link: Link, end: End, room: Box): Site {
  const { sizing, separation } = graph.problem;
  const vertex = link[end];
  const key = `${end}Port` as const;
  if (link[key].dynamic && vertex.node) {
    const other = end === "tail" ? link.head : link.tail;
    link[key] = settlePort(link[key], vertex.node, vertex, other, sizing.rankDirection);
  }
  const port = link[key];
  if (port.sides && !vertex.isVirtual) {
    const { root } = link;
    const rootKey = vertex === root[end] ? key : end === "tail" ? "headPort" : "tailPort";
    root[rootKey] = { ...root[rootKey], clip: false };
  }
  return {
    vertex,
    port,
    point: add(vertex, port.offset),
    room,
    floor: vertex.y - vertex.height / 2,
    ceiling: vertex.y + vertex.height / 2,
    swing: Math.trunc(separation.ranks / 2),
  };
}

interface Opening {
  readonly boxes: Box[];
  readonly point: Point;
}

function nudged({ x, y }: Point, dx: number, dy: number): Point {
  return { x: x + dx, y: y + dy };
}

function fromInside(graph: LayeredGraph, site: Site, downward: boolean, step: number): Opening {
  const { vertex, port, point, room } = site;
  const { rankDirection } = graph.problem.sizing;
  const field = vertex.node && recordExit(vertex.node, vertex, port, rankDirection);
  if (field) return { boxes: [field], point };
  return downward
    ? { boxes: [box(room.left, room.bottom, room.right, point.y)], point: nudged(point, 0, -step) }
    : { boxes: [box(room.left, point.y, room.right, room.top)], point: nudged(point, 0, step) };
}

function regularFromSide(site: Site, downward: boolean): Opening {
  const { vertex, port: { sides }, point, room, floor, ceiling, swing } = site;
  // From the port to the border that the route makes for.
  const onward = (left: number, right: number): Box =>
    downward ? box(left, floor, right, point.y) : box(left, point.y, right, ceiling);
  if (!(sides & (Side.top | Side.bottom))) {
    return sides & Side.left
      ? { boxes: [onward(room.left, point.x)], point: nudged(point, -1, 0) }
      : { boxes: [onward(point.x, room.right)], point: nudged(point, 1, 0) };
  }
  const isOnTop = (sides & Side.top) !== 0;
  const outside = nudged(point, 0, isOnTop ? 1 : -1);
  if (isOnTop !== downward) return { boxes: [stretchedTo(room, point.y, isOnTop)], point: outside };

  // The port faces the wrong way, so the route goes round the nearer side of the node.
  const goesLeft = point.x < vertex.x;
  const left = goesLeft ? room.left - 1 : room.left;
  const right = goesLeft ? room.right : room.right + 1;
  const beyond = downward
    ? box(left, point.y, right, ceiling + swing)
    : box(left, floor - swing, right, point.y);
  const beside = goesLeft
    ? onward(left, vertex.x - vertex.leftWidth)
    : onward(vertex.x + vertex.rightWidth, right);
  return { boxes: [beyond, beside], point: outside };
}

function flatFromSide(site: Site, downward: boolean, start: Exit | undefined): Opening {
  const { vertex, port: { sides }, point, room, floor, ceiling, swing } = site;
  if (sides & Side.top) {
    return { boxes: [stretchedTo(room, point.y, true)], point: nudged(point, 0, 1) };
  }
  if (sides & Side.bottom) {
    const boxes = downward ? [stretchedTo(room, (start?.point ?? point).y, false)] : start
      ? [
        box(room.left - 1, floor - swing, point.x, floor),
        box(room.left - 1, floor, vertex.x - vertex.leftWidth - 2, ceiling),
      ]
      : [
        box(point.x, floor - swing, room.right + 1, floor),
        box(vertex.x + vertex.rightWidth, floor, room.right + 1, ceiling),
      ];
    return { boxes, point: nudged(point, 0, -1) };
  }
  // The overlaps around a port on the right differ between the two ends, as Graphviz has them.
  const isOnLeft = (sides & Side.left) !== 0;
  const left = isOnLeft ? room.left : start ? point.x - 1 : point.x;
  const right = isOnLeft ? point.x + 1 : room.right;
  const opening = downward
    ? box(left, floor, right, isOnLeft || !start ? point.y + 1 : point.y)
    : box(left, isOnLeft || start ? point.y - 1 : point.y, right, ceiling);
  return { boxes: [opening], point: nudged(point, isOnLeft ? -1 : 1, 0) };
}

function stretchedTo(room: Box, y: number, atBottom: boolean): Box {
  return atBottom
    ? { ...room, bottom: Math.min(room.bottom, y) }
    : { ...room, top: Math.max(room.top, y) };
}

/** Fills the gap between the last box and the edge of the rank, which a taller node may have set. */
function extended(boxes: Box[], { left, right }: Box, downward: boolean, limit: number): Box[] {
  const last = boxes[boxes.length - 1];
  const filler = downward
    ? box(left, limit, right, last.bottom)
    : box(left, last.top, right, limit);
  return hasArea(filler) ? [...boxes, filler] : boxes;
}

/** The direction in which concentrated edges pass their junction: the mean of in and out. */
function slopeThrough({ x, y, incoming, outgoing }: Vertex): number {
  const fromX = incoming.reduce((sum, { tail }) => sum + tail.x, 0) / incoming.length;
  const toX = outgoing.reduce((sum, { head }) => sum + head.x, 0) / outgoing.length;
  return (atan2(y - incoming[0].tail.y, x - fromX) + atan2(outgoing[0].head.y - y, toX - x)) / 2;
}
