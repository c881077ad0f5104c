/** An order with few crossings, and otherwise the one in which the graph was written. */

import { Drand48 } from "../../../core/math/random/drand48.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Meter } from "../../../core/model/meter.ts";
import type { Ranks } from "../rank.ts";
import { Blocks, type Content, EDGE_WEIGHT } from "./blocks.ts";
import { type Bundle, bundleEdges } from "./bundles.ts";
import { costOf } from "./cost.ts";
import { findPrecedence, type Precedence } from "./precedence.ts";
import { sortedBy } from "./sequence.ts";
import { type Preference, Sifter } from "./sift.ts";
import { sweep } from "./sweep.ts";

export interface Order {
  readonly ranks: Ranks;
  readonly bundles: readonly Bundle[];
  /** From left to right. Each rank has those of them that reach it. */
  readonly sequence: readonly Content[];
  readonly cost: number;
}

export const TUNE = { rounds: 30, heat: 2, starts: 3, budget: 3e6, perBlock: 4000, sweeps: 4 };

const CROSSING = EDGE_WEIGHT * EDGE_WEIGHT;
const AS_WRITTEN: Preference = { noise: () => 0, followsWriting: true };

interface Candidate {
  readonly sequence: Int32Array;
  readonly cost: number;
}

export function orderBlocks(ranks: Ranks): Order {
  const { meter } = ranks.graph.problem.sizing.context;
  const bundles = bundleEdges(ranks);
  // In a turned picture, what comes first belongs on top, which is the right of the rank frame.
  const isMirrored = isSideways(ranks.graph.problem.sizing.rankDirection);
  const blocks = new Blocks(ranks, bundles, isMirrored);
  const search = new Search(blocks, findPrecedence(ranks, blocks, bundles), meter);
  const { sequence, cost } = search.run();
  const blocksInOrder = isMirrored
    ? sequence.map((block) => block - blocks.side[block]).reverse()
    : sequence;
  return {
    ranks,
    bundles,
    sequence: Array.from(blocksInOrder, (block) => blocks.contents[block]),
    cost,
  };
}

class Search {
  readonly #blocks: Blocks;
  readonly #precedence: Precedence;
  readonly #meter: Meter;
  readonly #units: number[];
  readonly #random = new Drand48(1);
  readonly #limit: number;

  constructor(blocks: Blocks, precedence: Precedence, meter: Meter) {
    this.#blocks = blocks;
    this.#precedence = precedence;
    this.#meter = meter;
    this.#units = [...blocks.side.keys()].filter((b) => blocks.side[b] <= 0 && b !== blocks.root);
    this.#limit = meter.spent + TUNE.budget + TUNE.perBlock * blocks.count;
  }

  run(): Candidate {
    const blocks = this.#blocks;
    const start = this.#assess(sortedBy(blocks, this.#precedence, blocks.written));
    if (start.cost === 0) return start;
    const written = this.#settle(
      start,
      this.#units.filter((unit) => blocks.contents[unit].kind === "chain"),
    );
    if (written.cost === 0) return written;
    let best = this.#settle(this.#swept(written), this.#units);
    for (
      let attempt = 0;
      attempt < TUNE.starts && this.#hasWork && this.#hasCrossings(best);
      attempt++
    ) {
      const key = blocks.written.map(() => this.#random.next());
      const from = attempt === 0
        ? best
        : this.#swept(this.#assess(sortedBy(blocks, this.#precedence, key)));
      const next = this.#anneal(from);
      if (next.cost < best.cost) best = next;
    }
    return written.cost <= best.cost ? written : this.#settle(best, this.#units);
  }

  get #hasWork(): boolean {
    return this.#meter.spent < this.#limit;
  }

  #hasCrossings({ sequence, cost }: Candidate): boolean {
    return cost > 0 && costOf(this.#blocks, sequence, this.#meter, EDGE_WEIGHT) > 0;
  }

  #assess(sequence: Int32Array): Candidate {
    return { sequence, cost: costOf(this.#blocks, sequence, this.#meter) };
  }

  #swept(start: Candidate): Candidate {
    let best = start;
    let { sequence } = start;
    for (let pass = 0; pass < TUNE.sweeps && best.cost > 0; pass++) {
      sequence = sweep(
        this.#blocks,
        this.#precedence,
        sequence,
        pass % 2 === 0 ? "down" : "up",
        this.#meter,
      );
      const next = this.#assess(sequence);
      if (next.cost < best.cost) best = next;
    }
    return best;
  }

  #settle({ sequence, cost }: Candidate, units: readonly number[]): Candidate {
    const sifter = new Sifter(this.#blocks, this.#precedence, sequence, cost, this.#meter);
    for (let round = 0, moved = true; moved && round < 6; round++) {
      moved = false;
      for (const unit of units) moved = sifter.sift(unit, AS_WRITTEN) || moved;
      if (!this.#hasWork) break;
    }
    return sifter;
  }

  #anneal(start: Candidate): Candidate {
    const sifter = new Sifter(
      this.#blocks,
      this.#precedence,
      start.sequence,
      start.cost,
      this.#meter,
    );
    let best = start;
    let heat = 0;
    let seed = 1 + Math.floor(this.#random.next() * 1e9);
    const preference = {
      noise: () => heat * ((seed = Math.imul(seed, 1664525) + 1013904223 | 0) >>> 8) / 0x1000000,
      followsWriting: false,
    };
    for (let round = 0; round < TUNE.rounds && best.cost > 0 && this.#hasWork; round++) {
      heat = CROSSING * (0.2 + TUNE.heat * (1 - round / TUNE.rounds));
      for (const unit of this.#units) {
        sifter.sift(unit, preference);
        if (sifter.cost < best.cost) {
          best = { sequence: sifter.sequence.slice(), cost: sifter.cost };
        }
      }
    }
    return best;
  }
}
