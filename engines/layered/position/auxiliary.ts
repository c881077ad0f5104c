import { roundToInteger } from "../../../core/math/rounding.ts";
import { DotError } from "../../../core/model/diagnostics.ts";
import { createNetwork, type Effort, Simplex } from "../../shared/simplex/mod.ts";
import type { Vertex } from "../graph.ts";

const NONE = -1;
/** Half the range of the solver's 32-bit ranks, since it takes their differences. */
const WIDEST = 1 << 30;

/**
 * The network whose optimal ranks are the x coordinates. Its nodes are the vertices, and extra
 * variables for the sides of clusters and for the cost of each link's slant.
 *
 * Variables are numbered as they are created. The solver gets them in reverse, which is the order
 * that makes it break ties as Graphviz does.
 */
export class AuxiliaryGraph {
  /** By variable: its coordinate, or a first guess at it. */
  readonly x: number[] = [];
  /** By constraint. */
  readonly length: number[] = [];
  readonly weight: number[] = [];
  readonly #tail: number[] = [];
  readonly #head: number[] = [];
  /** Each variable's outgoing constraints as a linked list, the latest first. */
  readonly #latest: number[] = [];
  readonly #earlier: number[] = [];
  /** By vertex id. */
  readonly #variables: Int32Array;

  constructor(vertices: readonly Vertex[], idCount: number) {
    this.#variables = new Int32Array(idCount);
    for (let i = vertices.length - 1; i >= 0; i--) this.#variables[vertices[i].id] = this.add(0);
  }

  of({ id }: Vertex): number {
    return this.#variables[id];
  }

  add(guess: number): number {
    this.#latest.push(NONE);
    return this.x.push(guess) - 1;
  }

  /** Keeps `right` at least `gap` to the right of `left`, at a cost of `weight` per point. */
  separate(left: number, right: number, gap: number, weight = 0): void {
    checkWidth(gap);
    this.#earlier.push(this.#latest[left]);
    this.#latest[left] = this.#tail.push(left) - 1;
    this.#head.push(right);
    this.length.push(roundToInteger(gap));
    this.weight.push(weight);
  }

  /** The first constraint that was made between two variables. */
  find(left: number, right: number): number | undefined {
    let found: number | undefined;
    for (let each = this.#latest[left]; each !== NONE; each = this.#earlier[each]) {
      if (this.#head[each] === right) found = each;
    }
    return found;
  }

  /** Whether constraints already put `from` left of `to`. */
  reaches(from: number, to: number): boolean {
    const reached = new Set([from]);
    for (const variable of reached) {
      if (variable === to) return true;
      for (let each = this.#latest[variable]; each !== NONE; each = this.#earlier[each]) {
        reached.add(this.#head[each]);
      }
    }
    return false;
  }

  /** Whether some constraints form a cycle, so that they cannot all hold. */
  hasConflict(): boolean {
    const waiting = new Int32Array(this.x.length);
    for (const head of this.#head) waiting[head]++;
    const free = [...waiting.keys()].filter((variable) => waiting[variable] === 0);
    for (const variable of free) {
      for (let each = this.#latest[variable]; each !== NONE; each = this.#earlier[each]) {
        if (--waiting[this.#head[each]] === 0) free.push(this.#head[each]);
      }
    }
    return free.length < waiting.length;
  }

  /** Returns false if the network is not connected. Either way, it leaves new values in `x`. */
  solve(effort: Effort): boolean {
    const last = this.x.length - 1;
    const network = createNetwork(this.x.length, {
      tail: this.#tail.map((variable) => last - variable),
      head: this.#head.map((variable) => last - variable),
      length: this.length,
      weight: this.weight,
    });
    const rank = new Int32Array(this.x).reverse();
    const simplex = Simplex.start(network, rank);
    simplex?.optimize(effort);
    if (effort.pivots > 0) simplex?.centerFreeParts(effort.meter);
    for (let variable = 0; variable <= last; variable++) this.x[variable] = rank[last - variable];
    return simplex !== undefined;
  }
}

export function checkWidth(width: number): void {
  if (!(width < WIDEST)) throw new DotError("limit", `a rank is more than ${WIDEST} points wide`);
}
