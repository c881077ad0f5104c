/** Counts verdicts into tables. */

import { FORMATS, type Verdict, VERDICTS } from "../tracks.ts";
import { isMiss, type Outcome, type Result } from "./job.ts";

/** Rows of cells, the first row being the heading. */
export type Table = string[][];

export function tableByTrack(results: readonly Result[]): Table {
  const rows = [...Map.groupBy(results, ({ engine }) => engine)].flatMap(([engine, ofEngine]) => {
    const byFormat = Map.groupBy(ofEngine.flatMap(({ outcomes }) => outcomes), (o) => o.format);
    return FORMATS.filter((format) => byFormat.has(format))
      .map((format) => row(`${engine} ${format}`, byFormat.get(format)!.map((o) => o.verdict)));
  });
  return [heading("Track"), ...rows];
}

/** For each set of graphs and engine: SVG, then each graph's worst verdict over all formats. */
export function tableBySet(results: readonly Result[]): Table {
  const judged = results.filter(({ outcomes }) => outcomes.length > 0);
  const groups = Map.groupBy(judged, ({ graph, engine }) => `${graph.set}, ${engine}`);
  const rows = [...groups].flatMap(([label, group]) => {
    const outcomes = group.flatMap((result) => result.outcomes);
    const svg = outcomes.filter(({ format }) => format === "svg");
    const worst = group.map((result) => worstVerdict(result.outcomes));
    return [
      ...svg.length > 0 ? [row(`${label} svg`, svg.map(({ verdict }) => verdict))] : [],
      ...svg.length < outcomes.length ? [row(`${label}, worst format`, worst)] : [],
    ];
  });
  return [heading("Set"), ...rows];
}

/** The score on one track. */
export function scoreOfTrack(results: readonly Result[], engine: string, format: string): string {
  const outcomes = results.filter((result) => result.engine === engine)
    .flatMap(({ outcomes }) => outcomes.filter((outcome) => outcome.format === format));
  return score(outcomes, ({ verdict }) => verdict === "conformant");
}

export function tableByMode(results: readonly Result[]): Table {
  const modes = [...new Set(results.flatMap(({ graph }) => graph.modes ?? []))].sort();
  const rows = modes.map((mode) => {
    const users = results.filter(({ graph }) => graph.modes?.includes(mode));
    return row(`\`${mode}\``, users.map(({ outcomes }) => worstVerdict(outcomes)));
  });
  return [heading("Mode"), ...rows];
}

/** The share of what the oracle draws. Rounded down, so that it never claims a missed threshold. */
export function score<T extends { readonly verdict: Verdict }>(
  outcomes: readonly T[],
  passes: (outcome: T) => boolean,
): string {
  const scored = outcomes.filter(({ verdict }) => verdict !== "oracle-error");
  if (scored.length === 0) return "–";
  return `${(Math.floor(1000 * scored.filter(passes).length / scored.length) / 10).toFixed(1)}%`;
}

function worstVerdict(outcomes: readonly Outcome[]): Verdict {
  const misses = outcomes.filter(isMiss).map(({ verdict }) => verdict);
  return VERDICTS.findLast((verdict) => misses.includes(verdict)) ??
    (outcomes.some(({ verdict }) => verdict === "conformant") ? "conformant" : "oracle-error");
}

function heading(label: string): string[] {
  return [label, "Score", ...VERDICTS];
}

function row(label: string, verdicts: readonly Verdict[]): string[] {
  const count = (wanted: Verdict) => verdicts.filter((verdict) => verdict === wanted).length;
  const share = score(verdicts.map((verdict) => ({ verdict })), (o) => o.verdict === "conformant");
  return [label, share, ...VERDICTS.map((verdict) => String(count(verdict)))];
}

/** A line about a graph's misses: the first in full, and the formats of the rest. */
export function describeMisses({ graph, engine }: Result, misses: readonly Outcome[]): string {
  const [{ format, verdict, detail }, ...rest] = misses;
  const others = rest.length > 4 ? `${rest.length} more formats` : rest.map((o) => o.format);
  const also = rest.length > 0 ? ` [also ${others}]` : "";
  return `${graph.name}  ${engine} ${format} ${verdict}  ${detail}${also}`;
}
