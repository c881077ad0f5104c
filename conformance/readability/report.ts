/** A trial as tables. */

import { alignedTable } from "../table.ts";
import type { Outcome } from "./contestants.ts";
import { type Ratio, ratioOf, RATIOS, scoreOf } from "./scores.ts";
import type { Entry, Trial } from "./trial.ts";

export const ORDERS = ["faults", ...RATIOS] as const;

export type Order = "faults" | Ratio;

const LONGEST_NOTE = 100;

export function scoreRows({ set, engines, entries }: Trial): string[][] {
  const heading = ["Without a fault", "Faulty", "Crossings", "Area", "Length", "Bends", "Time"];
  return [
    [`${set}, ${entries.length} graphs`, ...heading],
    ...engines.map((engine) => {
      const score = scoreOf(entries, engine);
      const share = `${(100 * (1 - score.faulty / score.graphs)).toFixed(1)}%`;
      const ratios = RATIOS.map((name) => score[name]?.toFixed(2) ?? "-");
      return [engine, score.graphs > 0 ? share : "-", String(score.faulty), ...ratios];
    }),
  ];
}

/** The table of scores, then the graphs that an engine failed on. */
export function summary(trial: Trial): string {
  const failures = trial.engines.flatMap((engine) =>
    trial.entries.flatMap(({ name, outcomes: { [engine]: outcome } }) =>
      "failure" in outcome ? [`${engine} failed on ${name}: ${brief(outcome.failure)}`] : []
    )
  );
  const leftOut = trial.leftOut.length > 0
    ? [`Left out, as dot refuses them or needs too much work: ${trial.leftOut.length}`]
    : [];
  return [alignedTable(scoreRows(trial)), ...leftOut, ...failures].join("\n");
}

/** Each graph's figures as `engine's/dot's`, worst first. */
export function listing({ entries, leftOut }: Trial, engine: string, order: Order): string {
  const badness = ({ outcomes: { [engine]: own, dot } }: Entry): number => {
    if ("failure" in own) return Number.MAX_VALUE;
    return order === "faults" ? own.faults : ratioOf(order, own, dot) ?? 0;
  };
  const sorted = entries.toSorted((a, b) => badness(b) - badness(a));
  const rows = sorted.map(({ name, outcomes: { [engine]: own, dot } }) => [
    name,
    ...ORDERS.map((column) => `${figure(own, column)}/${figure(dot, column)}`),
  ]);
  const notes = sorted.map(({ outcomes: { [engine]: own } }) =>
    brief("failure" in own ? own.failure : own.firstFault ?? "")
  );
  const lines = alignedTable([[`${engine}/dot`, ...ORDERS], ...rows]).split("\n");
  return [
    ...lines.map((line, at) => `${line}  ${at === 0 ? "first fault" : notes[at - 1]}`.trimEnd()),
    ...leftOut.map(({ name, failure }) => `Left out ${name}: ${brief(failure)}`),
  ].join("\n");
}

/** Area is in square inches, and time in milliseconds. */
function figure(outcome: Outcome, column: Order): string {
  if ("failure" in outcome) return "-";
  if (column === "time") return outcome.milliseconds?.toFixed(1) ?? "-";
  if (column === "area") return (outcome.area / 72 ** 2).toFixed(1);
  return outcome[column].toFixed(column === "bends" ? 1 : 0);
}

function brief(text: string): string {
  return text.replace(/\s+/g, " ").slice(0, LONGEST_NOTE);
}
