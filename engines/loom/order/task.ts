/** What the search for an order passes around. */

import type { Meter } from "../../../core/model/meter.ts";
import type { Ranks } from "../rank.ts";
import type { Blocks } from "./blocks.ts";
import type { Bundle } from "./bundles.ts";
import type { Precedence } from "./precedence.ts";

/** All that stays the same while one graph is ordered, except that `blocks` follows the ranks. */
export interface Task {
  readonly blocks: Blocks;
  readonly bundles: readonly Bundle[];
  readonly precedence: Precedence;
  /** All but the whole graph's. */
  readonly units: readonly number[];
  readonly meter: Meter;
  /** The meter's readings at which the search began, and at which it stops. */
  readonly begun: number;
  readonly deadline: number;
  /** From 0 to 1. Seeded, so that a graph always gets the same picture. */
  readonly random: () => number;
}

export interface Candidate {
  readonly ranks: Ranks;
  readonly sequence: Int32Array;
  readonly cost: number;
  /** What its ranks add to the cost, by making edges longer or the picture taller than at first. */
  readonly toll: number;
}

export function isBetter(a: Pick<Candidate, "cost" | "toll">, b: Candidate): boolean {
  return a.cost + a.toll < b.cost + b.toll;
}
