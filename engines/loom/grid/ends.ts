/** The ends of edges: which side of a port they use, and the lanes that lead them round the node. */

import {
  add,
  type Box,
  growToBox,
  growToPoint,
  isSamePoint,
  ORIGIN,
  type Point,
  scaled,
  unit,
} from "../../../core/math/geometry.ts";
import type { DrawnNode } from "../../../core/model/drawn/drawing.ts";
import type { RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import { CENTER_PORT, type Port } from "../../../core/model/drawn/shape.ts";
import { settlePort } from "../../../core/shapes/mod.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Edge } from "../graph.ts";
import type { End, Manner, Slot } from "./grid.ts";
import { shareOf } from "./label_rows.ts";

/** How far an edge runs straight out of a port, which is room for an arrowhead. */
export const STUB = 14;
const LANE_GAP = 6;

export const CURVED: Manner = { isSquare: false, stub: STUB, laneGap: LANE_GAP };

export function addEnd(edge: Edge, slot: Slot, next: Slot, heading: End["heading"]): End {
  const which = slot.node === edge.tail ? "tail" : "head";
  const port = slot.node!.drawn ? edge.drawn[`${which}Port`] : CENTER_PORT;
  const sharedPort = edge.sharedPorts?.[which] ?? "";
  const end: End = {
    beside: [0, 0],
    twins: [],
    slot,
    next,
    heading,
    isVisible: edge.isVisible,
    port,
    lead: [],
    sharedPort,
  };
  slot.ends.push(end);
  return end;
}

/** Tells each of a slot's ends where it is among the others. */
export function countFans({ ends }: Slot): void {
  for (const fan of groupBy(ends, ({ next }) => next.row).values()) {
    fan.sort((a, b) => a.next.order - b.next.order);
    fan.forEach((end, at) => end.beside = [at, fan.length - 1 - at]);
    for (const twins of groupBy(fan, ({ next }) => next).values()) {
      for (const end of twins) end.twins = twins;
    }
  }
}

/** Gives a port that names no side the one that is nearest to the direction, of those it touches. */
export function settled(
  port: Port,
  node: DrawnNode,
  toward: Point,
  direction: RankDirection,
): Port {
  return port.dynamic ? settlePort(port, node, ORIGIN, scaled(toward, 1e4), direction) : port;
}

/** The way that an edge must leave a port, with -1, 0 or 1 on each axis. It is the origin if any will do. */
export function normalOf({ angle }: Port): Point {
  if (angle === undefined) return ORIGIN;
  const eighths = (Math.round(4 * angle / Math.PI) + 16) % 8;
  const component = (turns: number): number =>
    turns % 4 === 2 ? 0 : turns > 2 && turns < 6 ? -1 : 1;
  return { x: component(eighths), y: component((eighths + 6) % 8) };
}

/** Needs the node as the slot's only obstacle. Adds the room for the lanes. */
export function planLeads(slot: Slot, direction: RankDirection, manner: Manner): void {
  const detours: { end: End; side: number }[] = [];
  for (const end of slot.ends) {
    if (!end.port.defined) continue;
    const isLeftward = end.heading === 0 || end.next.row === slot.row
      ? end.next.order < slot.order
      : shareOf(end.next) < shareOf(slot);
    const aside = isLeftward ? -1 : 1;
    const toward = end.heading === 0 ? { x: aside, y: 0 } : { x: aside / 20, y: end.heading };
    const { offset } = end.port = settled(end.port, slot.node!.drawn!, toward, direction);
    const normal = normalOf(end.port);
    if (normal === ORIGIN) end.lead = [offset];
    else if (end.heading === 0 || normal.y === end.heading) {
      end.lead = [offset, add(offset, scaled(unit(normal), STUB))];
    } else detours.push({ end, side: normal.x || Math.sign(Math.trunc(offset.x / 10)) || aside });
  }
  const [{ box: body }] = slot.obstacles;
  for (const [side, group] of groupBy(detours, ({ side }) => side)) {
    planLanes(slot, body, side, group.map(({ end }) => end), manner);
  }
}

/** Ports that do not face the way that their edges go get a lane each, along one side of the node. */
function planLanes(slot: Slot, body: Box, side: number, ends: End[], manner: Manner): void {
  // The port that is nearest to the way out has the innermost lane, so that no two cross.
  const depthOf = ({ port, heading }: End): number =>
    -heading * port.offset.y - (normalOf(port).x === 0 ? side * port.offset.x : 0);
  ends.sort((a, b) => a.heading - b.heading || depthOf(a) - depthOf(b));
  const area = { ...body };
  let lane = -1;
  ends.forEach((end, index) => {
    const { port: { offset }, heading } = end;
    const previous = ends[index - 1];
    if (previous?.heading !== heading || !isSamePoint(previous.port.offset, offset)) lane++;
    const away = manner.stub + manner.laneGap * lane;
    const x = side * (body.right + away);
    const y = -heading * (body.top + away);
    const normal = normalOf(end.port);
    end.lead = normal.x === 0
      ? [offset, { x: offset.x, y }, { x, y }]
      : [offset, { x, y: offset.y + normal.y * STUB }];
    for (const point of end.lead) growToPoint(area, point);
  });
  growToBox(slot.room, area);
}
