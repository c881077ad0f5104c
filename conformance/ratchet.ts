/** `deno task ratchet`: fails if a graph that was conformant no longer is. */

import { Flags, runTask, TaskError } from "./command.ts";
import { defaultGraphs } from "./corpus.ts";
import { findOracle } from "./oracle/oracle.ts";
import { readBaseline, regressions, SLOW_SECONDS } from "./survey/baseline.ts";
import { runJobs } from "./survey/run.ts";
import { describeMisses } from "./survey/tally.ts";

const USAGE = `deno task ratchet [--workers N]

Checks every track that conformance/baseline.tsv has as conformant. Graphs on which Graphviz takes
more than ${SLOW_SECONDS} s are left to the survey.`;

await runTask(async () => {
  const flags = new Flags(USAGE, ["workers"]);
  const baseline = readBaseline();
  if (baseline.length === 0) throw new TaskError("No baseline. Run: deno task survey --record");
  const graphs = new Map(defaultGraphs().map((graph) => [graph.name, graph]));
  const sets = new Set([...graphs.values()].map(({ set }) => set));

  // A machine may lack a whole set, but a graph must not vanish from a set that it has.
  const reachable = baseline.filter(({ name }) => sets.has(name.split("/")[0]));
  const vanished = new Set(reachable.map(({ name }) => name).filter((name) => !graphs.has(name)));
  const jobs = reachable.filter(({ name, isSlow }) => !isSlow && graphs.has(name))
    .map(({ name, engine, formats }) => ({ graph: graphs.get(name)!, engine, formats }));
  const results = await runJobs(await findOracle(), jobs, { workers: flags.positive("workers") });

  const lost = regressions(baseline, results);
  for (const name of vanished) console.log(`${name} is in the baseline, but its file is gone`);
  for (const [result, misses] of lost) console.log(describeMisses(result, misses));
  const verdicts = results.flatMap(({ outcomes }) => outcomes.map(({ verdict }) => verdict));
  const held = verdicts.filter((verdict) => verdict === "conformant").length;
  console.log(
    `${held} of ${verdicts.length} outputs are still conformant; the oracle failed on ` +
      `${verdicts.filter((verdict) => verdict === "oracle-error").length}. Left out: ` +
      `${reachable.filter(({ isSlow }) => isSlow).length} slow layouts, and ` +
      `${baseline.length - reachable.length} of sets that are not on this machine.`,
  );
  return lost.length === 0 && vanished.size === 0 && held > 0;
});
