/**
 * The order of an edited graph. Neighbours keep their sides, even at the cost of crossings. Each
 * edit adds that cost to a *debt*, and once the debt is high enough all are untangled at one go.
 * So a small flaw may stay for long, a bad one does not, and most edits swap nothing.
 */

import { log } from "../../../core/math/pow.ts";
import { Annealer, CROSSING } from "../order/anneal.ts";
import { isMirrored, type Order, orderOf, taskFor } from "../order/mod.ts";
import { dependsOnRanks, findPrecedence } from "../order/precedence.ts";
import { assessed, settled } from "../order/search.ts";
import type { Candidate, Task } from "../order/task.ts";
import type { Ranks } from "../rank.ts";
import { recallOrder } from "./order.ts";
import { formerNeighbors, type Past } from "./past.ts";

/** The debt is the sum of each edit's logarithm of the crossings over a fresh order's, both plus one. */
const MOST_DEBT = 4;
/** An untangled order may cost this many times as much as a fresh one. */
const NEAR_ENOUGH = 1.2;
const ATTEMPTS = 3;

/** @param afresh Orders the same graph without regard to the past. */
export function mendOrder(
  ranks: Ranks,
  past: Past,
  afresh: () => Order,
): { order: Order; debt: number } {
  const free = taskFor(ranks);
  const { blocks, bundles, units } = free;
  const mirror = isMirrored(ranks) ? -1 : 1;
  const bound = { ...free, precedence: findPrecedence(ranks, blocks, bundles) };
  for (const [left, right] of formerNeighbors(past)) {
    if (mirror > 0) bound.precedence.require(left, right);
    else bound.precedence.require(right, left);
  }
  const { sequence, loose } = recallOrder(bound, ranks, past, mirror);
  const fitted = settled(bound, assessed(bound, ranks, sequence), loose);
  if (fitted.cost === 0) return { order: orderOf(free, fitted), debt: 0 };
  if (!past.isRewired) return { order: orderOf(free, fitted), debt: past.debt };

  const kept = improved(bound, settled(bound, fitted, units));
  const fresh = afresh();
  const excess = log((kept.cost + CROSSING) / (fresh.cost + CROSSING));
  const debt = kept.cost < fresh.cost + CROSSING ? 0 : past.debt + excess;
  if (debt < MOST_DEBT) return { order: orderOf(free, kept), debt };
  // Untangling what is there moves less than starting again does.
  let best = kept;
  for (let attempt = 0; attempt < ATTEMPTS && best.cost > fresh.cost; attempt++) {
    best = improved(free, best);
  }
  return {
    order: best.cost < NEAR_ENOUGH * fresh.cost + CROSSING ? orderOf(free, best) : fresh,
    debt: 0,
  };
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
