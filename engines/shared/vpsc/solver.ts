/**
 * Moves variables as little as possible, by weighted least squares, to satisfy separation
 * constraints. Matches Graphviz's `IncVPSC`.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { swapRemove } from "../structures/adjacency.ts";
import {
  Block,
  type Constraint,
  positionOf,
  splitBlock,
  type Variable,
  weakestBetween,
} from "./block.ts";

/** Asks that variable `right` be at least `gap` beyond variable `left`. */
export interface SeparationConstraint {
  readonly left: number;
  readonly right: number;
  readonly gap: number;
}

export interface SeparationProblem {
  /** By variable: its desired position. */
  readonly desired: ArrayLike<number>;
  readonly separations: readonly SeparationConstraint[];
  /** By variable: the weight of its squared distance from there. The default is 1. */
  readonly weights?: ArrayLike<number>;
}

const TOLERANCE = 1e-7;
const SETTLED_COST = 0.0001;
/** Constraints that form a cycle cannot all hold, and the solver would swap them for ever. */
const MOST_EXCHANGES = 10_000;

/** The incremental solver: it keeps its blocks from one call to the next. */
export class SeparationSolver {
  readonly #variables: Variable[];
  readonly #inactive: Constraint[];
  readonly #blocks = new Set<Block>();
  readonly #meter: Meter;

  constructor({ desired, separations, weights }: SeparationProblem, meter: Meter) {
    this.#meter = meter;
    this.#variables = Array.from(desired, (desired, index) => {
      const block = new Block();
      const weight = weights?.[index] ?? 1;
      const variable = { desired, weight, block, offset: 0, incoming: [], outgoing: [] };
      block.add(variable);
      this.#blocks.add(block);
      return variable;
    });
    this.#inactive = separations.map((separation) => {
      const left = this.#variables[separation.left];
      const right = this.#variables[separation.right];
      const constraint = { left, right, gap: separation.gap, active: false, multiplier: 0 };
      left.outgoing.push(constraint);
      right.incoming.push(constraint);
      return constraint;
    });
  }

  /** The positions that meet every separation at the least cost. */
  solve(): number[] {
    let cost = this.#cost();
    for (let before = Infinity; Math.abs(before - cost) > SETTLED_COST;) {
      before = cost;
      if (!this.#satisfy()) break;
      this.#splitBlocks();
      cost = this.#cost();
    }
    return this.#variables.map(positionOf);
  }

  /** Sets new desired positions for the first variables. Returns a feasible solution near them. */
  satisfy(desired: ArrayLike<number>): number[] {
    for (let i = 0; i < desired.length; i++) this.#variables[i].desired = desired[i];
    this.#satisfy();
    return this.#variables.map(positionOf);
  }

  #cost(): number {
    let total = 0;
    for (const block of this.#blocks) total += block.cost();
    return total;
  }

  /** Makes the most violated constraint tight until none is left. Returns whether it got there. */
  #satisfy(): boolean {
    this.#splitBlocks();
    let exchanges = 0;
    for (let violated = this.#takeMostViolated(); violated; violated = this.#takeMostViolated()) {
      const { left, right } = violated;
      if (left.block !== right.block) {
        this.#merge(violated, left.block.variables.length < right.block.variables.length);
        continue;
      }
      if (exchanges++ > MOST_EXCHANGES) return false;
      this.#meter.spend(left.block.variables.length);
      const [first, second] = this.#release(weakestBetween(left, right));
      // An accident of Graphviz: the first part is listed even if it is absorbed. The merged block
      // is then not listed, and no longer moves by itself.
      this.#blocks.add(first);
      this.#merge(violated, first.variables.length < second.variables.length);
    }
    return true;
  }

  #takeMostViolated(): Constraint | undefined {
    let worst: Constraint | undefined;
    let least = -TOLERANCE;
    for (const constraint of this.#inactive) {
      const slack = positionOf(constraint.right) - constraint.gap - positionOf(constraint.left);
      if (slack >= least) continue;
      least = slack;
      worst = constraint;
    }
    this.#meter.spend(this.#inactive.length);
    if (worst) swapRemove(this.#inactive, worst);
    return worst;
  }

  #merge(constraint: Constraint, intoRight: boolean): void {
    const { left, right, gap } = constraint;
    const slack = right.offset - left.offset - gap;
    const [kept, absorbed] = intoRight ? [right.block, left.block] : [left.block, right.block];
    constraint.active = true;
    kept.absorb(absorbed, intoRight ? slack : -slack);
    this.#blocks.delete(absorbed);
  }

  #release(constraint: Constraint): Block[] {
    this.#blocks.delete(constraint.left.block);
    this.#inactive.push(constraint);
    return splitBlock(constraint);
  }

  /** Moves each block to its best position, and splits it if that lowers the cost. */
  #splitBlocks(): void {
    this.#meter.spend(this.#variables.length);
    for (const block of [...this.#blocks]) {
      block.settle();
      const weakest = block.weakest();
      if (!weakest || weakest.multiplier >= -TOLERANCE) continue;
      for (const part of this.#release(weakest)) {
        part.position = block.position;
        part.moment = part.position * part.weight;
        this.#blocks.add(part);
      }
    }
  }
}
