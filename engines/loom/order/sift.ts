/**
 * Sifting: one unit is tried at every place in its cluster, and stays at the best. Matuszewski,
 * Schönfeld and Molitor, "Using Sifting for k-Layer Straightline Crossing Minimization" (1999).
 */

import type { Meter } from "../../../core/model/meter.ts";
import type { Blocks } from "./blocks.ts";
import { costOfSwap, effortOfSwap } from "./cost.ts";
import type { Precedence } from "./precedence.ts";
import type { Candidate, Task } from "./task.ts";

/** What decides between places, beside their cost. */
export interface Preference {
  /** Drawn anew for each place, and added to its cost. */
  noise(): number;
  /** Whether, of places that cost the same, the one nearest to the written order wins. */
  readonly followsWriting: boolean;
}

/** So small that no amount of disorder outweighs one crossing. */
const DISORDER = 1e-7;

export class Sifter {
  readonly sequence: Int32Array;
  /** Counted on from what the constructor was given. */
  cost: number;
  readonly #blocks: Blocks;
  readonly #precedence: Precedence;
  readonly #meter: Meter;
  /** By block: its index in the sequence, or a fraction between two while it is being tried. */
  readonly #position: Float64Array;
  /** The best place so far for the unit that is being sifted. */
  #best = { index: 0, score: 0, change: 0 };

  constructor({ blocks, precedence, meter }: Task, { sequence, cost }: Candidate) {
    this.sequence = sequence.slice();
    this.cost = cost;
    this.#blocks = blocks;
    this.#precedence = precedence;
    this.#meter = meter;
    this.#position = new Float64Array(blocks.count);
    this.#renumber(0, blocks.count);
  }

  /** Returns whether the unit moved. */
  sift(unit: number, preference: Preference): boolean {
    const start = this.#position[unit];
    const end = this.#position[this.#blocks.side[unit] < 0 ? unit + 1 : unit] + 1;
    const best = this.#best;
    best.index = start;
    best.score = preference.noise();
    best.change = 0;
    this.#scan(start, end, 1, preference);
    this.#scan(start, end, -1, preference);
    if (best.index === start) return false;
    this.#move(start, end, best.index);
    this.cost += best.change;
    return true;
  }

  /** Moves a block next to another of its cluster, or to one end of it. It leaves `cost` as it is. */
  putBeside(block: number, other: number): void {
    const position = this.#position;
    const unit = this.#blocks.parent[block];
    const to = Math.max(position[unit] + 1, Math.min(position[unit + 1] - 1, position[other]));
    let sibling = this.sequence[to];
    if (this.#blocks.side[sibling] > 0) sibling--;
    while (this.#blocks.parent[sibling] !== unit) sibling = this.#blocks.parent[sibling];
    const [from, before] = [position[block], position[sibling]];
    this.#move(from, from + 1, from < before ? before - 1 : before);
  }

  restore({ sequence, cost }: Pick<Candidate, "sequence" | "cost">): void {
    this.sequence.set(sequence);
    this.cost = cost;
    this.#renumber(0, sequence.length);
  }

  /** Slides the unit from `start` to `end` towards one side of its cluster, and then puts it back. */
  #scan(start: number, end: number, step: 1 | -1, preference: Preference): void {
    const blocks = this.#blocks;
    const { top, bottom, side, written, root } = blocks;
    const { sequence } = this;
    const position = this.#position;
    const best = this.#best;
    const unit = sequence[start];
    const [first, last] = [top[unit], bottom[unit]];
    const barriers = (step > 0 ? this.#precedence.after : this.#precedence.before).get(unit);
    const leading = step > 0 ? end - 1 : start;
    const size = end - start;
    let change = 0;
    let disorder = 0;
    let steps = 10;
    let depth = 0;
    let isNewPlace = false;
    let index = leading + step;
    for (;; index += step) {
      const other = sequence[index];
      if (depth === 0) {
        const sibling = side[other] > 0 ? other - 1 : other;
        if (side[other] === step || barriers?.includes(sibling)) break;
        if (preference.followsWriting && top[other] <= last && bottom[other] >= first) {
          const isChain = (unit > root && side[unit] === 0) || (other > root && side[other] === 0);
          disorder += step * Math.sign(written[other] - written[unit]) * (isChain ? 0.01 : 1);
        }
      }
      depth -= side[other] * step;
      if (top[other] <= last && bottom[other] >= first) {
        for (let passed = 0; passed < size; passed++) {
          const block = sequence[leading - step * passed];
          change += step > 0
            ? costOfSwap(blocks, position, block, other)
            : costOfSwap(blocks, position, other, block);
          steps += effortOfSwap(blocks, block, other);
          position[block] = index + step * (size - passed) / (size + 1);
        }
        isNewPlace = true;
      }
      if (depth > 0 || !isNewPlace) continue;
      isNewPlace = false;
      const score = change + DISORDER * disorder + preference.noise();
      if (score >= best.score) continue;
      best.index = step > 0 ? index + 1 - size : index;
      best.score = score;
      best.change = change;
    }
    this.#renumber(start, end);
    this.#meter.spend(steps + Math.abs(index - leading));
  }

  /** Makes the blocks from `start` to `end` start at `to`. */
  #move(start: number, end: number, to: number): void {
    const { sequence } = this;
    const size = end - start;
    const unit = size > 1 ? sequence.slice(start, end) : [sequence[start]];
    if (to > start) sequence.copyWithin(start, end, to + size);
    else sequence.copyWithin(to + size, to, start);
    sequence.set(unit, to);
    this.#renumber(Math.min(start, to), Math.max(end, to + size));
  }

  #renumber(start: number, end: number): void {
    for (let index = start; index < end; index++) this.#position[this.sequence[index]] = index;
  }
}
