/** The trials of edits as tables. */

import { alignedTable } from "../../table.ts";
import { geometricMean, ratioOf } from "../scores.ts";
import { mean, type Motion } from "./motion.ts";
import { type Sample, SERIES_LENGTH, type Steadiness } from "./trial.ts";

export function editTables(trials: readonly Steadiness[]): string[][][] {
  const single = trials.map(({ engine, single, restless }) => {
    const [kept, fresh] = (["kept", "fresh"] as const).map((which) => ({
      movement: mean(single.map((sample) => sample[which].movement)),
      swaps: shareOfSwaps(single.map((sample) => sample[which])),
    }));
    return [
      engine,
      String(single.length),
      `${kept.movement.toFixed(1)} (${fresh.movement.toFixed(1)})`,
      (kept.movement / fresh.movement).toFixed(2),
      `${kept.swaps} (${fresh.swaps})`,
      overFresh(single, "crossings"),
      countNewFaults(single),
      String(restless.length),
    ];
  });
  const series = trials.filter(({ series }) => series.length > 0).map(({ engine, series }) => [
    engine,
    String(series.length),
    mean(series.flatMap(({ steps }) => steps.map(({ movement }) => movement))).toFixed(1),
    shareOfSwaps(series.flatMap(({ steps }) => steps)),
    overFresh(series, "crossings"),
    overFresh(series, "area"),
    countNewFaults(series),
  ]);
  return [
    [[
      "One edit",
      "Edits",
      "Movement (fresh)",
      "Over fresh",
      "Swaps (fresh)",
      "Crossings",
      "New fault (fresh)",
      "Moves unedited",
    ], ...single],
    [[
      `${SERIES_LENGTH} edits in a row`,
      "Graphs",
      "Movement",
      "Swaps",
      "Crossings",
      "Area",
      "New fault (fresh)",
    ], ...series],
  ];
}

/** The tables, and then the edits by which one of dotloom's engines gained a fault. */
export function editSummary(trials: readonly Steadiness[]): string {
  const notes = trials.flatMap(({ engine, single, series, failures }) => [
    ...failures > 0 ? [`${engine} failed on ${failures} graphs or edits, which are left out`] : [],
    ...[...single, ...series].filter((sample) => engine === "loom" && hasNewFault(sample))
      .map(({ graph, edit, kept }) => `${engine}, ${graph}, ${edit}: ${kept.firstFault}`),
  ]);
  return [...editTables(trials).map(alignedTable), notes.join("\n")].join("\n\n").trimEnd();
}

function shareOfSwaps(motions: readonly Motion[]): string {
  return `${(100 * mean(motions.map(({ swaps }) => Number(swaps)))).toFixed(1)}%`;
}

function countNewFaults(samples: readonly Sample[]): string {
  const afresh = samples.filter(({ fresh, faultsBefore }) => fresh.faults > faultsBefore);
  return `${samples.filter(hasNewFault).length} (${afresh.length})`;
}

function hasNewFault({ kept, faultsBefore }: Sample): boolean {
  return kept.faults > faultsBefore;
}

function overFresh(samples: readonly Sample[], name: "crossings" | "area"): string {
  const ratios = samples.flatMap(({ kept, fresh }) => ratioOf(name, kept, fresh) ?? []);
  return geometricMean(ratios)?.toFixed(2) ?? "-";
}
