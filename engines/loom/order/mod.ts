/** An order with few crossings, and otherwise the one in which the graph was written. */

import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Ranks } from "../rank.ts";
import { Blocks, type Content } from "./blocks.ts";
import { type Bundle, bundleEdges, upright } from "./bundles.ts";
import { dependsOnRanks, findPrecedence } from "./precedence.ts";
import { search } from "./search.ts";
import type { Candidate, Task } from "./task.ts";

export interface Order {
  /** Those that were given, with some nodes moved if that saves crossings. */
  readonly ranks: Ranks;
  /** Its crossings, by their weights. */
  readonly cost: number;
  readonly bundles: readonly Bundle[];
  /** From left to right. Each rank has those of them that reach it. */
  readonly sequence: readonly {
    readonly content: Content;
    readonly top: number;
    readonly bottom: number;
  }[];
}

/** The steps of work that the search may take. They are counted, so every machine finds the same. */
const WORK = { least: 5e6, perBlock: 1e4, most: 8e7 };

/** @param maySlide Whether nodes may change their ranks. */
export function orderBlocks(given: Ranks, maySlide: boolean): Order {
  const task = taskFor(given);
  return orderOf(task, search(task, given, maySlide && !dependsOnRanks(given.graph)));
}

export function taskFor(given: Ranks): Task {
  const { meter } = given.graph.problem.sizing.context;
  const bundles = bundleEdges(given);
  const blocks = new Blocks(given, bundles, isMirrored(given));
  return {
    blocks,
    bundles,
    precedence: findPrecedence(given, blocks, bundles),
    units: [...blocks.side.keys()].filter((block) =>
      blocks.side[block] <= 0 && block !== blocks.root
    ),
    meter,
    begun: meter.spent,
    deadline: meter.spent + Math.min(WORK.least + WORK.perBlock * blocks.count, WORK.most),
    random: seededRandom(),
  };
}

/** In a turned picture, what comes first belongs on top, which is the right of the rank frame. */
export function isMirrored({ graph }: Ranks): boolean {
  return isSideways(graph.problem.sizing.rankDirection);
}

export function orderOf({ blocks, bundles }: Task, { ranks, sequence, cost }: Candidate): Order {
  blocks.setRanks(ranks);
  const { contents, top, bottom, side } = blocks;
  const used = [...sequence].filter((block) => !blocks.isEmpty(block));
  return {
    ranks,
    cost,
    bundles: bundles.map((bundle) => upright(bundle, ranks.rank)),
    sequence: (isMirrored(ranks) ? used.map((block) => block - side[block]).reverse() : used)
      .map((block) => ({ content: contents[block], top: top[block], bottom: bottom[block] })),
  };
}

/** A linear congruential generator, since sifting draws a number for every place that it tries. */
function seededRandom(): () => number {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 8) / 0x1000000;
  };
}
