/**
 * The ratchet's record of what has been conformant: a row for each graph, a column for each engine.
 *
 * A heading is an engine and its formats. A cell lists the formats on which the graph conforms, as
 * `all`, as `all but json plain`, or by name. It opens with `slow` if the ratchet leaves it out.
 */

import { exists, ROOT } from "../paths.ts";
import { isMiss, type Outcome, type Result } from "./job.ts";

export const BASELINE = `${ROOT}/conformance/baseline.tsv`;

/** A graph is slow if the oracle takes longer than this. */
export const SLOW_SECONDS = 1;

export interface BaselineEntry {
  readonly name: string;
  readonly engine: string;
  readonly formats: readonly string[];
  readonly isSlow: boolean;
}

export function readBaseline(): BaselineEntry[] {
  return exists(BASELINE) ? parseBaseline(Deno.readTextFileSync(BASELINE)) : [];
}

export function parseBaseline(text: string): BaselineEntry[] {
  const [[, ...headings], ...rows] = text.trimEnd().split("\n").map((line) => line.split("\t"));
  return rows.flatMap(([name, ...cells]) =>
    cells.flatMap((cell, column) => {
      const [engine, ...all] = headings[column].split(" ");
      const words = cell.split(" ");
      const formats = all.filter((format) => words.includes(format) !== words.includes("all"));
      return formats.length > 0 ? [{ name, engine, formats, isSlow: words[0] === "slow" }] : [];
    })
  );
}

export function formatBaseline(results: readonly Result[]): string {
  const columns = [...Map.groupBy(results, ({ engine }) => engine)].map(([engine, ofEngine]) => {
    const formats = ofEngine.flatMap(({ outcomes }) => outcomes.map(({ format }) => format));
    return { engine, formats: [...new Set(formats)].sort() };
  });
  const rows = [...Map.groupBy(results, ({ graph }) => graph.name)].map(([name, ofGraph]) => [
    name,
    ...columns.map(({ engine, formats }) =>
      cell(ofGraph.find((r) => r.engine === engine), formats)
    ),
  ]);
  const headings = columns.map(({ engine, formats }) => [engine, ...formats].join(" "));
  return [["graph", ...headings], ...rows].map((row) => row.join("\t") + "\n").join("");
}

function cell(result: Result | undefined, formats: readonly string[]): string {
  const conforms = (format: string) =>
    result?.outcomes.some((o) => o.format === format && o.verdict === "conformant");
  const passed = formats.filter(conforms);
  const failed = formats.filter((format) => !conforms(format));
  if (result === undefined || passed.length === 0) return "none";
  const words = failed.length === 0
    ? ["all"]
    : failed.length < passed.length
    ? ["all", "but", ...failed]
    : passed;
  return (result.oracleSeconds > SLOW_SECONDS ? "slow " : "") + words.join(" ");
}

/** The results with misses that the baseline has as conformant, and those misses. */
export function regressions(
  baseline: readonly BaselineEntry[],
  results: readonly Result[],
): [Result, Outcome[]][] {
  const promised = new Map(baseline.map((entry) => [`${entry.engine} ${entry.name}`, entry]));
  return results.flatMap((result): [Result, Outcome[]][] => {
    const formats = promised.get(`${result.engine} ${result.graph.name}`)?.formats ?? [];
    const lost = result.outcomes.filter((o) => isMiss(o) && formats.includes(o.format));
    return lost.length > 0 ? [[result, lost]] : [];
  });
}
