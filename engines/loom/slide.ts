/** Other rankings that keep every constraint: a node moves by one rank, and pushes what is in its way. */

import type { Constraint, Variable } from "../layered/rank/constraints.ts";
import { EDGE_LENGTH, type Ranks, ranksAt } from "./rank.ts";

/** The variables that must move for a node to go one rank down (1) or up (-1). */
export function pushedBy(
  { variableOf, levels }: Pick<Ranks, "variableOf" | "levels">,
  node: number,
  step: 1 | -1,
): Set<Variable> {
  const pushed = new Set([variableOf[node]]);
  const isTight = ({ tail, head, length }: Constraint): boolean =>
    levels[head.index] - levels[tail.index] === length;
  for (const { incoming, outgoing } of pushed) {
    for (const constraint of step > 0 ? outgoing : incoming) {
      if (isTight(constraint)) pushed.add(step > 0 ? constraint.head : constraint.tail);
    }
    // An edge with `minlen=0` that is flat was meant to be.
    for (const constraint of step > 0 ? incoming : outgoing) {
      const { tail, head, length, weight } = constraint;
      if (length === 0 && weight > 0 && isTight(constraint)) pushed.add(step > 0 ? tail : head);
    }
  }
  return pushed;
}

/** How much longer the edges become in all, by their weights, if the variables move. */
export function lengthening(pushed: ReadonlySet<Variable>, step: 1 | -1): number {
  let total = 0;
  for (const { incoming, outgoing } of pushed) {
    for (const { tail, weight } of incoming) if (!pushed.has(tail)) total += step * weight;
    for (const { head, weight } of outgoing) if (!pushed.has(head)) total -= step * weight;
  }
  return total / EDGE_LENGTH;
}

export function moved(ranks: Ranks, pushed: ReadonlySet<Variable>, step: 1 | -1): Ranks {
  const levels = ranks.levels.slice();
  for (const { index } of pushed) levels[index] += step;
  return ranksAt(ranks.graph, ranks.variableOf, levels);
}
