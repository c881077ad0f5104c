/**
 * The order of an edited graph. Neighbours keep their sides, even at the cost of crossings. Each
 * edit adds that cost to a *debt*, and once the debt is high enough all are untangled at one go.
 * So a small flaw may stay for long, a bad one does not, and most edits swap nothing.
 */

import { log } from "../../../core/math/pow.ts";
import { Annealer, CROSSING } from "../order/anneal.ts";
import { dependsOnRanks, findPrecedence } from "../order/precedence.ts";
import { assessed, settled } from "../order/search.ts";
import type { Candidate, Task } from "../order/task.ts";
import type { Ranks } from "../rank.ts";
import { recallOrder } from "./order.ts";
import { formerNeighbors, type Past } from "./past.ts";

/** The debt is the sum of each edit's logarithm of the crossings over the fewest, both plus one. */
const MOST_DEBT = 2.5;
const ATTEMPTS = 3;

/** @param mirror -1 if the sequence is read from right to left. */
export function mendOrder(
  free: Task,
  ranks: Ranks,
  past: Past,
  mirror: 1 | -1,
): Candidate & { readonly debt: number } {
  const { blocks, bundles, units } = free;
  const bound = { ...free, precedence: findPrecedence(ranks, blocks, bundles) };
  for (const [left, right] of formerNeighbors(past)) {
    if (mirror > 0) bound.precedence.require(left, right);
    else bound.precedence.require(right, left);
  }
  const { sequence, loose } = recallOrder(bound, ranks, past, mirror);
  const fitted = settled(bound, assessed(bound, ranks, sequence), loose);
  if (!past.isRewired) return { ...fitted, debt: fitted.cost > 0 ? past.debt : 0 };

  const kept = improved(bound, settled(bound, fitted, units));
  let best = kept;
  for (let attempt = 0; attempt < ATTEMPTS && best.cost > 0; attempt++) best = improved(free, best);
  const debt = past.debt + log((kept.cost + CROSSING) / (best.cost + CROSSING));
  return best !== kept && debt < MOST_DEBT ? { ...kept, debt } : { ...best, debt: 0 };
}

/** The start itself, unless annealing saves a whole crossing. */
function improved(task: Task, start: Candidate): Candidate {
  const { blocks, units, meter, begun, deadline } = task;
  const allowance = (deadline - begun) / (ATTEMPTS + 1);
  const own = { ...task, begun: meter.spent, deadline: meter.spent + allowance };
  blocks.setRanks(start.ranks);
  const found = new Annealer(own, start, !dependsOnRanks(start.ranks.graph)).anneal(start);
  if (found.cost + found.toll > start.cost + start.toll - CROSSING) return start;
  blocks.setRanks(found.ranks);
  return settled(own, found, units);
}
