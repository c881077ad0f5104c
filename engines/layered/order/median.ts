/** The median heuristic: sorts a rank by where each vertex's neighbours lie on the rank beside. */

import type { Meter } from "../../../core/model/meter.ts";
import type { DraftVertex } from "../draft/elements.ts";
import type { Grid, Neighbors } from "./grid.ts";
import type { Lane } from "./lane.ts";
import type { Memory } from "./memory.ts";

/** The median of a vertex that has nothing to go by. Such a vertex keeps its slot. */
const FIXED = -1;
/** Positions are scaled to leave room for the order of a port. */
const PORT_STEPS = 256;

export class MedianSorter {
  readonly #grid: Grid;
  readonly #memory: Memory;
  /** By id. */
  readonly #median: Float64Array;
  readonly #scratch: Int32Array;

  constructor(grid: Grid, memory: Memory) {
    this.#grid = grid;
    this.#memory = memory;
    this.#median = new Float64Array(grid.vertices.length);
    grid.meter.spend(5 * grid.vertices.length);
    grid.vertices.forEach((vertex, id) => this.#median[id] = memory.median(vertex));
    this.#scratch = new Int32Array(grid.above.far.length);
  }

  store(): void {
    this.#grid.meter.spend(5 * this.#median.length);
    this.#grid.vertices.forEach((vertex, id) => this.#memory.setMedian(vertex, this.#median[id]));
  }

  /**
   * @param swapsTies Whether vertices with equal medians trade places.
   * @returns Whether any two did.
   */
  sort(lane: Lane, neighbors: Neighbors, swapsTies: boolean): boolean {
    const { row, vertices, above, below } = this.#grid;
    this.#grid.meter.spend(5 * (lane.end - lane.start));
    for (let slot = lane.start; slot < lane.end; slot++) {
      this.#median[row[slot]] = this.#weightedMedian(neighbors, row[slot]);
    }
    let hasFixed = false;
    for (let slot = lane.start; slot < lane.end; slot++) {
      const id = row[slot];
      if (above.start[id] < above.start[id + 1] || below.start[id] < below.start[id + 1]) continue;
      this.#median[id] = this.#medianByFlatLinks(vertices[id]);
      hasFixed ||= this.#median[id] === FIXED;
    }
    return lane.isConstrained || lane.hasClusters
      ? this.#bubbleAroundObstacles(lane, swapsTies, !hasFixed && !swapsTies)
      : this.#sortFreely(lane, swapsTies);
  }

  /** Between two middle values, leans to the side where the neighbours lie closer together. */
  #weightedMedian({ start, far, penalty, farPortOrder }: Neighbors, id: number): number {
    const { position } = this.#grid;
    const values = this.#scratch;
    let count = 0;
    for (let entry = start[id]; entry < start[id + 1]; entry++) {
      if (penalty[entry] <= 0) continue;
      values[count++] = PORT_STEPS * position[far[entry]] + farPortOrder[entry];
    }
    if (count <= 2) return count === 0 ? FIXED : (values[0] + values[count - 1]) >> 1;
    sortPrefix(values, count);
    const upper = values[count >> 1];
    if (count % 2 === 1) return upper;
    const lower = values[(count >> 1) - 1];
    const leftSpread = lower - values[0];
    const rightSpread = values[count - 1] - upper;
    if (leftSpread === rightSpread) return (lower + upper) >> 1;
    return (lower * rightSpread + upper * leftSpread) / (leftSpread + rightSpread);
  }

  /** A vertex with only flat links goes after its last predecessor, or before its first successor. */
  #medianByFlatLinks({ flatIncoming, flatOutgoing }: DraftVertex): number {
    const follows = flatIncoming.length > 0;
    const others = follows
      ? flatIncoming.map(({ tail }) => tail)
      : flatOutgoing.map(({ head }) => head);
    const sign = follows ? 1 : -1;
    let nearest = -Infinity;
    let median = FIXED;
    for (const other of others) {
      const id = this.#grid.idOf(other);
      const place = sign * (id === undefined ? other.order : this.#grid.position[id]);
      if (place <= nearest) continue;
      nearest = place;
      median = id === undefined ? this.#memory.median(other) : this.#median[id];
    }
    return (follows ? median >= 0 : median > 0) ? median + sign : FIXED;
  }

  /** A bubble sort, because it can stop a vertex at one that it may not pass. One pass per vertex. */
  #bubbleAroundObstacles(lane: Lane, swapsTies: boolean, shrinks: boolean): boolean {
    let changed = false;
    let end = lane.end;
    for (let passes = lane.end - lane.start; passes > 0; passes--) {
      if (!this.#bubbleOnce(lane, end, swapsTies)) break;
      changed = true;
      if (shrinks) end--;
    }
    return changed;
  }

  #bubbleOnce(lane: Lane, end: number, swapsTies: boolean): boolean {
    const { row, vertices } = this.#grid;
    const median = this.#median;
    let swapped = false;
    this.#grid.meter.spend(5 * (end - lane.start));
    for (let left = lane.start, right = left; right < end; left = right) {
      while (left < end && median[row[left]] < 0) left++;
      let blocked = false;
      // Past a cluster's vertex that has no median, look for the next that is in no cluster.
      let skipsClusters = false;
      for (right = left + 1; right < end; right++) {
        const other = row[right];
        if (skipsClusters && vertices[other].cluster) continue;
        blocked = lane.isConstrained && lane.mustStay(row[left], other);
        if (blocked || median[other] >= 0) break;
        skipsClusters ||= vertices[other].cluster !== undefined;
      }
      if (right >= end || blocked) continue;
      const excess = median[row[left]] - median[row[right]];
      if (excess < 0 || (excess === 0 && !swapsTies)) continue;
      this.#grid.swap(left, right);
      swapped = true;
    }
    return swapped;
  }

  /** The same result as the bubble sort, found faster, for a lane without constraints. */
  #sortFreely(lane: Lane, swapsTies: boolean): boolean {
    const { row } = this.#grid;
    const median = this.#median;
    const ids: number[] = [];
    let changes = false;
    for (let slot = lane.start, previous = FIXED; slot < lane.end; slot++) {
      const value = median[row[slot]];
      if (value < 0) continue;
      changes ||= value < previous || (swapsTies && value === previous);
      previous = value;
      ids.push(row[slot]);
    }
    if (!changes) return false;
    const sorted = swapsTies
      ? bubbleWithTies(ids, median, lane.end - lane.start, this.#grid.meter)
      : ids.sort((a, b) => median[a] - median[b]);
    for (let slot = lane.start, next = 0; slot < lane.end; slot++) {
      if (median[row[slot]] >= 0) row[slot] = sorted[next++];
    }
    this.#grid.renumber(lane.rank, lane.start, lane.end);
    return true;
  }
}

/**
 * The outcome of so many passes of a bubble sort that also swaps equal keys. Once the keys are in
 * order, a pass only rotates each run of equal ones, so the remaining passes are done in one step.
 */
export function bubbleWithTies(
  ids: number[],
  key: Float64Array,
  passes: number,
  meter: Meter,
): number[] {
  let remaining = passes;
  for (let isSorted = false; !isSorted && remaining > 0; remaining--) {
    meter.spend(ids.length);
    isSorted = true;
    let carried = ids[0];
    let carriedKey = key[carried];
    for (let i = 1; i < ids.length; i++) {
      const next = ids[i];
      if (key[next] > carriedKey) {
        ids[i - 1] = carried;
        carried = next;
        carriedKey = key[next];
      } else {
        ids[i - 1] = next;
        if (key[next] < carriedKey) isSorted = false;
      }
    }
    ids[ids.length - 1] = carried;
  }
  const result: number[] = [];
  for (let start = 0, end = 0; start < ids.length; start = end) {
    while (end < ids.length && key[ids[end]] === key[ids[start]]) end++;
    for (let i = 0; i < end - start; i++) result.push(ids[start + (i + remaining) % (end - start)]);
  }
  return result;
}

function sortPrefix(values: Int32Array, count: number): void {
  if (count > 24) return void values.subarray(0, count).sort();
  for (let i = 1; i < count; i++) {
    const value = values[i];
    let place = i;
    for (; place > 0 && values[place - 1] > value; place--) values[place] = values[place - 1];
    values[place] = value;
  }
}
