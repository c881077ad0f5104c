/** Local improvement: neighbours on a rank trade places while that removes crossings. */

import type { Grid, Neighbors } from "./grid.ts";
import type { Lane } from "./lane.ts";

export interface SwapRules {
  /** Whether to swap also where the number of crossings stays the same but not zero. */
  readonly swapsTies: boolean;
  /** Whether crossings below a lane count only if the next lane has a vertex. */
  readonly ignoresRankBelow: boolean;
}

interface Scratch {
  /** The crossings of two neighbours' links as they stand, and as they would be if swapped. */
  readonly tally: Float64Array;
  /**
   * By id: `OPEN`, or the steps that it took to find that the vertex stays left of its neighbour.
   * That holds until either of them, or a vertex linked to them, moves.
   */
  readonly verdicts: Int32Array;
}

const OPEN = -1;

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
  const verdicts = new Int32Array(grid.row.length).fill(OPEN);
  const scratch = { tally: new Float64Array(2), verdicts };
  for (let gained = true; gained;) {
    gained = false;
    for (let index = 0; index < lanes.length; index++) {
      if (!unsettled[index + 1]) continue;
      unsettled[index + 1] = 0;
      const looksBelow = !ignoresRankBelow || lanes.at(index + 1)?.isEmpty === false;
      const outcome = sweep(grid, lanes[index], looksBelow, swapsTies, scratch);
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
  { tally, verdicts }: Scratch,
): number {
  const { row, position, above, below } = grid;
  const { isConstrained } = lane;
  const up = above.sole;
  const down = below.sole;
  let outcome = UNCHANGED;
  let steps = 0;
  for (let slot = lane.start, last = lane.end - 1; slot < last; slot++) {
    const left = row[slot];
    const right = row[slot + 1];
    if (verdicts[left] !== OPEN) {
      // These steps still count, since the corrections' budget is the work of the layout.
      steps += verdicts[left];
      continue;
    }
    if (isConstrained && lane.mustStay(left, right)) continue;
    if (looksBelow && (up[left] | up[right] | down[left] | down[right]) >= 0) {
      // Two bends, as most pairs are. The sign bit of a difference counts a crossing.
      const upper = position[up[right]] - position[up[left]];
      const lower = position[down[right]] - position[down[left]];
      tally[0] = (upper >>> 31) + (lower >>> 31);
      tally[1] = ((0 - upper) >>> 31) + ((0 - lower) >>> 31);
      verdicts[left] = 2;
    } else {
      tally[0] = tally[1] = 0;
      verdicts[left] = tallyPair(above, position, left, right, tally) +
        (looksBelow ? tallyPair(below, position, left, right, tally) : 0);
    }
    steps += verdicts[left];
    const gain = tally[0] - tally[1];
    if (gain > 0 || (swapsTies && gain === 0 && tally[0] > 0)) {
      grid.swap(slot, slot + 1);
      if (slot > lane.start) verdicts[row[slot - 1]] = OPEN;
      reopenAround(grid, left, verdicts);
      reopenAround(grid, right, verdicts);
      outcome = gain > 0 ? GAINED : outcome || SWAPPED;
    }
  }
  grid.meter.spend(steps + lane.end - lane.start);
  return outcome;
}

function reopenAround({ above, below }: Grid, id: number, verdicts: Int32Array): void {
  verdicts[id] = OPEN;
  for (let at = above.start[id]; at < above.start[id + 1]; at++) verdicts[above.far[at]] = OPEN;
  for (let at = below.start[id]; at < below.start[id + 1]; at++) verdicts[below.far[at]] = OPEN;
}

/** Adds two vertices' links on one side to the tally, and returns how many pairs that took. */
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
