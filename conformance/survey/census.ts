/** Counts how often the default picture leaves the exact one, and by which corrections. */

import { DotError, renderFormats } from "../../mod.ts";
import type { GraphFile } from "../corpus.ts";
import type { Table } from "./tally.ts";

/** Between them, these show all of a layout and all that is repeated of the source. */
const COMPARED_FORMATS = ["svg", "xdot", "json", "cmapx", "canon"];
/** Some ten seconds of layout. A graph that needs more is left out, and counted. */
const MOST_WORK = 2e9;

export interface Comparison {
  readonly graph: GraphFile;
  readonly engine: string;
  /** Nothing if the graph is beyond the limits, or is drawn neither way. */
  readonly changedFormats: readonly string[] | undefined;
  /** The codes of the corrections that were reported. */
  readonly codes: ReadonlySet<string>;
}

export function compareWithExact(graph: GraphFile, engine: string): Comparison {
  const source = Deno.readFileSync(graph.path);
  const codes = new Set<string>();
  const draw = (exact: boolean): Record<string, string> | DotError => {
    try {
      return renderFormats(source, COMPARED_FORMATS, {
        ...{ engine, exact, limits: { work: MOST_WORK } },
        onWarning: ({ severity, code }) => void (severity === "correction" && codes.add(code)),
      });
    } catch (error) {
      if (error instanceof DotError) return error;
      throw error;
    }
  };
  const exact = draw(true);
  const isSlow = exact instanceof DotError && exact.code === "limit";
  const usual = isSlow ? exact : draw(false);
  if (exact instanceof DotError || usual instanceof DotError) {
    const isUndrawn = exact instanceof DotError && usual instanceof DotError;
    return { graph, engine, codes, changedFormats: isUndrawn ? undefined : COMPARED_FORMATS };
  }
  const changedFormats = COMPARED_FORMATS.filter((format) => exact[format] !== usual[format]);
  return { graph, engine, codes, changedFormats };
}

export function isUnreported({ changedFormats = [], codes }: Comparison): boolean {
  return changedFormats.length > 0 && codes.size === 0;
}

/** For each set and engine, how many graphs keep their SVG. */
export function tableOfShares(comparisons: readonly Comparison[]): Table {
  const groups = Map.groupBy(comparisons, ({ graph, engine }) => `${graph.set}, ${engine}`);
  const rows = [...groups].map(([label, group]) => {
    const drawn = group.flatMap(({ changedFormats }) => changedFormats ? [changedFormats] : []);
    const same = drawn.filter((formats) => !formats.includes("svg")).length;
    const share = (Math.floor(1000 * same / drawn.length) / 10).toFixed(1);
    const counts = [
      drawn.length - same,
      group.filter(isUnreported).length,
      group.length - drawn.length,
    ];
    return [label, `${share}%`, ...counts.map(String)];
  });
  return [["Set", "Same SVG", "Changed", "Unreported", "Not drawn"], ...rows];
}

/** For each correction, how many graphs of each set report it. */
export function tableOfCodes(comparisons: readonly Comparison[]): Table {
  const sets = [...Map.groupBy(comparisons, ({ graph }) => graph.set)];
  const codes = [...new Set(comparisons.flatMap(({ codes }) => [...codes]))].sort();
  const rows = codes.map((code) => [
    code,
    ...sets.map(([, group]) => String(group.filter(({ codes }) => codes.has(code)).length)),
  ]);
  return [["Correction", ...sets.map(([name]) => name)], ...rows];
}
