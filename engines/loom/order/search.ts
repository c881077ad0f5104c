/** The search for an order: the written one, then sweeps, then annealing from several starts. */

import type { Ranks } from "../rank.ts";
import { Annealer } from "./anneal.ts";
import { EDGE_WEIGHT } from "./blocks.ts";
import { costOf } from "./cost.ts";
import { depthFirstKeys, sortedBy } from "./sequence.ts";
import { type Preference, Sifter } from "./sift.ts";
import { sweep } from "./sweep.ts";
import { type Candidate, isBetter, type Task } from "./task.ts";

const STARTS = 6;
/** The most sweeps in all, and the most in a row that gain nothing. */
const SWEEPS = 12;
const PATIENCE = 3;
const SETTLING_ROUNDS = 6;

const AS_WRITTEN: Preference = { noise: () => 0, followsWriting: true };

/**
 * Returns the written order of the nodes, unless it finds one that costs less.
 *
 * @param maySlide Whether nodes may change their ranks.
 */
export function search(task: Task, ranks: Ranks, maySlide: boolean): Candidate {
  const { blocks, units, meter, random } = task;
  const from = (key: ArrayLike<number>): Candidate =>
    assessed(task, ranks, sortedBy(blocks, task.precedence, key));
  const chains = units.filter((unit) => blocks.contents[unit].kind === "chain");
  const literal = from(blocks.written);
  const written = literal.cost === 0 ? literal : settled(task, literal, chains);
  if (written.cost === 0) return written;

  const starts = [swept(task, written), swept(task, from(depthFirstKeys(blocks, 0)))];
  const first = settled(task, isBetter(starts[1], starts[0]) ? starts[1] : starts[0], units);
  const annealer = new Annealer(task, first, maySlide);
  let best = first;
  for (let start = 0; start < STARTS && meter.spent < task.deadline; start++) {
    if (costOf(blocks, best.sequence, meter, EDGE_WEIGHT) === 0) break;
    meter.report("ordering", start / STARTS);
    blocks.setRanks(ranks);
    const node = Math.floor(random() * blocks.root);
    const found = annealer.anneal(
      start === 0 ? first : swept(task, from(depthFirstKeys(blocks, node))),
    );
    if (isBetter(found, best)) best = found;
    blocks.setRanks(best.ranks);
  }
  if (!isBetter(best, written)) return written;
  return best === first ? best : settled(task, best, units);
}

export function assessed({ blocks, meter }: Task, ranks: Ranks, sequence: Int32Array): Candidate {
  return { ranks, sequence, cost: costOf(blocks, sequence, meter), toll: 0 };
}

/** The best of some sweeps, down and up in turn. */
function swept(task: Task, start: Candidate): Candidate {
  const { blocks, precedence, meter } = task;
  let best = start;
  let { sequence } = start;
  for (let pass = 0, lastGain = -1; pass < SWEEPS && pass <= lastGain + PATIENCE; pass++) {
    if (best.cost === 0 || (pass >= 2 && meter.spent >= task.deadline)) break;
    sequence = sweep(blocks, precedence, sequence, pass % 2 === 0 ? "down" : "up", meter);
    const next = assessed(task, start.ranks, sequence);
    if (isBetter(next, best)) [best, lastGain] = [next, pass];
  }
  return best;
}

/** Sifts the units until none moves. Where it costs nothing, they move towards the written order. */
export function settled(task: Task, start: Candidate, units: readonly number[]): Candidate {
  const { blocks, meter, deadline } = task;
  const sifter = new Sifter(task, start);
  // On a large graph, no one settling may use up the work, and the last comes after the deadline.
  const limit = meter.spent + (deadline - task.begun) / (units === task.units ? 4 : 16);
  for (let round = 0, hasMoved = true; hasMoved && round < SETTLING_ROUNDS; round++) {
    hasMoved = false;
    for (const unit of units) {
      if (!blocks.isEmpty(unit) && meter.spent < limit && sifter.sift(unit, AS_WRITTEN)) {
        hasMoved = true;
      }
    }
  }
  return { ...start, sequence: sifter.sequence, cost: sifter.cost };
}
