/**
 * Simulated annealing. Units are sifted with noise in their costs, which dies down, and nodes are
 * tried one rank up or down. Bachmaier, Brunner and Gleißner, "Grid Sifting: Leveling and Crossing
 * Reduction" (2012), also let nodes change ranks to save crossings.
 */

import type { Variable } from "../../layered/rank/constraints.ts";
import type { Ranks } from "../rank.ts";
import { lengthening, moved, pushedBy } from "../slide.ts";
import { EDGE_WEIGHT } from "./blocks.ts";
import { costOf } from "./cost.ts";
import { Sifter } from "./sift.ts";
import { type Candidate, isBetter, type Task } from "./task.ts";

export const CROSSING = EDGE_WEIGHT * EDGE_WEIGHT;
const ROUNDS = 16;
/** The greatest noise at the start and at the end. */
const FIRST_HEAT = 4.4 * CROSSING;
const LAST_HEAT = 0.4 * CROSSING;
/** The share of the heat by which a change of ranks may make things worse. */
const TOLERANCE = 0.2;
/** What it costs for one edge to be a rank longer, and how many such one slide may add. */
const LENGTH_TOLL = 0.15 * CROSSING;
const MOST_LENGTHENING = 4;
const SLIDES_PER_NODE = 0.5;

export class Annealer {
  readonly #task: Task;
  readonly #sifter: Sifter;
  /** By node index: the indices of its bundles. */
  readonly #bundlesAt: number[][];
  readonly #slidesPerRound: number;
  /** What one more rank costs: as large a share of the crossings as it is of the height. */
  readonly #rankToll: number;
  #ranks: Ranks;
  #toll = 0;
  #best: Candidate;

  constructor(task: Task, typical: Candidate, maySlide: boolean) {
    const { graph, variableOf } = this.#ranks = typical.ranks;
    this.#task = task;
    this.#best = typical;
    this.#sifter = new Sifter(task, typical);
    this.#slidesPerRound = maySlide ? SLIDES_PER_NODE * variableOf.length : 0;
    this.#rankToll = (typical.cost + CROSSING) / task.blocks.rankCount;
    this.#bundlesAt = graph.nodes.map(() => []);
    task.bundles.forEach(({ upper, lower }, index) => {
      this.#bundlesAt[upper.index].push(index);
      this.#bundlesAt[lower.index].push(index);
    });
  }

  /** Needs the blocks to have the start's ranks. Cools faster if the deadline is near. */
  anneal(start: Candidate): Candidate {
    const { blocks, units, meter, deadline, random } = this.#task;
    this.#best = start;
    this.#ranks = start.ranks;
    this.#toll = start.toll;
    this.#sifter.restore(start);
    const begun = meter.spent;
    for (let round = 0; round < ROUNDS && this.#best.cost > 0; round++) {
      const before = meter.spent;
      const progress = Math.max(round / ROUNDS, (before - begun) / (deadline - begun));
      const heat = FIRST_HEAT + progress * (LAST_HEAT - FIRST_HEAT);
      const preference = { noise: () => heat * random(), followsWriting: false };
      for (const unit of units) {
        if (meter.spent >= deadline) return this.#best;
        if (!blocks.isEmpty(unit) && this.#sifter.sift(unit, preference)) this.#keepIfBest();
      }
      // Slides get as much work as the sifting took.
      const until = 2 * meter.spent - before;
      for (let slide = 0; slide < this.#slidesPerRound && meter.spent < until; slide++) {
        const node = Math.floor(random() * this.#ranks.variableOf.length);
        this.#trySlide(node, random() < 0.5 ? 1 : -1, TOLERANCE * heat * random());
      }
    }
    return this.#best;
  }

  #keepIfBest(): void {
    const { sequence, cost } = this.#sifter;
    const toll = this.#toll;
    if (!isBetter({ cost, toll }, this.#best)) return;
    this.#best = { ranks: this.#ranks, sequence: sequence.slice(), cost, toll };
    this.#task.meter.spend(sequence.length >> 3);
  }

  /** Moves a node by a rank, sifts what that affects, and goes back unless the result is good enough. */
  #trySlide(node: number, step: 1 | -1, tolerance: number): void {
    const { blocks, meter, random } = this.#task;
    const [sifter, ranks] = [this.#sifter, this.#ranks];
    const pushed = pushedBy(ranks, node, step);
    const longer = lengthening(pushed, step);
    meter.spend(30 * pushed.size);
    const isLeaf = this.#bundlesAt[node].length < 2;
    if (longer > (isLeaf ? 0 : MOST_LENGTHENING) || 2 * pushed.size > ranks.variableOf.length) {
      return;
    }

    const next = moved(ranks, pushed, step);
    const taller = next.spans[0].last - ranks.spans[0].last;
    const toll = this.#toll + LENGTH_TOLL * longer + this.#rankToll * taller;
    const before = { sequence: sifter.sequence.slice(), cost: sifter.cost };
    const touched = this.#adopt(next, pushed);
    const preference = { noise: random, followsWriting: false };
    for (const block of [...touched, ...touched]) sifter.sift(block, preference);
    if (sifter.cost + toll < before.cost + this.#toll + tolerance) {
      this.#ranks = next;
      this.#toll = toll;
      this.#keepIfBest();
    } else {
      blocks.setRanks(ranks);
      sifter.restore(before);
    }
  }

  /** Gives the blocks other ranks. Returns the nodes that moved, each after the blocks of its edges. */
  #adopt(ranks: Ranks, pushed: ReadonlySet<Variable>): number[] {
    const { blocks, meter } = this.#task;
    const oldBottom = blocks.bottom.slice();
    blocks.setRanks(ranks);
    meter.spend(30 * blocks.count);
    const touched: number[] = [];
    ranks.variableOf.forEach((variable, node) => {
      if (!pushed.has(variable)) return;
      for (const bundle of this.#bundlesAt[node]) {
        const { first, end } = blocks.chainOf(bundle);
        for (let block = first; block < end; block++) {
          if (blocks.isEmpty(block)) continue;
          // An empty block may be anywhere in the sequence.
          if (oldBottom[block] < 0) this.#sifter.putBeside(block, node);
          touched.push(block);
        }
      }
      touched.push(node);
    });
    this.#sifter.cost = costOf(blocks, this.#sifter.sequence, meter);
    return touched;
  }
}
