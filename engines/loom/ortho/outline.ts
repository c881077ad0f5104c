/** Where on a node's side an edge without a port may meet it. */

import type { Point } from "../../../core/math/geometry.ts";
import type { RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import { insideTest } from "../../../core/shapes/mod.ts";
import type { Slot } from "../grid/grid.ts";
import { END_GAP, spread, TRACK_GAP } from "./spacing.ts";

/**
 * An edge meets the outline where the node still has this share of its depth, so that it does not
 * graze it, and keeps off the corners. Ends that would be crowded may go further out.
 */
const ROOMY = { depth: 0.6, corner: 6 };
const CROWDED = { depth: 0.35, corner: 2 };
const BISECTIONS = 8;

/** How far from the middle of a side `count` ends may lie. `side` is that side's outward normal. */
export function reachAlong(
  slot: Slot,
  side: Point,
  count: number,
  direction: RankDirection,
): number {
  const [{ box: { right, top }, squareness }] = slot.obstacles;
  const isDiamond = squareness < 0.2;
  if (isDiamond && count === 1) return 0;
  const isInside = insideTest(slot.node!.drawn!, direction);
  const holds = (along: number, depth: number): boolean =>
    [-along, along].every((offset) =>
      [0, depth].every((share) =>
        isInside(
          side.x === 0
            ? { x: offset, y: side.y * share * top }
            : { x: side.x * share * right, y: offset },
        )
      )
    );
  const reachFor = ({ depth, corner }: typeof ROOMY): number => {
    let [inside, outside] = [0, Math.max((side.x === 0 ? right : top) - corner, 0)];
    if (holds(outside, depth)) return outside;
    for (let step = 0; step < BISECTIONS; step++) {
      const middle = (inside + outside) / 2;
      if (holds(middle, depth)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  const [roomy, wanted] = [reachFor(ROOMY), END_GAP * (count - 1) / 2];
  return roomy >= wanted ? roomy : Math.max(roomy, Math.min(wanted, reachFor(CROWDED)));
}

/** How many edges can meet the left or the right side without their arrowheads touching. */
export function sideCapacity(slot: Slot, x: number, direction: RankDirection): number {
  return 1 + Math.floor(2 * reachAlong(slot, { x, y: 0 }, 2, direction) / TRACK_GAP);
}

/** Where that many edges meet the left or the right side, from the bottom up. */
export function heightsAlong(
  slot: Slot,
  x: number,
  count: number,
  direction: RankDirection,
): number[] {
  const reach = reachAlong(slot, { x, y: 0 }, count, direction);
  return spread(count, 0, -reach, reach);
}
