/**
 * Finds ways out of an area along a fine lattice of upright and level lines. Whatever is in the way
 * charges a toll, so there is always a way, and the cheapest avoids as much as it can.
 */

import { type Box, contains, padded, type Point } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { PriorityQueue } from "../../shared/structures/priority_queue.ts";

/** In turn, so that the two beside a heading are at right angles to it. */
export const HEADINGS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** A way may begin at `point`, which must be on a line that runs with the heading. */
export interface Start {
  readonly point: Point;
  readonly heading: number;
  readonly cost: number;
}

/** What a way should keep from all that is solid. */
export const CLEARANCE = 4;
/** The distance between lines, unless the lattice would then have too many points. */
const STEP = 6;
const MOST_POINTS = 2e6;
/** How far a way should run straight on from where it starts, which is room for an arrowhead. */
const STRAIGHT = 16;
/** Costs are lengths: of a bend, of one that is too early, and of each point off the exit. */
const BEND = 45;
const EARLY_BEND = 400;
const MISS = 0.3;
/** Overrating what is left to go, by this much for each point of the lattice, shortens the search. */
const HASTE = 1e-5;

export class Lattice {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly #step: number;
  /** Row by row, from the bottom: what each point of length costs there, beyond the length itself. */
  readonly #tolls: Int32Array;
  readonly #meter: Meter;

  /** @param through Points that must be on the lattice. */
  constructor({ left, bottom, right, top }: Box, through: readonly Point[], meter: Meter) {
    this.#step = Math.max(STEP, Math.sqrt((right - left) * (top - bottom) / MOST_POINTS));
    this.xs = linesThrough([left, right, ...through.map(({ x }) => x)], this.#step);
    this.ys = linesThrough([bottom, top, ...through.map(({ y }) => y)], this.#step);
    this.#meter = meter;
    meter.spend(this.xs.length * this.ys.length);
    this.#tolls = new Int32Array(this.xs.length * this.ys.length);
  }

  /** The toll applies within `reach` of the area. A negative one lifts what was charged before. */
  charge(area: Box, reach: number, toll: number, combine = sum): void {
    const { left, bottom, right, top } = this.#around(area, reach);
    const [first, end] = [firstFrom(this.xs, left), firstFrom(this.xs, right)];
    for (let row = firstFrom(this.ys, bottom); this.ys[row] < top; row++) {
      const tolls = this.#tolls.subarray(row * this.xs.length);
      for (let at = first; at < end; at++) tolls[at] = combine(tolls[at], toll);
      this.#meter.spend(5 + end - first);
    }
  }

  /**
   * The corners of the cheapest way to the rim, by A*. A state is a point and a heading.
   *
   * @param body What the way starts in. It pays no toll as far as that reaches.
   * @param side The heading that leads to the right side of the rim.
   * @param exit Where along that side the way would rather end.
   */
  wayOut(starts: readonly Start[], body: Box, side: number, exit: number): Point[] {
    const goal = HEADINGS[side];
    const rim = this.#pointAt(goal.x + goal.y > 0 ? 4 * this.#tolls.length - 1 : 0);
    const haste = 1 + HASTE * this.#tolls.length;
    const steps = new Map<number, { cost: number; from: number | Start; isDone?: true }>();
    const queue = new PriorityQueue();
    const remainder = ({ x, y }: Point): number => goal.x * (rim.x - x) + goal.y * (rim.y - y);
    const reach = (state: number, cost: number, from: number | Start): void => {
      const known = steps.get(state);
      if (known && (known.isDone || known.cost <= cost)) return;
      const point = this.#pointAt(state);
      const miss = MISS * Math.abs((goal.x === 0 ? point.x : point.y) - exit);
      steps.set(state, { cost, from });
      queue.push(state, cost + haste * remainder(point) + miss + (state % 4 === side ? 0 : BEND));
    };
    for (const start of starts) {
      for (const [state, cost] of this.#leave(start, body)) reach(state, cost, start);
    }

    let state = queue.pop();
    for (; state % 4 !== side || remainder(this.#pointAt(state)) > 0; state = queue.pop()) {
      const step = steps.get(state)!;
      if (step.isDone) continue;
      step.isDone = true;
      this.#meter.spend(100);
      for (const turn of [0, 1, 3]) {
        const next = this.#next(state - state % 4 + (state + turn) % 4);
        if (next >= 0) reach(next, step.cost + this.#costOf(state, next) + (turn && BEND), state);
      }
    }

    const corners = [this.#pointAt(state)];
    let { from } = steps.get(state)!;
    for (; typeof from === "number"; state = from, from = steps.get(from)!.from) {
      if (from % 4 !== state % 4) corners.push(this.#pointAt(from));
    }
    return [from.point, ...corners.reverse()];
  }

  /** The first states at which a way may bend, and the cost of getting to each. */
  *#leave({ point, heading, cost }: Start, body: Box): Generator<[state: number, cost: number]> {
    const free = this.#around(body, CLEARANCE);
    const near = this.#around(body, STRAIGHT);
    const [column, row] = [firstFrom(this.xs, point.x), firstFrom(this.ys, point.y)];
    let state = 4 * (row * this.xs.length + column) + heading;
    while (contains(near, this.#pointAt(state)) && this.#next(state) >= 0) {
      if (!contains(free, this.#pointAt(state))) yield [state, cost + EARLY_BEND];
      const next = this.#next(state);
      this.#meter.spend(50);
      cost += this.#costOf(state, next, contains(free, this.#pointAt(next)));
      state = next;
    }
    yield [state, cost];
  }

  /** Never so small that a step could pass over it. */
  #around(area: Box, reach: number): Box {
    return padded(area, Math.max(reach, this.#step / 2));
  }

  /** One step straight on, or -1 beyond the rim. */
  #next(state: number): number {
    const { x, y } = HEADINGS[state % 4];
    const column = (state >> 2) % this.xs.length + x;
    const next = state + 4 * (x + y * this.xs.length);
    return column >= 0 && column < this.xs.length && next < 4 * this.#tolls.length ? next : -1;
  }

  #costOf(state: number, next: number, isFree = false): number {
    const [from, to] = [this.#pointAt(state), this.#pointAt(next)];
    return Math.abs(to.x - from.x + to.y - from.y) * (isFree ? 1 : 1 + this.#tolls[next >> 2]);
  }

  #pointAt(state: number): Point {
    const { xs, ys } = this;
    return { x: xs[(state >> 2) % xs.length], y: ys[Math.floor((state >> 2) / xs.length)] };
  }
}

function sum(a: number, b: number): number {
  return a + b;
}

/** The values in order, with as many between them as it takes to leave no gap wider than `step`. */
function linesThrough(values: readonly number[], step: number): number[] {
  const [first, ...rest] = Float64Array.from(new Set(values)).sort();
  const lines = [first];
  for (const value of rest) {
    const gap = value - lines[lines.length - 1];
    const count = Math.ceil(gap / step);
    for (let left = count - 1; left >= 0; left--) lines.push(value - gap * left / count);
  }
  return lines;
}

/** The index of the first line that is not below the value. */
function firstFrom(lines: readonly number[], value: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lines[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
