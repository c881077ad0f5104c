/** Local improvement: neighbours on a rank trade places while that removes crossings. */

import type { Grid, Neighbors } from "./grid.ts";
import type { Lane } from "./lane.ts";

export interface SwapRules {
  /** Whether to swap also where the number of crossings stays the same but not zero. */
  readonly swapsTies: boolean;
  /** Whether crossings below a lane count only if the next lane has a vertex. */
  readonly ignoresRankBelow: boolean;
}

/**
 * Sweeps the lanes until a sweep gains nothing.
 *
 * @param onChange Told of each rank that a swap has changed.
 */
export function transpose(
  grid: Grid,
  lanes: readonly Lane[],
  { swapsTies, ignoresRankBelow }: SwapRules,
  onChange: (rank: number) => void,
): void {
  // By lane, padded by one on each side: 1 if it or a lane beside it has changed.
  const unsettled = new Uint8Array(lanes.length + 2).fill(1);
  const tally = new Float64Array(2);
  for (let gained = true; gained;) {
    gained = false;
    for (let index = 0; index < lanes.length; index++) {
      if (!unsettled[index + 1]) continue;
      unsettled[index + 1] = 0;
      const looksBelow = !ignoresRankBelow || lanes.at(index + 1)?.isEmpty === false;
      const outcome = sweep(grid, lanes[index], looksBelow, swapsTies, tally);
      if (outcome === UNCHANGED) continue;
      gained ||= outcome === GAINED;
      unsettled[index] = unsettled[index + 1] = unsettled[index + 2] = 1;
      onChange(lanes[index].rank);
    }
  }
}

const UNCHANGED = 0;
const SWAPPED = 1;
const GAINED = 2;

function sweep(
  grid: Grid,
  lane: Lane,
  looksBelow: boolean,
  swapsTies: boolean,
  tally: Float64Array,
): number {
  const { row, position, above, below } = grid;
  const { isConstrained } = lane;
  let outcome = UNCHANGED;
  let steps = 0;
  for (let slot = lane.start, last = lane.end - 1; slot < last; slot++) {
    const left = row[slot];
    const right = row[slot + 1];
    if (isConstrained && lane.mustStay(left, right)) continue;
    tally[0] = tally[1] = 0;
    steps += tallyPair(above, position, left, right, tally);
    if (looksBelow) steps += tallyPair(below, position, left, right, tally);
    const gain = tally[0] - tally[1];
    if (gain > 0 || (swapsTies && gain === 0 && tally[0] > 0)) {
      grid.swap(slot, slot + 1);
      outcome = gain > 0 ? GAINED : outcome || SWAPPED;
    }
  }
  grid.meter.spend(steps + lane.end - lane.start);
  return outcome;
}

/**
 * Adds the crossings between two vertices' links as they stand, and as they would if swapped.
 * Returns how many pairs of links that took.
 */
function tallyPair(
  { start, far, penalty, farPortX }: Neighbors,
  position: Int32Array,
  left: number,
  right: number,
  tally: Float64Array,
): number {
  const rightStart = start[right];
  const rightEnd = start[right + 1];
  for (let first = start[left], leftEnd = start[left + 1]; first < leftEnd; first++) {
    const place = position[far[first]];
    let crossed = 0;
    let clear = 0;
    for (let second = rightStart; second < rightEnd; second++) {
      const apart = (position[far[second]] - place) | 0;
      if (apart !== 0) {
        // The sign picks the sum without a branch, which would be mispredicted half the time.
        crossed = (crossed + (penalty[second] & (apart >> 31))) | 0;
        clear = (clear + (penalty[second] & (-apart >> 31))) | 0;
      } else if (farPortX[first] > farPortX[second]) crossed = (crossed + penalty[second]) | 0;
      else if (farPortX[first] < farPortX[second]) clear = (clear + penalty[second]) | 0;
    }
    tally[0] += crossed * penalty[first];
    tally[1] += clear * penalty[first];
  }
  return (start[left + 1] - start[left]) * (rightEnd - rightStart);
}
