/** Finds the pairs that overlap without trying every pair. */

import { type Box, overlap } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";

/** Called with two indices, the smaller first. Returning true ends the search. */
type PairVisitor = (a: number, b: number) => boolean | void;

/** Visits the pairs whose ranges of y overlap or touch. Returns whether a visit ended it. */
export function someLevelPair(boxes: readonly Box[], meter: Meter, visit: PairVisitor): boolean {
  const rising = boxes.map((_, index) => index).sort((a, b) => boxes[a].bottom - boxes[b].bottom);
  return rising.some((lower, rank) => {
    const { top } = boxes[lower];
    let next = rank + 1;
    for (; next < rising.length && boxes[rising[next]].bottom <= top; next++) {
      if (visit(Math.min(lower, rising[next]), Math.max(lower, rising[next]))) return true;
    }
    meter.spend(next - rank);
    return false;
  });
}

/** As {@link someLevelPair}, for the boxes that overlap or touch. */
export function someOverlap(boxes: readonly Box[], meter: Meter, visit: PairVisitor): boolean {
  return someLevelPair(boxes, meter, (a, b) => overlap(boxes[a], boxes[b]) && visit(a, b));
}
