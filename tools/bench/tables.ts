/** The timed rows as tables. Columns of contestants are in their order. */

import { type Contestant, isWebAssembly } from "./contestants.ts";
import { type Entry, geometricMean, type TimedRow } from "./rows.ts";
import { geometricMeanOf } from "./timing.ts";

export function ratio(value: number): string {
  return value.toFixed(value < 0.1 ? 3 : 2);
}

function cells({ entries }: TimedRow, show: (entry: Entry) => string): string[] {
  return entries.map((entry) => typeof entry === "string" ? entry : show(entry));
}

function title({ engine, graph }: TimedRow): string {
  return `${engine} ${graph.name.split("/").at(-1)}`;
}

export function meansTable(
  rows: readonly TimedRow[],
  contestants: readonly Contestant[],
): string[][] {
  const own = contestants.map((each, column) => ({ ...each, column }))
    .filter(({ interface: kind }) => kind === "dotloom");
  const lines = [...Map.groupBy(rows, ({ engine }) => engine)].map(([engine, ofEngine]) => [
    engine,
    ...contestants.map((_, column) => {
      const { mean, failures } = geometricMean(ofEngine, column);
      if (failures === ofEngine.length) return "failed";
      return ratio(mean) + (failures > 0 ? ` (${failures} failed)` : "");
    }),
    ...own.map(({ column }) => ratio(geometricMean(ofEngine, column, "first").mean)),
    ratio(geometricMeanOf(ofEngine.map(({ correcting }) => correcting))),
  ]);
  return [[
    "Engine",
    ...contestants.map(({ name }) => name),
    ...own.map(({ name }) => `${name}, first run`),
    "Default over exact",
  ], ...lines];
}

export function timesTable(
  rows: readonly TimedRow[],
  contestants: readonly Contestant[],
): string[][] {
  const names = contestants.map(({ name }) => name);
  return [
    [
      "Graph",
      "Graphviz, ms",
      ...names,
      "dotloom's first run",
      "Default over exact",
      "Exact output",
    ],
    ...rows.map((row) => [
      title(row),
      row.graphviz.toFixed(0),
      ...cells(row, ({ best }) => ratio(best)),
      cells(row, ({ first }) => ratio(first))[0],
      ratio(row.correcting),
      row.verdict,
    ]),
  ];
}

/** For each column of the memory table, its range over the graphs that were finished. */
export function memoryRangesTable(
  rows: readonly TimedRow[],
  contestants: readonly Contestant[],
): string[][] {
  const [[, ...names], ...lines] = memoryTable(rows, contestants);
  const leanerBuild = (line: readonly string[]): number =>
    Math.min(
      ...contestants.map((rival, column) =>
        isWebAssembly(rival) && Number(line[column + 1]) || Infinity
      ),
    );
  return [
    ["", "Least, MB", "Most, MB", "Over WebAssembly"],
    ...names.map((name, column) => {
      const finished = lines.filter((line) => Number.isFinite(Number(line[column + 1])));
      if (finished.length === 0) return [name, "failed", "failed", "failed"];
      const figures = finished.map((line) => Number(line[column + 1]));
      const over = geometricMeanOf(finished.map((line, at) => figures[at] / leanerBuild(line)));
      const isProcess = column < contestants.length;
      const range = [Math.min(...figures), Math.max(...figures)].map(String);
      return [name, ...range, isProcess ? ratio(over) : ""];
    }),
  ];
}

export function memoryTable(
  rows: readonly TimedRow[],
  contestants: readonly Contestant[],
): string[][] {
  return [
    ["Graph", ...contestants.map(({ name }) => name), "dotloom in a small heap"],
    ...rows.map((row) => [
      title(row),
      ...cells(row, ({ megabytes }) => megabytes.toFixed(0)),
      typeof row.heap === "string" ? row.heap : row.heap.toFixed(0),
    ]),
  ];
}
