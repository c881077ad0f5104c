/** An engine's figures over many graphs, as ratios to dot's. */

import type { Outcome } from "./contestants.ts";
import type { Entry } from "./trial.ts";

export const RATIOS = ["crossings", "area", "length", "bends", "time"] as const;

export type Ratio = typeof RATIOS[number];

/** A ratio is null if no graph counts towards it. */
export interface Score extends Readonly<Record<Ratio, number | null>> {
  readonly graphs: number;
  /** The graphs with a fault, and those that the engine failed on. */
  readonly faulty: number;
}

/** With fewer in both pictures, a ratio of crossings says little. */
const FEWEST_CROSSINGS = 3;

export function scoreOf(entries: readonly Entry[], engine: string): Score {
  const mean = (name: Ratio): number | null =>
    geometricMean(
      entries.flatMap(({ outcomes }) => ratioOf(name, outcomes[engine], outcomes.dot) ?? []),
    );
  return {
    graphs: entries.length,
    faulty: entries.filter(({ outcomes }) => isFaulty(outcomes[engine])).length,
    crossings: mean("crossings"),
    area: mean("area"),
    length: mean("length"),
    bends: mean("bends"),
    time: mean("time"),
  };
}

export function isFaulty(outcome: Outcome): boolean {
  return "failure" in outcome || outcome.faults > 0;
}

/** Null if the graph does not count towards this ratio. */
export function ratioOf(name: Ratio, own: Outcome, dot: Outcome): number | null {
  if ("failure" in own || "failure" in dot) return null;
  if (name === "time") {
    return own.milliseconds && dot.milliseconds ? own.milliseconds / dot.milliseconds : null;
  }
  if (name === "area" || name === "length") {
    return own[name] > 0 && dot[name] > 0 ? own[name] / dot[name] : null;
  }
  const counts = name === "bends"
    ? Math.max(own.length, dot.length) > 0
    : Math.max(own.crossings, dot.crossings) >= FEWEST_CROSSINGS;
  return counts ? (own[name] + 1) / (dot[name] + 1) : null;
}

export function geometricMean(ratios: readonly number[]): number | null {
  if (ratios.length === 0) return null;
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
