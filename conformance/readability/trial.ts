/** Runs engines over a set of graphs. */

import { type Contestant, layoutByDot, type Outcome } from "./contestants.ts";
import type { GraphSet } from "./sets.ts";

/** What each engine made of one graph. */
export interface Entry {
  readonly name: string;
  readonly outcomes: Readonly<Record<string, Outcome>>;
}

export interface Trial {
  readonly set: string;
  /** dot is the first. */
  readonly engines: readonly string[];
  readonly entries: readonly Entry[];
  /** The graphs that dot refuses, or needs too much work for. */
  readonly leftOut: readonly { readonly name: string; readonly failure: string }[];
}

/** The engines take turns at each graph, so that a busy moment slows them alike. */
export async function runTrial(
  set: GraphSet,
  contestants: readonly Contestant[],
  isTimed: boolean,
): Promise<Trial> {
  const entries: Entry[] = [];
  const leftOut: { name: string; failure: string }[] = [];
  for (const specimen of set.specimens) {
    const byDot = layoutByDot(specimen);
    if ("failure" in byDot) {
      leftOut.push({ name: specimen.name, ...byDot });
      continue;
    }
    const outcomes: Record<string, Outcome> = {};
    for (const contestant of contestants) {
      outcomes[contestant.name] = await contestant.judge(specimen, byDot, isTimed);
    }
    entries.push({ name: specimen.name, outcomes });
  }
  return { set: set.name, engines: contestants.map(({ name }) => name), entries, leftOut };
}
