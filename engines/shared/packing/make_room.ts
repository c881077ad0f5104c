/** Parts boxes that have come to overlap, and moves as few of them as it can. */

import {
  type Box,
  ORIGIN,
  overlap,
  padded,
  type Point,
  scaled,
  shiftedBox,
} from "../../../core/math/geometry.ts";
import { cos, sin } from "../../../core/math/trigonometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { PriorityQueue } from "../structures/priority_queue.ts";
import { BoxIndex } from "../structures/box_index.ts";

export interface Body {
  /** Where it would like to be. */
  readonly box: Readonly<Box>;
  /** Where it was. Two bodies that overlapped then may go on doing so. */
  readonly before: Readonly<Box> | undefined;
  /**
   * - `fixed`: stays, and pushes others away.
   * - `changed`: pushes away those that rest, and gives way to the others.
   * - `resting`: stays unless it is pushed.
   * - `new`: takes the nearest free place.
   */
  readonly role: "fixed" | "changed" | "resting" | "new";
}

/** Less than this much overlap is the rounding of a remembered layout. */
const TOUCH = 0.05;
const MOST_STEPS = 100;
const SPIRAL_GROWTH = 1.003;
const GOLDEN_ANGLE = 2.4;

/** Returns how far each body moves. One that moves ends `gap` away from the others. */
export function makeRoom(bodies: readonly Body[], gap: number, meter: Meter): Point[] {
  const shifts = new Map<Body, Point>();
  const withRole = (role: Body["role"]): Body[] => bodies.filter((body) => body.role === role);
  const resting = BoxIndex.of(withRole("resting"), meter);
  const settled = new BoxIndex(bodies, meter);
  const settle = (body: Body, shift: Point): Body => {
    const moved = { ...body, box: shiftedBox(body.box, shift) };
    shifts.set(body, shift);
    settled.add(moved);
    return moved;
  };

  // The set grows as bodies are pushed.
  const pushing = new Set([...withRole("fixed"), ...withRole("changed")]);
  for (const body of pushing) {
    const givesWay = body.role !== "fixed" && settled.some(body.box, (one) => clash(body, one));
    const moved = settle(body, givesWay ? nearestFree(body.box, settled, gap) : ORIGIN);
    for (const other of resting.meeting(moved.box)) if (clash(moved, other)) pushing.add(other);
  }
  for (const body of withRole("resting")) if (!pushing.has(body)) settle(body, ORIGIN);
  for (const body of withRole("new")) settle(body, nearestFree(body.box, settled, gap));
  return bodies.map((body) => shifts.get(body)!);
}

function clash(one: Body, other: Body): boolean {
  const meet = (a: Box | undefined, b: Box | undefined, depth: number): boolean =>
    a !== undefined && b !== undefined && overlap(padded(a, -depth), b);
  return meet(one.box, other.box, TOUCH) && !meet(one.before, other.before, 0);
}

/** A best-first search: a place that is taken offers the four just clear of what has taken it. */
function nearestFree(area: Readonly<Box>, taken: BoxIndex<Body>, gap: number): Point {
  const shifts = [ORIGIN];
  const seen = new Set<string>();
  const queue = new PriorityQueue();
  const obstacleAt = (shift: Point): Body | undefined =>
    taken.meeting(padded(shiftedBox(area, shift), gap - TOUCH))[0];
  for (let step = 0, shift = ORIGIN; step < MOST_STEPS; step++, shift = shifts[queue.pop()]) {
    const obstacle = obstacleAt(shift);
    if (!obstacle) return shift;
    const { left, bottom, right, top } = padded(obstacle.box, gap);
    const offers = [
      { x: right - area.left, y: shift.y },
      { x: shift.x, y: bottom - area.top },
      { x: left - area.right, y: shift.y },
      { x: shift.x, y: top - area.bottom },
    ];
    for (const offer of offers) {
      const name = `${offer.x} ${offer.y}`;
      if (!seen.has(name)) {
        queue.push(shifts.push(offer) - 1, offer.x * offer.x + offer.y * offer.y);
      }
      seen.add(name);
    }
  }
  // In a crowd that search grows with the square of the distance, so try a widening spiral instead.
  for (let step = 0, radius = gap + area.top - area.bottom + 1;; step++, radius *= SPIRAL_GROWTH) {
    const shift = scaled({ x: cos(step * GOLDEN_ANGLE), y: sin(step * GOLDEN_ANGLE) }, radius);
    if (!obstacleAt(shift)) return shift;
  }
}
