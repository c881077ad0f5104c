/** Routes within a row. */

import type { Point } from "../../../core/math/geometry.ts";
import type { Flat } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import type { Leads } from "./aims.ts";

/** Returns the corners from left to right. */
export function routeFlat({ x, bands }: Places, flat: Flat, leads: Leads): Point[] {
  const { left, right, tagSlot, level } = flat;
  const y = bands[left.slot.row.index].y + level;
  const [start, end] = [leads.get(left)!, leads.get(right)!.toReversed()];
  const [from, to] = [start[start.length - 1], end[0]];
  const gapStart = x[left.slot.id] + left.slot.room.right;
  const gapEnd = x[right.slot.id] + right.slot.room.left;
  if (left.heading !== 0) {
    // The legs lean inwards, but not so far that they leave their own node's column.
    const lean = (end: Flat["left"], point: Point, side: number): number => {
      const edge = x[end.slot.id] + side * (end.slot.obstacles[0]?.box.right ?? 0);
      return end.lead.length > 1
        ? 0
        : Math.max(0, Math.min(side * (edge - point.x), Math.abs(level) / 2));
    };
    return [
      ...start,
      { x: from.x + lean(left, from, 1), y },
      { x: to.x - lean(right, to, -1), y },
      ...end,
    ];
  }
  if (tagSlot) {
    const middle = x[tagSlot.id];
    return [...start, { x: middle + tagSlot.room.left - 4, y }, {
      x: middle + tagSlot.room.right + 4,
      y,
    }, ...end];
  }
  if (start.length > 1 || end.length > 1) return [...start, ...end];
  return [...start, { x: gapStart, y: y + from.y - bands[left.slot.row.index].y }, {
    x: gapEnd,
    y: y + to.y - bands[left.slot.row.index].y,
  }, ...end];
}
