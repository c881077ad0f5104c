import type { Box, Point } from "../../../../core/math/geometry.ts";

/** Closer to a corner than this, rounding decides whether the shortest path touches it. */
const CLEARANCE = 0.01;

/**
 * Whether the boxes are stacked from the top down, and the line from a point in the first to one in
 * the last passes clear of every corner.
 */
export function isInSight(boxes: readonly Box[], from: Point, to: Point): boolean {
  const slope = (to.x - from.x) / (to.y - from.y);
  for (let index = 1; index < boxes.length; index++) {
    const upper = boxes[index - 1];
    const lower = boxes[index];
    const x = from.x + slope * (lower.top - from.y);
    const passes = upper.bottom === lower.top &&
      x > Math.max(upper.left, lower.left) + CLEARANCE &&
      x < Math.min(upper.right, lower.right) - CLEARANCE;
    if (!passes) return false;
  }
  return boxes.length > 1;
}
