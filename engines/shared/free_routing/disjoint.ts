/**
 * Tests that no two obstacles intersect or nest, which routing around them needs. Matches
 * Graphviz's `Plegal_arrangement`.
 */

import { boundsOf, encloses, type Point } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { isInObstacle, type Obstacle } from "./obstacles.ts";

interface Side {
  readonly from: Point;
  readonly to: Point;
  /** The same two points, in the order in which the sweep meets them. */
  readonly first: Point;
  readonly last: Point;
}

export function areDisjoint(obstacles: readonly Obstacle[], meter: Meter): boolean {
  return !anySidesMeet(obstacles, meter) && !anyNested(obstacles, meter);
}

function bySweepOrder(a: Point, b: Point): number {
  return a.x - b.x || a.y - b.y;
}

function anySidesMeet(obstacles: readonly Obstacle[], meter: Meter): boolean {
  const sides: Side[] = [];
  for (const corners of obstacles) {
    corners.forEach((to, index) => {
      const from = corners.at(index - 1)!;
      const order = bySweepOrder(from, to);
      if (order < 0) sides.push({ from, to, first: from, last: to });
      if (order > 0) sides.push({ from, to, first: to, last: from });
    });
  }
  let open: Side[] = [];
  for (const side of sides.sort((a, b) => bySweepOrder(a.first, b.first))) {
    meter.spend(open.length);
    open = open.filter(({ last }) => bySweepOrder(last, side.first) > 0);
    if (open.some((earlier) => meet(earlier, side))) return true;
    open.push(side);
  }
  return false;
}

/**
 * Whether two sides cross. As in Graphviz, touching mostly counts too, but not if the later side is
 * vertical.
 */
function meet(earlier: Side, later: Side): boolean {
  const fromSide = sideOf(earlier, later.from);
  const toSide = sideOf(earlier, later.to);
  if (fromSide * toSide > 0) return false;
  if (fromSide * toSide < 0) {
    const startSide = sideOf(later, earlier.from);
    const endSide = sideOf(later, earlier.to);
    if (startSide * endSide !== 0) return startSide !== endSide;
    return isWithin(later, startSide === 0 ? earlier.from : earlier.to);
  }
  if (fromSide === toSide) {
    const overlaps = isWithin(earlier, later.from) || isWithin(earlier, later.to);
    return overlaps &&
      (isBeyond(earlier, later.from) || isBeyond(earlier, later.to) ||
        isBeyond(later, earlier.from));
  }
  const contact = fromSide === 0 ? later.from : later.to;
  if (isUpright(earlier)) return earlier.first.y < contact.y && contact.y < earlier.last.y;
  return !isUpright(later) && isWithin(earlier, contact);
}

function sideOf({ from, to }: Side, { x, y }: Point): number {
  return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
}

function isUpright({ from, to }: Side): boolean {
  return from.x === to.x;
}

function isWithin({ first, last }: Side, { x }: Point): boolean {
  return first.x < x && x < last.x;
}

function isBeyond({ first, last }: Side, { x }: Point): boolean {
  return x < first.x || last.x < x;
}

function anyNested(obstacles: readonly Obstacle[], meter: Meter): boolean {
  const boxed = obstacles.map((corners) => ({ corners, box: boundsOf(corners) }))
    .sort((a, b) => a.box.left - b.box.left);
  const holds = (outer: typeof boxed[number], inner: typeof boxed[number]): boolean =>
    encloses(outer.box, inner.box) && isInObstacle(outer.corners, inner.corners[0]);
  return boxed.some((one, index) => {
    let next = index + 1;
    for (; next < boxed.length && boxed[next].box.left <= one.box.right; next++) {
      if (holds(one, boxed[next]) || holds(boxed[next], one)) return true;
    }
    meter.spend(next - index);
    return false;
  });
}
