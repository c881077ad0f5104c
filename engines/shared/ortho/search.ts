/** Dijkstra's algorithm over the borders between a maze's cells. Matches Graphviz's `shortPath`. */

import type { Meter } from "../../../core/model/meter.ts";
import { BEND, Heading, type Maze, type Step } from "./maze.ts";

const UNSEEN = 0x7fffffff;
/** Distances are capped here, since a sum that overflowed would break the heap's order. */
const FARTHEST = UNSEEN - 1;
const NONE = -1;

/**
 * Many routes cost the same, and the binary heap chooses among them. So it must see the same
 * insertions, in the same order, as Graphviz's: the search cannot be guided towards its goal.
 */
export class RouteSearch {
  readonly #maze: Maze;
  readonly #meter: Meter;
  /** By border: the cost so far, in whole numbers, the move beyond it, and the border before it. */
  readonly #distances: Int32Array;
  readonly #moves: Int32Array;
  readonly #parents: Int32Array;
  /** The heap, from slot 1. Slot 0 has key 0, a sentinel that stops sifting up. */
  readonly #keys: Int32Array;
  readonly #queued: Int32Array;
  readonly #slots: Int32Array;
  #size = 0;

  constructor(maze: Maze, meter: Meter) {
    this.#maze = maze;
    this.#meter = meter;
    const byBorder = (): Int32Array => new Int32Array(maze.borderCount + 2);
    this.#distances = byBorder();
    this.#moves = byBorder();
    this.#parents = byBorder();
    this.#keys = byBorder();
    this.#queued = byBorder();
    this.#slots = byBorder();
  }

  /** The cheapest way between two obstacles, if there is one. A loop runs from top to bottom. */
  route(tail: number, head: number): Step[] | undefined {
    const { borders, exits, borderCount } = this.#maze;
    const isLoop = tail === head;
    this.#meter.spend(borderCount);
    this.#distances.fill(UNSEEN);
    this.#size = 0;
    for (const move of exits[head]) {
      if (!isLoop || (move & 3) === Heading.south) this.#reach(borders[move ^ 1], 0, move, NONE);
    }
    const arrival = this.#search(~tail, isLoop);
    return arrival === NONE ? undefined : this.#trace(arrival);
  }

  /**
   * Only the cell ahead of a border is explored. The other borders of the cell behind it were
   * reached along with it, and a detour within one cell never pays.
   */
  #search(goal: number, fromAboveOnly: boolean): number {
    const { borders, neighbors, costs } = this.#maze;
    const distances = this.#distances;
    while (this.#size > 0) {
      const border = this.#takeNearest();
      const cell = this.#moves[border] >> 2;
      const heading = this.#moves[border] & 3;
      if (cell === goal && (!fromAboveOnly || heading === Heading.south)) return border;
      if (cell < 0) continue;

      const bent = Math.min(distances[border] + costs[3 * cell + BEND], FARTHEST) | 0;
      const straight = Math.min(distances[border] + costs[3 * cell + (heading >> 1)], FARTHEST) | 0;
      // Both turns, then straight on.
      for (let choice = 0; choice < 3; choice++) {
        const onward = choice < 2 ? (~heading & 2) + choice : heading;
        const distance = choice < 2 ? bent : straight;
        const next = borders[4 * cell + onward];
        if (next === NONE || distance >= distances[next]) continue;
        this.#reach(next, distance, 4 * neighbors[4 * cell + onward] + onward, border);
      }
    }
    return NONE;
  }

  /** The search ran from head to tail, so going back along it reverses every heading. */
  #trace(arrival: number): Step[] {
    const moves = this.#moves;
    const steps: Step[] = [];
    for (let border = arrival; this.#parents[border] !== NONE; border = this.#parents[border]) {
      const before = moves[this.#parents[border]];
      steps.push({ cell: before >> 2, entering: moves[border] & 3 ^ 1, leaving: before & 3 ^ 1 });
    }
    return steps;
  }

  #reach(border: number, distance: number, move: number, parent: number): void {
    let slot = this.#distances[border] === UNSEEN ? ++this.#size : this.#slots[border];
    this.#distances[border] = distance;
    this.#moves[border] = move;
    this.#parents[border] = parent;
    for (; this.#keys[slot >> 1] > distance; slot >>= 1) {
      this.#put(slot, this.#queued[slot >> 1], this.#keys[slot >> 1]);
    }
    this.#put(slot, border, distance);
  }

  #takeNearest(): number {
    const keys = this.#keys;
    const queued = this.#queued;
    const nearest = queued[1];
    const last = queued[this.#size];
    const key = keys[this.#size];
    // A sentinel, so that sifting down can always compare two children.
    keys[this.#size] = UNSEEN;
    const size = --this.#size;
    let slot = 1;
    for (let child = 2; child <= size; child = 2 * slot) {
      // The sign bit picks the right child if it is nearer, without a branch to mispredict.
      child += (keys[child + 1] - keys[child]) >>> 31;
      if (key <= keys[child]) break;
      this.#put(slot, queued[child], keys[child]);
      slot = child;
    }
    this.#put(slot, last, key);
    return nearest;
  }

  #put(slot: number, border: number, key: number): void {
    this.#keys[slot] = key;
    this.#queued[slot] = border;
    this.#slots[border] = slot;
  }
}
