/**
 * Solves Dig-CoLa's quadratic program for y. Nodes that tight constraints hold together move as a
 * block. Matches Graphviz's `constrained_majorization_new_with_gaps`.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { accumulate, centerSingle } from "../algebra/single.ts";
import type { Stress } from "../major/stress.ts";

const SWEEPS = 15;
const UNBOUNDED = 1e9;
const SETTLED = Math.fround(0.01);

const single = Math.fround;

/** A split of a block: the nodes before index `at` move to `low`, and the rest to `high`. */
interface Split {
  readonly at: number;
  readonly low: number;
  readonly high: number;
}

export class LevelSolver {
  readonly #y: Float32Array;
  readonly #target: Float32Array;
  /** The Laplacian without its diagonal, which is negated in `#degrees`. */
  readonly #weights: Float32Array[];
  readonly #degrees: Float32Array;
  /** The nodes, sorted by level and then by y. */
  readonly #order: number[];
  readonly #levelOf: Int32Array;
  readonly #gap: number;
  /** By node: its offset from its block's base, and the base that would be optimal for it alone. */
  readonly #offsets: Float32Array;
  readonly #desired: Float32Array;
  readonly #meter: Meter;

  constructor(stress: Stress, levels: readonly number[][], gap: number, meter: Meter) {
    const { size } = stress.laplacian;
    this.#y = stress.axes[1];
    this.#target = stress.targets[1];
    this.#weights = stress.laplacian.square();
    this.#degrees = Float32Array.from(this.#weights, (row, node) => -row[node]);
    this.#weights.forEach((row, node) => row[node] = 0);
    this.#order = levels.flat();
    this.#levelOf = new Int32Array(size);
    levels.forEach((nodes, level) => nodes.forEach((node) => this.#levelOf[node] = level));
    this.#gap = gap;
    this.#offsets = new Float32Array(size);
    this.#desired = new Float32Array(size);
    this.#meter = meter;
  }

  relax(): void {
    this.#makeFeasible();
    for (let sweep = 0, moved = true; sweep < SWEEPS && moved; sweep++) {
      moved = this.#sweep();
      centerSingle(this.#y);
    }
  }

  #makeFeasible(): void {
    const y = this.#y;
    const order = this.#order.sort((a, b) => this.#levelOf[a] - this.#levelOf[b] || y[a] - y[b]);
    let floor = -UNBOUNDED;
    order.forEach((node, rank) => {
      if (this.#startsLevel(rank)) floor = single(y[order[rank - 1]] + this.#gap);
      if (y[node] < floor) y[node] = floor;
    });
  }

  /**
   * From the bottom up, splits each block at the index that gives the most movement. Returns
   * whether any node moved by `SETTLED` or more.
   */
  #sweep(): boolean {
    const y = this.#y;
    const order = this.#order;
    let moved = false;
    let floor = -UNBOUNDED;
    for (let first = 0, end = 0; first < order.length; first = end) {
      const base = y[order[first]];
      const block = this.#blockFrom(first);
      end = first + block.length;
      const top = block[block.length - 1];
      const gap = this.#startsLevel(end) ? this.#gap : 0;
      const split = this.#bestSplit(block, base);
      if (split) {
        const ceiling = end < order.length
          ? single(single(y[order[end]] - gap) - this.#offsets[top])
          : UNBOUNDED;
        const { at, low, high } = inOrder(
          { ...split, low: Math.max(split.low, floor), high: Math.min(split.high, ceiling) },
          base,
        );
        block.forEach((node, index) => {
          y[node] = (index < at ? low : high) + this.#offsets[node];
          order[first + index] = node;
        });
        moved ||= Math.max(gapBetween(low, base), gapBetween(high, base)) >= SETTLED;
      }
      floor = single(y[top] + gap);
    }
    return moved;
  }

  #startsLevel(rank: number): boolean {
    const order = this.#order;
    return rank > 0 && rank < order.length &&
      this.#levelOf[order[rank]] > this.#levelOf[order[rank - 1]];
  }

  /** The block that starts at a rank, sorted by level and then by direction of movement. */
  #blockFrom(first: number): number[] {
    const y = this.#y;
    const levelOf = this.#levelOf;
    const base = y[this.#order[first]];
    const block: number[] = [];
    for (let rank = first, expected = base; rank < y.length; rank++) {
      const node = this.#order[rank];
      // By mistake, Graphviz indexes levels by rank rather than by node here, which misplaces gaps.
      if (rank > first && levelOf[rank] > levelOf[rank - 1]) {
        expected = single(expected + this.#gap);
      }
      if (rank > first && gapBetween(y[node], expected) > 1e-9) break;
      this.#meter.spend(y.length);
      this.#offsets[node] = y[node] - base;
      const pull = accumulate(-this.#target[node], this.#weights[node], y);
      this.#desired[node] = single(pull / this.#degrees[node]) - this.#offsets[node];
      block.push(node);
    }
    const direction = (node: number): number => Math.sign(this.#desired[node] - base);
    return block.sort((a, b) => levelOf[a] - levelOf[b] || direction(a) - direction(b));
  }

  #bestSplit(block: readonly number[], base: number): Split | undefined {
    const lows = this.#jointDesired(block, base, false);
    const highs = this.#jointDesired(block, base, true);
    let best: Split | undefined;
    let most = 0;
    highs.forEach((high, at) => {
      const split = { at, low: at > 0 ? lows[at - 1] : high, high };
      const allowed = inOrder(split, base);
      const travel = (block.length - at) * gapBetween(allowed.high, base) +
        at * gapBetween(allowed.low, base);
      if (!(travel > most)) return;
      most = travel;
      best = split;
    });
    return best;
  }

  /**
   * By index in the block: the optimal base for that node together with all before it, or with all
   * after it.
   */
  #jointDesired(block: readonly number[], base: number, fromTop: boolean): number[] {
    const desired = block.slice();
    let position = 0;
    let weight = 0;
    for (let count = 0; count < block.length; count++) {
      const index = fromTop ? block.length - 1 - count : count;
      const node = block[index];
      const degree = this.#degrees[node];
      let coupling = 0;
      for (let k = 0, from = fromTop ? index + 1 : 0; k < count; k++) {
        coupling = single(coupling - 2 * this.#weights[node][block[from + k]]);
      }
      const moment = single(single(weight * position) + single(degree * this.#desired[node]));
      position = single(
        single(moment + single(coupling * base)) / single(single(weight + degree) + coupling),
      );
      weight = single(weight + single(coupling + degree));
      // Moving all nodes together does not change the stress, so they stay.
      desired[index] = count === this.#y.length - 1 ? base : position;
    }
    return desired;
  }
}

/** Keeps the lower part of a block from passing the upper. */
function inOrder(split: Split, base: number): Split {
  const { at, low, high } = split;
  if (!(high < low)) return split;
  const meeting = high < base ? Math.min(low, base) : high;
  return { at, low: meeting, high: meeting };
}

function gapBetween(a: number, b: number): number {
  return Math.abs(single(a - b));
}
