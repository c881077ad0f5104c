/**
 * A short way among boxes, quickly enough to follow a drag. A* looks only at the corners of the
 * boxes that turn out to be in the way, so an edge costs little however many nodes there are.
 */

import {
  add,
  type Box,
  distance,
  type Point,
  scaled,
  subtract,
  thirdOfTheWay,
  turn,
  unit,
} from "../../core/math/geometry.ts";
import type { Meter } from "../../core/model/meter.ts";
import { clockwiseCorners } from "../shared/free_routing/obstacles.ts";
import { PriorityQueue } from "../shared/structures/priority_queue.ts";

/** A way may run along a side, or through a corner. */
const GRAZE = 0.01;
/** Overrating the distance that is left gives up a little length for a much shorter search. */
const HASTE = 1.1;
const MOST_STEPS = 300;

/** The corners of the way, with both ends. Returns nothing if it finds none. */
export function bypass(
  from: Point,
  to: Point,
  boxes: readonly Box[],
  meter: Meter,
): Point[] | undefined {
  const corners = new Map<Box, Point[]>();
  const steps = [{ point: from, length: 0, before: -1 }];
  const shortest = new Map([[from, 0]]);
  const queue = new PriorityQueue();
  for (let at = 0, count = 0; steps[at].point !== to; at = queue.pop()) {
    const { point, length } = steps[at];
    const targets = length === shortest.get(point) ? [to] : [];
    const met = new Set<Box>();
    for (const target of targets) {
      const further = length + distance(point, target);
      if (further >= (shortest.get(target) ?? Infinity)) continue;
      meter.spend(2 * boxes.length);
      const blocker = firstInTheWay(point, target, boxes);
      if (!blocker) {
        shortest.set(target, further);
        const step = steps.push({ point: target, length: further, before: at }) - 1;
        queue.push(step, further + HASTE * distance(target, to));
      } else if (!met.has(blocker)) {
        met.add(blocker);
        if (!corners.has(blocker)) corners.set(blocker, clockwiseCorners(blocker));
        targets.push(...outermost(point, corners.get(blocker)!));
      }
    }
    if (queue.leastKey === Infinity || ++count > MOST_STEPS) return undefined;
  }
  const way: Point[] = [];
  for (let at = steps.findLastIndex(({ point }) => point === to); at >= 0; at = steps[at].before) {
    way.push(steps[at].point);
  }
  return way.reverse();
}

/** The two corners at the sides of a box, as seen from a point. */
function outermost(from: Point, corners: readonly Point[]): Point[] {
  const others = corners.filter((corner) => corner !== from);
  return [1, -1].map((side) =>
    others.reduce((best, corner) => side * turn(from, best, corner) > 0 ? corner : best)
  );
}

/** By clipping the segment to each box's stretch of either axis. */
function firstInTheWay(from: Point, to: Point, boxes: readonly Box[]): Box | undefined {
  const [left, right] = [Math.min(from.x, to.x) + GRAZE, Math.max(from.x, to.x) - GRAZE];
  const [bottom, top] = [Math.min(from.y, to.y) + GRAZE, Math.max(from.y, to.y) - GRAZE];
  const [perX, perY] = [1 / (to.x - from.x), 1 / (to.y - from.y)];
  let first: Box | undefined;
  let nearest = Infinity;
  for (const area of boxes) {
    if (area.left >= right || area.right <= left || area.bottom >= top || area.top <= bottom) {
      continue;
    }
    const atLeft = (area.left + GRAZE - from.x) * perX;
    const atRight = (area.right - GRAZE - from.x) * perX;
    const atBottom = (area.bottom + GRAZE - from.y) * perY;
    const atTop = (area.top - GRAZE - from.y) * perY;
    const enters = Math.max(Math.min(atLeft, atRight), Math.min(atBottom, atTop));
    if (
      enters < nearest && enters < Math.min(Math.max(atLeft, atRight), Math.max(atBottom, atTop))
    ) {
      nearest = enters;
      first = area;
    }
  }
  return first;
}

/** A spline along a way, with each corner rounded as widely as it can be by cutting `depth` off. */
export function rounded(way: readonly Point[], depth: number): Point[] {
  const spline = [way[0]];
  const lineTo = (end: Point): void => {
    const start = spline[spline.length - 1];
    if (distance(start, end) > GRAZE) {
      spline.push(thirdOfTheWay(start, end), thirdOfTheWay(end, start), end);
    }
  };
  for (let at = 1; at + 1 < way.length; at++) {
    const [before, corner, after] = way.slice(at - 1, at + 2);
    const [back, on] = [unit(subtract(before, corner)), unit(subtract(after, corner))];
    // The middle of a parabola is a quarter of the sum of its legs from the corner.
    const widest = 4 * depth / distance(back, scaled(on, -1));
    const leg = Math.min(widest, distance(before, corner) / 2, distance(corner, after) / 2);
    const [start, end] = [back, on].map((direction) => add(corner, scaled(direction, leg)));
    lineTo(start);
    spline.push(thirdOfTheWay(corner, start), thirdOfTheWay(corner, end), end);
  }
  lineTo(way[way.length - 1]);
  return spline;
}
