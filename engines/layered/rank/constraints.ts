/** Rank constraints between variables, each of which stands for a set of nodes or for slack. */

import type { Meter } from "../../../core/model/meter.ts";
import { depthFirst } from "../../../core/model/traversal.ts";
import { createNetwork, type Effort, Simplex } from "../../shared/simplex/mod.ts";
import { findEdge, swapRemove } from "../../shared/structures/adjacency.ts";

export class Variable {
  readonly outgoing: Constraint[] = [];
  readonly incoming: Constraint[] = [];
  /** Position in the list that is being solved. */
  index = 0;

  /**
   * @param role The index of the node that leads its set. A `slack` variable only links others,
   * and so may rank below zero. A `helper` is no node either, but counts as one there.
   */
  constructor(readonly role: number | "slack" | "helper", public rank = 0) {}

  get isSlack(): boolean {
    return this.role === "slack";
  }
}

export interface Constraint {
  readonly tail: Variable;
  readonly head: Variable;
  length: number;
  weight: number;
  index: number;
}

export function findConstraint(tail: Variable, head: Variable): Constraint | undefined {
  return findEdge(tail, tail.outgoing, head, head.incoming);
}

export function addConstraint(
  tail: Variable,
  head: Variable,
  length: number,
  weight: number,
): void {
  const constraint = { tail, head, length, weight, index: 0 };
  tail.outgoing.push(constraint);
  head.incoming.push(constraint);
}

/** Adds a constraint, or strengthens the one that the two already have. */
export function constrain(tail: Variable, head: Variable, length: number, weight: number): void {
  const known = findConstraint(tail, head);
  if (!known) return addConstraint(tail, head, length, weight);
  known.length = Math.max(known.length, length);
  known.weight += weight;
}

/** Opposite constraints merge into whichever came first. */
export function constrainEitherWay(
  from: Variable,
  to: Variable,
  length: number,
  weight: number,
): void {
  if (findConstraint(to, from)) constrain(to, from, length, weight);
  else constrain(from, to, length, weight);
}

export function reverse(constraint: Constraint): void {
  const { tail, head, length, weight } = constraint;
  swapRemove(tail.outgoing, constraint);
  swapRemove(head.incoming, constraint);
  constrain(head, tail, length, weight);
}

/**
 * Reverses the back edges of a depth-first search.
 *
 * @param afterReversal Runs on a variable whose outgoing list has just lost an edge.
 */
export function breakCycles(
  variables: readonly Variable[],
  meter: Meter,
  afterReversal?: (tail: Variable) => void,
): void {
  const visited = new Set<Variable>();
  const visit = (variable: Variable): Variable | undefined => {
    if (visited.has(variable)) return undefined;
    visited.add(variable);
    meter.spend(50);
    return variable;
  };
  for (const start of variables) {
    if (!visit(start)) continue;
    depthFirst(start, ({ outgoing }) => outgoing, (constraint, isOnPath) => {
      if (!isOnPath(constraint.head)) return visit(constraint.head);
      reverse(constraint);
      afterReversal?.(constraint.tail);
      return "removed";
    });
  }
}

/** Where a variable goes when moving it costs nothing: `TBbalance`, or the emptiest rank. */
export type Balance = "min" | "max" | "spread" | "none";

/**
 * Ranks a connected set of variables, from zero unless no pivots are allowed. Returns the solver,
 * if there was anything to solve.
 */
export function solve(
  variables: readonly Variable[],
  effort: Effort,
  balance: Balance,
): Simplex | undefined {
  const solver = variables.length > 1 ? optimize(variables, effort) : undefined;
  if (effort.pivots <= 0) return solver;
  let least = Infinity;
  for (const { rank, isSlack } of variables) if (!isSlack) least = Math.min(least, rank);
  for (const variable of variables) variable.rank -= least;
  if (balance !== "none") rebalance(variables, balance);
  return solver;
}

function optimize(variables: readonly Variable[], effort: Effort): Simplex {
  variables.forEach((variable, index) => variable.index = index);
  const constraints = variables.flatMap(({ outgoing }) => outgoing);
  constraints.forEach((constraint, index) => constraint.index = index);
  effort.meter?.check();
  const network = createNetwork(variables.length, {
    tail: constraints.map(({ tail }) => tail.index),
    head: constraints.map(({ head }) => head.index),
    length: constraints.map(({ length }) => length),
    weight: new Float64Array(constraints.map(({ weight }) => weight)),
  }, variables.flatMap(({ incoming }) => incoming).map(({ index }) => index));

  effort.meter?.check();
  const rank = new Int32Array(variables.map(({ rank }) => rank));
  const simplex = Simplex.start(network, rank)!;
  simplex.optimize(effort);
  for (const variable of variables) variable.rank = rank[variable.index];
  return simplex;
}

/** Moves each variable whose edges pull equally both ways, as far as `balance` asks. */
function rebalance(variables: readonly Variable[], balance: Exclude<Balance, "none">): void {
  const last = variables.reduce((most, { rank }) => Math.max(most, rank), 0);
  for (const variable of variables) {
    if (balance === "min" && variable.incoming.length === 0) variable.rank = 0;
    if (balance === "max" && variable.outgoing.length === 0) variable.rank = last;
  }
  const population = new Int32Array(last + 1);
  for (const { rank } of variables) population[rank]++;

  const sign = balance === "max" ? -1 : 1;
  for (const variable of variables.toSorted((a, b) => sign * (a.rank - b.rank))) {
    let pull = 0;
    let lowest = 0;
    let highest = last;
    for (const { tail, length, weight } of variable.incoming) {
      pull -= weight;
      lowest = Math.max(lowest, tail.rank + length);
    }
    for (const { head, length, weight } of variable.outgoing) {
      pull += weight;
      highest = Math.min(highest, head.rank - length);
    }
    if (pull !== 0) continue;
    let choice = balance === "max" ? highest : lowest;
    for (let rank = lowest + 1; balance === "spread" && rank <= highest; rank++) {
      if (population[rank] < population[choice]) choice = rank;
    }
    population[variable.rank]--;
    population[choice]++;
    variable.rank = choice;
  }
}
