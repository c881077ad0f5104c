/** Routes within a row. */

import type { Point } from "../../../core/math/geometry.ts";
import type { End, Flat } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import type { Leads } from "./aims.ts";

/** How far a straight flat edge stays level beyond each end of its label. */
const OVERHANG = 4;

/** Returns the corners from left to right. */
export function routeFlat(places: Places, flat: Flat, leads: Leads): Point[] {
  const [start, end] = [leads.get(flat.left)!, leads.get(flat.right)!.toReversed()];
  const middle = flat.left.heading === 0 ? straightMiddle : archTop;
  return [...start, ...middle(places, flat, start[start.length - 1], end[0]), ...end];
}

/** The legs lean inwards, but not so far that they leave their own node's column. */
function archTop(
  { x, bands }: Places,
  { left, right, level }: Flat,
  from: Point,
  to: Point,
): Point[] {
  const y = bands[left.slot.row.index].y + level;
  const corner = ({ slot, lead }: End, foot: Point, inward: number): Point => {
    const side = x[slot.id] + inward * (slot.obstacles[0]?.box.right ?? 0);
    const room = lead.length > 1 ? 0 : Math.max(inward * (side - foot.x), 0);
    return { x: foot.x + inward * Math.min(room, Math.abs(level) / 2), y };
  };
  return [corner(left, from, 1), corner(right, to, -1)];
}

/** The stretch under the labels, or else the gap between the nodes. Two ports need neither. */
function straightMiddle({ x, bands }: Places, flat: Flat, from: Point, to: Point): Point[] {
  const { left, right, tagSlot, level } = flat;
  if (tagSlot) {
    const y = bands[left.slot.row.index].y + level;
    const { id, room } = tagSlot;
    return [{ x: x[id] + room.left - OVERHANG, y }, { x: x[id] + room.right + OVERHANG, y }];
  }
  if (left.lead.length > 1 || right.lead.length > 1) return [];
  return [
    { x: x[left.slot.id] + left.slot.room.right, y: from.y + level },
    { x: x[right.slot.id] + right.slot.room.left, y: to.y + level },
  ];
}
