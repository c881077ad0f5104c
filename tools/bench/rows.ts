/** The main table: one large graph under one engine, by each contestant and by Graphviz. */

import { TaskError } from "../../conformance/command.ts";
import { compare } from "../../conformance/compare/compare.ts";
import type { GraphFile } from "../../conformance/corpus.ts";
import { decodeOutput } from "../../conformance/oracle/decode.ts";
import { type Oracle, runOracle } from "../../conformance/oracle/oracle.ts";
import { completeTurn, type Contestant, type Failure, takeTurn } from "./contestants.ts";
import { geometricMeanOf, median, timeRuns } from "./timing.ts";

export interface Row {
  readonly engine: string;
  readonly graph: GraphFile;
}

/** Times are over Graphviz's. */
export interface Entry {
  readonly best: number;
  readonly first: number;
  readonly megabytes: number;
}

export interface TimedRow extends Row {
  /** Milliseconds. */
  readonly graphviz: number;
  /** In the order of the contestants, of whom dotloom is the first. */
  readonly entries: readonly (Entry | Failure)[];
  /** dotloom's most heap and array buffers under a small heap, in megabytes. */
  readonly heap: number | Failure;
  /** The time of a default render over that of an exact one. */
  readonly correcting: number;
  /** On the exact output. */
  readonly verdict: string;
}

export async function timeRows(
  oracle: Oracle,
  contestants: readonly Contestant[],
  rows: readonly Row[],
): Promise<TimedRow[]> {
  const startUp = (await timeOracle(oracle, "dot", new TextEncoder().encode("graph {}"))).fastest;
  const timed: TimedRow[] = [];
  for (const row of rows) {
    const { engine, graph: { name, path } } = row;
    console.error(`${engine} ${name}`);
    const { fastest, svg } = await timeOracle(oracle, engine, Deno.readFileSync(path));
    // A graph that is lost in the noise of the start-up has no meaningful ratio.
    const graphviz = fastest > startUp ? fastest - startUp : NaN;
    const entries: (Entry | Failure)[] = [];
    for (const contestant of contestants) {
      const turn = await takeTurn(contestant, { engine, paths: [path], mode: "repeat" });
      if (typeof turn === "string") {
        entries.push(turn);
        continue;
      }
      const { times, peak } = turn;
      entries.push({
        best: Math.min(...times) / graphviz,
        first: times[0] / graphviz,
        megabytes: peak,
      });
    }
    const watched = await takeTurn(
      contestants[0],
      { engine, paths: [path], mode: "memory" },
      "small",
    );
    const heap = typeof watched === "string" ? watched : watched.peak;
    const { times, output } = await completeTurn(contestants[0], {
      engine,
      paths: [path],
      mode: "alternate",
    });
    const { verdict } = compare({ engine, format: "svg" }, svg, output);
    const correcting = median(times.flatMap((time, at) => at % 2 ? [time / times[at - 1]] : []));
    timed.push({ ...row, graphviz, entries, heap, correcting, verdict });
  }
  return timed;
}

export async function timeOracle(
  oracle: Oracle,
  engine: string,
  source: Uint8Array,
): Promise<{ fastest: number; svg: string }> {
  let svg: Uint8Array = new Uint8Array();
  const times = await timeRuns(async () => {
    const run = await runOracle(oracle, { source, engine, formats: ["svg"], seconds: 600 });
    if (run.status !== "done") throw new TaskError(`Graphviz failed: ${run.reason}`);
    svg = run.outputs[0];
  });
  return { fastest: Math.min(...times), svg: decodeOutput(svg) };
}

/** Of the rows that the contestant finished. */
export function geometricMean(
  rows: readonly TimedRow[],
  column: number,
  run: "best" | "first" = "best",
): { mean: number; failures: number } {
  const ratios = rows.flatMap(({ entries: { [column]: entry } }) =>
    typeof entry === "string" ? [] : [entry[run]]
  );
  return { mean: geometricMeanOf(ratios), failures: rows.length - ratios.length };
}
