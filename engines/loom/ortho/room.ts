/** How far an edge may slide along a row before it meets something that stays put. */

import type { Slot } from "../grid/grid.ts";
import { stripOf } from "../grid/strips.ts";
import type { Places } from "../position/places.ts";
import type { Opening } from "../position/titles.ts";
import { clamp, END_GAP, TRACK_GAP } from "./spacing.ts";

/** Left or right. */
export type Side = -1 | 1;

/** What an end keeps from a title, an anchor or a port that it passes. */
export const CLEARANCE = 6;

/** Bends slide, and anchors take no room. */
export function isWall({ kind }: Slot): boolean {
  return kind !== "bend" && kind !== "anchor";
}

export function wallBeside({ row: { slots }, order }: Slot, side: Side): Slot {
  let at = order + side;
  while (!isWall(slots[at])) at += side;
  return slots[at];
}

/** The furthest that an edge may go towards a wall which is on that side of it. */
export function limitAt({ x, grid }: Places, wall: Slot, side: Side): number {
  const { id, kind, room, cluster } = wall;
  if (kind !== (side > 0 ? "right" : "left")) {
    return x[id] + (side > 0 ? room.left : room.right) - side * END_GAP;
  }
  // The edge is inside the cluster, whose title may lie along this side.
  const strip = stripOf(cluster, grid.graph.problem.sizing.rankDirection);
  const title = strip?.border === kind ? strip.depth : 0;
  return x[id] - side * (cluster.parent ? title + TRACK_GAP : 0);
}

/** Whether an edge can run along the row from a node to `x`. It may leave clusters on the way. */
export function isOpenTo(places: Places, slot: Slot, x: number): boolean {
  const side = x > places.x[slot.id] ? 1 : -1;
  const { rankDirection } = places.grid.graph.problem.sizing;
  for (let wall = wallBeside(slot, side);; wall = wallBeside(wall, side)) {
    if (side * (limitAt(places, wall, side) - x) >= 0) return true;
    const { id, kind, cluster } = wall;
    const isWayOut = kind === (side > 0 ? "right" : "left") && cluster.parent &&
      stripOf(cluster, rankDirection)?.border !== kind;
    if (!isWayOut || side * (x - places.x[id]) < TRACK_GAP) return false;
  }
}

/** Whether a node has no loop, no label and no edge to its neighbour on that side. */
export function isBare({ obstacles, ends, order }: Slot, side: Side): boolean {
  const border = side > 0 ? "right" : "left";
  return obstacles.every(({ box }) => side * (box[border] - obstacles[0].box[border]) <= 0) &&
    !ends.some(({ heading, next }) => heading === 0 && Math.sign(next.order - order) === side);
}

/** The titles that an edge passes as it leaves a slot's row. */
export function titlesAhead(
  { grid, titles, bands }: Places,
  slot: Slot,
  heading: number,
): Opening[] {
  const ahead: Opening[] = [];
  const innermost = slot.kind === "anchor" ? slot.cluster.parent : slot.cluster;
  for (let cluster = innermost; cluster && !grid.sideways; cluster = cluster.parent) {
    const title = titles[cluster.index];
    const isAhead = title && grid.spans[cluster.index][heading > 0 ? 0 : 1] === slot.row &&
      Math.sign(title.top - bands[slot.row.index].y) === heading;
    if (isAhead) ahead.push({ low: title.left, high: title.right });
  }
  return ahead;
}

/** The part of a range that can be reached from `x` without passing what is blocked. */
export function narrowed({ low, high }: Opening, x: number, blocked: readonly Opening[]): Opening {
  [low, high] = [Math.min(low, x), Math.max(high, x)];
  for (const other of blocked) {
    if (other.high <= x) low = clamp(other.high + CLEARANCE, low, x);
    else if (other.low >= x) high = clamp(other.low - CLEARANCE, x, high);
  }
  return { low, high };
}
