/**
 * The ratchet's record of what has been conformant: a row for each graph, a column for each engine.
 *
 * A heading is an engine and its formats. A cell lists the formats on which the graph conforms, as
 * `all`, as `all but json plain`, or by name. It opens with `slow` if the ratchet leaves it out.
 * It ends with `#` and a digest of dotloom's outputs in those formats.
 */

import { exists, ROOT } from "../paths.ts";
import { digestOf, isMiss, type Outcome, type Result } from "./job.ts";

export const BASELINE = `${ROOT}/conformance/baseline.tsv`;

/** A graph is slow if the oracle takes longer than this. */
export const SLOW_SECONDS = 1;

export interface BaselineEntry {
  readonly name: string;
  readonly engine: string;
  readonly formats: readonly string[];
  readonly isSlow: boolean;
  readonly digest: string;
}

export function readBaseline(): BaselineEntry[] {
  return exists(BASELINE) ? parseBaseline(Deno.readTextFileSync(BASELINE)) : [];
}

export function parseBaseline(text: string): BaselineEntry[] {
  const [[, ...headings], ...rows] = text.trimEnd().split("\n").map((line) => line.split("\t"));
  return rows.flatMap(([name, ...cells]) =>
    cells.flatMap((cell, column) => {
      const [engine, ...all] = headings[column].split(" ");
      const [listed, digest] = cell.split(" #");
      const words = listed.split(" ");
      const formats = all.filter((format) => words.includes(format) !== words.includes("all"));
      return formats.length > 0
        ? [{ name, engine, formats, isSlow: words[0] === "slow", digest }]
        : [];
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
  return (result.oracleSeconds > SLOW_SECONDS ? "slow " : "") + words.join(" ") +
    ` #${jointDigest(result, passed)}`;
}

function jointDigest({ outcomes }: Result, formats: readonly string[]): string {
  return digestOf(formats.map((name) => outcomes.find((o) => o.format === name)?.digest).join());
}

/**
 * The results with misses that the baseline has as conformant, and those misses. Where dotloom's
 * output is unchanged, it is the oracle's that differs: some of its layouts depend on its heap.
 */
export function regressions(
  baseline: readonly BaselineEntry[],
  results: readonly Result[],
): [Result, Outcome[]][] {
  const promised = new Map(baseline.map((entry) => [`${entry.engine} ${entry.name}`, entry]));
  return results.flatMap((result): [Result, Outcome[]][] => {
    const entry = promised.get(`${result.engine} ${result.graph.name}`);
    if (!entry || jointDigest(result, entry.formats) === entry.digest) return [];
    const lost = result.outcomes.filter((o) => isMiss(o) && entry.formats.includes(o.format));
    return lost.length > 0 ? [[result, lost]] : [];
  });
}
