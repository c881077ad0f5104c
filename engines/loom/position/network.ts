/** Variables on a line, with separations that must hold and pulls that cost. Network simplex solves it. */

import { AuxiliaryGraph } from "../../layered/position/auxiliary.ts";
import type { Effort } from "../../shared/simplex/mod.ts";

/** From one variable's side: `other`, and where this one would be if the tie were tight. */
interface Tie {
  readonly other: number;
  readonly offset: number;
  readonly weight: number;
}

/** The cost of each point by which a variable is right of where it is pulled, and left of it. */
export type PullWeights = readonly [right: number, left: number];

const BALANCING_ROUNDS = 2;

export class Network {
  readonly #graph = new AuxiliaryGraph([], 0);
  /** By variable: what limits it from the left and from the right, and what pulls it. */
  readonly #lefts: Tie[][] = [];
  readonly #rights: Tie[][] = [];
  readonly #pulls: Tie[][] = [];
  /** Pairs that are each other's only neighbour on that side, and so should stay in line. */
  readonly #links: (readonly [number, number])[] = [];

  /** By variable. */
  get x(): number[] {
    return this.#graph.x;
  }

  add(): number {
    const variable = this.#graph.add(0);
    this.#lefts[variable] = [];
    this.#rights[variable] = [];
    this.#pulls[variable] = [];
    return variable;
  }

  /** Keeps `right` at least `gap` to the right of `left`, at a cost of `weight` for each point more. */
  separate(left: number, right: number, gap: number, weight = 0): void {
    const offset = Math.ceil(gap);
    this.#graph.separate(left, right, offset, weight);
    this.#lefts[right].push({ other: left, offset, weight: 0 });
    this.#rights[left].push({ other: right, offset: -offset, weight: 0 });
    if (weight > 0) this.#notePull(right, left, offset, weight);
  }

  /** Pulls `first` towards `second + offset`. */
  pull(first: number, second: number, offset: number, weights: PullWeights, isLink = false): void {
    if (first === second) return;
    const slack = this.add();
    const rounded = Math.round(offset);
    this.#graph.separate(slack, first, Math.max(rounded, 0), weights[0]);
    this.#graph.separate(slack, second, Math.max(-rounded, 0), weights[1]);
    this.#notePull(first, second, rounded, (weights[0] + weights[1]) / 2);
    if (isLink) this.#links.push([first, second]);
  }

  solve(effort: Effort): void {
    this.#graph.solve(effort);
  }

  /**
   * The solver can leave a parent over one of two children, since anywhere between them costs the
   * same. This moves each upright column to the middle of the stretch in which its cost is least.
   */
  balance(): void {
    const columns = this.#findColumns();
    for (let round = 0; round < BALANCING_ROUNDS; round++) {
      for (const column of columns) this.#center(column);
    }
  }

  #notePull(first: number, second: number, offset: number, weight: number): void {
    this.#pulls[first].push({ other: second, offset, weight });
    this.#pulls[second].push({ other: first, offset: -offset, weight });
  }

  #findColumns(): Set<number>[] {
    const columnOf = new Map<number, Set<number>>();
    for (const [upper, lower] of this.#links) {
      if (this.x[upper] !== this.x[lower] || columnOf.has(lower)) continue;
      const column = columnOf.get(upper) ?? new Set([upper]);
      columnOf.set(upper, column).set(lower, column.add(lower));
    }
    const alone = [...this.#pulls.keys()].filter((each) =>
      !columnOf.has(each) && this.#pulls[each].length > 1
    );
    return [...new Set(columnOf.values()), ...alone.map((variable) => new Set([variable]))];
  }

  #center(column: ReadonlySet<number>): void {
    const { x } = this;
    /** The ties to other variables, each with the shift that would make it tight. */
    const outward = (ties: readonly Tie[][]): { shift: number; weight: number }[] =>
      [...column].flatMap((variable) =>
        ties[variable].filter(({ other }) => !column.has(other))
          .map(({ other, offset, weight }) => ({ shift: x[other] + offset - x[variable], weight }))
      );
    const pulls = outward(this.#pulls).sort((a, b) => a.shift - b.shift);
    let remaining = pulls.reduce((sum, { weight }) => sum + weight, 0) / 2;
    const median = pulls.findIndex(({ weight }) => (remaining -= weight) <= 0);
    if (remaining !== 0 || median < 0) return;
    const wanted = Math.round((pulls[median].shift + pulls[median + 1].shift) / 2);
    const least = outward(this.#lefts).reduce(
      (most, { shift }) => Math.max(most, shift),
      -Infinity,
    );
    const most = outward(this.#rights).reduce(
      (least, { shift }) => Math.min(least, shift),
      Infinity,
    );
    const shift = Math.max(least, Math.min(most, wanted));
    for (const variable of column) x[variable] += shift;
  }
}
