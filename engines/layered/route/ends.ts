/**
 * The boxes that lead a route from its port to the edge of the rank. Matches Graphviz's `beginpath`
 * and `endpath`. Points are moved by 1 so that none lies exactly on a box's border, where
 * the search for a path could take it to be outside.
 */

import { add, type Box, box, type Point } from "../../../core/math/geometry.ts";
import { atan2 } from "../../../core/math/trigonometry.ts";
import { type Port, Side } from "../../../core/model/drawn/shape.ts";
import { recordExit, settlePort } from "../../../core/shapes/mod.ts";
import type { CorridorEnd } from "../../shared/routing/corridor/mod.ts";
import type { End, Vertex } from "../graph.ts";
import type { Leg } from "./ports.ts";
import type { Router } from "./router.ts";
import type { Footprint } from "./space.ts";

export interface Exit extends CorridorEnd {
  /** From the port outwards. */
  readonly boxes: readonly Box[];
}

/** An end of a link, with the room that it has on its rank. */
interface Site {
  readonly vertex: Vertex;
  readonly footprint: Footprint;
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
export function regularExit(router: Router, link: Leg, end: End, room: Box): Exit {
  const site = siteOf(router, link, end, room);
  const { vertex, footprint: { y }, port } = site;
  const downward = end === "tail";
  const { boxes, point } = !vertex.isVirtual && port.sides
    ? regularFromSide(site, downward)
    : fromInside(router, site, downward, 1);
  const { above, below } = router.coordinates.band(vertex.rank);
  const angle = vertex.isJunction
    ? slopeThrough(router, vertex) + (downward ? 0 : Math.PI)
    : port.angle;
  return {
    boxes: extended(boxes, room, downward, downward ? y - below : y + above),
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
  router: Router,
  link: Leg,
  room: Box,
  downward: boolean,
  start?: Exit,
): Exit {
  const site = siteOf(router, link, start ? "head" : "tail", room);
  const { vertex, footprint: { y }, port } = site;
  const { boxes, point } = port.sides
    ? flatFromSide(site, downward, start)
    : fromInside(router, site, downward, 0);
  const { above } = router.coordinates.band(vertex.rank);
  const limit = downward ? y - above : y + above;
  return { boxes: extended(boxes, room, downward, limit), point, angle: port.angle };
}

/** Also picks a side for a dynamic port. An edge at a port on the outline is no longer clipped. */
function siteOf(router: Router, link: Leg, end: End, room: Box): Site {
  const { sizing, separation } = router.graph.problem;
  const { ports, space } = router;
  const vertex = link[end];
  const footprint = space.of(vertex);
  const otherEnd = end === "tail" ? "head" : "tail";
  let port = ports.at(link, end);
  if (port.dynamic && vertex.node) {
    port = settlePort(port, vertex.node, footprint, space.of(link[otherEnd]), sizing.rankDirection);
    ports.set(link, end, port);
  }
  const { original } = link;
  if (port.sides && !vertex.isVirtual && original) {
    const ownEnd = vertex === original[end] ? end : otherEnd;
    ports.set(original, ownEnd, { ...ports.at(original, ownEnd), clip: false });
  }
  return {
    vertex,
    footprint,
    port,
    point: add(footprint, port.offset),
    room,
    floor: footprint.y - vertex.height / 2,
    ceiling: footprint.y + vertex.height / 2,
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

function fromInside(router: Router, site: Site, downward: boolean, step: number): Opening {
  const { vertex, footprint, port, point, room } = site;
  const { rankDirection } = router.graph.problem.sizing;
  const field = vertex.node && recordExit(vertex.node, footprint, port, rankDirection);
  if (field) return { boxes: [field], point };
  return downward
    ? { boxes: [box(room.left, room.bottom, room.right, point.y)], point: nudged(point, 0, -step) }
    : { boxes: [box(room.left, point.y, room.right, room.top)], point: nudged(point, 0, step) };
}

function regularFromSide(site: Site, downward: boolean): Opening {
  const {
    footprint: { x, leftWidth, rightWidth },
    port: { sides },
    point,
    room,
    floor,
    ceiling,
    swing,
  } = site;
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
  const goesLeft = point.x < x;
  const left = goesLeft ? room.left - 1 : room.left;
  const right = goesLeft ? room.right : room.right + 1;
  const beyond = downward
    ? box(left, point.y, right, ceiling + swing)
    : box(left, floor - swing, right, point.y);
  const beside = goesLeft ? onward(left, x - leftWidth) : onward(x + rightWidth, right);
  return { boxes: [beyond, beside], point: outside };
}

function flatFromSide(site: Site, downward: boolean, start: Exit | undefined): Opening {
  const {
    footprint: { x, leftWidth, rightWidth },
    port: { sides },
    point,
    room,
    floor,
    ceiling,
    swing,
  } = site;
  if (sides & Side.top) {
    return { boxes: [stretchedTo(room, point.y, true)], point: nudged(point, 0, 1) };
  }
  if (sides & Side.bottom) {
    const boxes = downward ? [stretchedTo(room, (start?.point ?? point).y, false)] : start
      ? [
        box(room.left - 1, floor - swing, point.x, floor),
        box(room.left - 1, floor, x - leftWidth - 2, ceiling),
      ]
      : [
        box(point.x, floor - swing, room.right + 1, floor),
        box(x + rightWidth, floor, room.right + 1, ceiling),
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
function slopeThrough({ space }: Router, junction: Vertex): number {
  const { x, y } = space.of(junction);
  const tails = junction.incoming.map(({ tail }) => space.of(tail));
  const heads = junction.outgoing.map(({ head }) => space.of(head));
  const meanX = (points: readonly Point[]): number =>
    points.reduce((sum, point) => sum + point.x, 0) / points.length;
  return (atan2(y - tails[0].y, x - meanX(tails)) + atan2(heads[0].y - y, meanX(heads) - x)) / 2;
}
