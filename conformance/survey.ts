/** `deno task survey`: gives each graph a verdict on each track. */

import { Flags, runTask, TaskError } from "./command.ts";
import { corpusFolder, defaultGraphs, graphsAt } from "./corpus.ts";
import { findOracle } from "./oracle/oracle.ts";
import { exists } from "./paths.ts";
import { readBaseline, regressions } from "./survey/baseline.ts";
import { isMiss, type Job, type Result } from "./survey/job.ts";
import { GENERATED_SET, generatedJobs, suits } from "./survey/plan.ts";
import { writeReports } from "./survey/reports.ts";
import { BUDGET_PER_ORACLE_SECOND, BUDGET_SECONDS, runJobs } from "./survey/run.ts";
import { describeMisses, tableBySet, tableByTrack } from "./survey/tally.ts";
import { alignedTable } from "./table.ts";
import { ENGINES, FORMATS, surveyedFormats } from "./tracks.ts";

const USAGE = `deno task survey [FOLDER or FILE…] [flags]

Compares dotloom with Graphviz on the given graphs, or on the project's own and the corpus.
Fails if a graph that the baseline has as conformant no longer is.

  --engine A,B      only these engines
  --format A,B      only these formats
  --name A,B        only graphs whose name holds one of these
  --max-seconds N   leave out graphs on which Graphviz takes longer
  --timeout N       end a render after N s (${BUDGET_SECONDS}) plus ${BUDGET_PER_ORACLE_SECOND} times Graphviz's time
  --workers N       the number of processes (one for each core)
  --seed N          also run graphs that are generated from this seed
  --summary         print the tables alone
  --record          write PARITY.md, the pages behind it and the baseline; needs a full run,
                    and takes a new seed unless given one`;

const NARROWING = ["engine", "format", "name", "max-seconds", "timeout"] as const;

await runTask(async () => {
  const flags = new Flags(USAGE, [...NARROWING, "workers", "seed"], ["summary", "record"]);
  if (flags.has("record")) {
    requireFullRun(flags.operands.length > 0 || NARROWING.some((flag) => flags.text(flag)));
  }
  const names = flags.text("name")?.split(",") ?? [""];
  const graphs = (flags.operands.length > 0 ? flags.operands.flatMap(graphsAt) : defaultGraphs())
    .filter((graph) => names.some((name) => graph.name.includes(name)));
  if (graphs.length === 0) throw new TaskError("No graph matches.");
  const seed = flags.positive("seed") ??
    (flags.has("record") ? 1 + Math.floor(Math.random() * 1e9) : undefined);
  const jobs = (flags.choices("engine", ENGINES) ?? ENGINES).flatMap((engine): Job[] => {
    const formats = flags.choices("format", FORMATS) ?? surveyedFormats(engine);
    return graphs.filter((graph) => flags.operands.length > 0 || suits(engine, graph))
      .map((graph): Job => ({ graph, engine, formats }))
      .concat(seed === undefined ? [] : generatedJobs(engine, seed));
  });

  const oracle = await findOracle();
  const results = await runJobs(oracle, jobs, {
    workers: flags.positive("workers"),
    maxSeconds: flags.positive("max-seconds"),
    timeout: flags.positive("timeout"),
  });

  if (!flags.has("summary")) printMisses(results);
  printTables(results);
  const lost = regressions(readBaseline(), results);
  if (lost.length > 0) console.log("\nNo longer conformant:");
  for (const [result, misses] of lost) console.log(describeMisses(result, misses));
  if (flags.has("record")) await writeReports(oracle, results, seed!);
  return lost.length === 0;
});

function requireFullRun(isNarrowed: boolean): void {
  if (isNarrowed) throw new TaskError("--record takes no graphs, filters or time limits.");
  if (!exists(corpusFolder())) throw new TaskError(`--record needs the corpus, ${corpusFolder()}`);
}

function printMisses(results: readonly Result[]): void {
  for (const result of results) {
    const misses = result.outcomes.filter(isMiss);
    if (misses.length > 0) console.log(describeMisses(result, misses));
  }
}

function printTables(results: readonly Result[]): void {
  const corpus = results.filter(({ graph }) => graph.set !== GENERATED_SET);
  console.log(`\n${alignedTable(tableByTrack(corpus))}\n\n${alignedTable(tableBySet(results))}`);
  const skipped = results.filter(({ outcomes }) => outcomes.length === 0).length;
  if (skipped > 0) console.log(`\nLeft out as slow: ${skipped}`);
}
