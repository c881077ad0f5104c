/** Holds an engine's scores on a fixed sample to those that were recorded. */

import { TaskError } from "../command.ts";
import { corpusFolder, OWN_GRAPHS } from "../corpus.ts";
import { exists, ROOT } from "../paths.ts";
import { scoreOf } from "./scores.ts";
import { corpusSet, type GraphSet, isForDot, specimensAt, tangles } from "./sets.ts";
import type { Trial } from "./trial.ts";

const FIGURES = ["faulty", "crossings", "area", "length", "bends"] as const;

type Row = Readonly<Record<"graphs" | typeof FIGURES[number], number>>;

export interface Baseline {
  readonly engine: string;
  readonly sets: Readonly<Record<string, Row>>;
  /** The project's own graphs at the time, so that a new one does not change the sample. */
  readonly own: readonly string[];
}

const BASELINE = `${ROOT}/conformance/readability/baseline.json`;
const TANGLES = 200;
/** One graph in this many of the corpus is in the sample. */
const STRIDE = 4;

export function sample(recorded?: Baseline): GraphSet[] {
  const own = specimensAt(OWN_GRAPHS).filter((specimen) =>
    recorded ? recorded.own.includes(specimen.name) : isForDot(specimen)
  );
  const corpusSets = exists(corpusFolder()) ? ["wild", "upstream"] : [];
  return [
    { name: "tangles", specimens: tangles(1, TANGLES) },
    { name: "own", specimens: own },
    ...corpusSets.map((name) => (
      { name, specimens: corpusSet(name).filter((_, index) => index % STRIDE === 0) }
    )),
  ];
}

/** Three decimals keep the last bit of a logarithm from failing a build. */
export function baselineOf(engine: string, trials: readonly Trial[]): Baseline {
  const sets = trials.map(({ set, entries }) => {
    const score = scoreOf(entries, engine);
    const figures = FIGURES.map((name) => [name, Number((score[name] ?? 1).toFixed(3))]);
    return [set, { graphs: score.graphs, ...Object.fromEntries(figures) }];
  });
  const own = trials.flatMap(({ set, entries }) => set === "own" ? entries : []);
  return { engine, sets: Object.fromEntries(sets), own: own.map(({ name }) => name) };
}

/** A machine may lack a whole set, but the figures of another choice of graphs prove nothing. */
export function regressions(recorded: Baseline, present: Baseline): string[] {
  return Object.entries(present.sets).flatMap(([set, row]) => {
    const before = recorded.sets[set];
    if (before?.graphs !== row.graphs) {
      return [`${set}: ${row.graphs} graphs, but ${before?.graphs ?? 0} were recorded`];
    }
    return FIGURES.filter((name) => row[name] > before[name])
      .map((name) => `${set}: ${name} rose from ${before[name]} to ${row[name]}`);
  });
}

export function readBaseline(): Baseline {
  if (!exists(BASELINE)) throw new TaskError("No baseline. Run: deno task readability --record");
  return JSON.parse(Deno.readTextFileSync(BASELINE));
}

export function writeBaseline(baseline: Baseline): void {
  Deno.writeTextFileSync(BASELINE, `${JSON.stringify(baseline, null, 2)}\n`);
}
