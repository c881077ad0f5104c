/** `deno task bench`: times DOT text to SVG text, as a ratio to Graphviz in the same run. */

import { Flags, runTask, TaskError } from "../conformance/command.ts";
import { compare } from "../conformance/compare/compare.ts";
import { corpusFolder, findGraph, type GraphFile } from "../conformance/corpus.ts";
import { decodeOutput } from "../conformance/oracle/decode.ts";
import { findOracle, type Oracle, runOracle } from "../conformance/oracle/oracle.ts";
import { exists, ROOT } from "../conformance/paths.ts";
import { alignedTable } from "../conformance/table.ts";
import { ENGINES } from "../conformance/tracks.ts";
import type { Measurement } from "./measure.ts";
import { ENOUGH_SECONDS, FEWEST_RUNS, MOST_RUNS, timeRuns } from "./timing.ts";

const USAGE = `deno task bench [GRAPH…] [--engine A,B] [--name A,B]

Times the given graphs, or the rows of the corpus's bench.tsv, beside Graphviz.

  --engine A,B   only these engines
  --name A,B     only graphs whose name holds one of these`;

const METHOD = `Wall-clock milliseconds from DOT to SVG. Each side runs each graph ${FEWEST_RUNS} \
to ${MOST_RUNS} times, for about ${ENOUGH_SECONDS} s.
Graphviz: its fastest process, less its fastest on an empty graph.
dotloom: a fresh process for each graph, timed after import. Cold is its first render. Warm is its
fastest later one, so it is warmed by that graph alone. Ratios are dotloom's time over Graphviz's.`;

interface Row {
  readonly engine: string;
  readonly graph: GraphFile;
}

interface Timed extends Row {
  readonly graphviz: number;
  readonly warm: number;
  readonly cold: number;
  readonly verdict: string;
}

await runTask(async () => {
  const flags = new Flags(USAGE, ["engine", "name"]);
  const engines = flags.choices("engine", ENGINES) ??
    (flags.operands.length > 0 ? ["dot"] : ENGINES);
  const names = flags.text("name")?.split(",") ?? [""];
  const given = flags.operands.map(findGraph);
  const rows = engines.flatMap((engine) =>
    (given.length > 0 ? given : listedGraphs(engine)).map((graph) => ({ engine, graph }))
  ).filter(({ graph }) => names.some((name) => graph.name.includes(name)));
  if (rows.length === 0) throw new TaskError("No graph matches.");

  const oracle = await findOracle();
  const empty = new TextEncoder().encode("digraph {}");
  const startUp = (await timeOracle(oracle, "dot", empty)).fastest;
  const timed: Timed[] = [];
  for (const row of rows) {
    if (Deno.stderr.isTerminal()) console.error(`${row.engine} ${row.graph.name}`);
    timed.push(await timeRow(oracle, startUp, row));
  }
  console.log(`Graphviz ${oracle.version}, Deno ${Deno.version.deno}, ${Deno.build.target}`);
  console.log(`${METHOD}\n\n${alignedTable(table(timed))}`);
  return timed.every(({ verdict }) => verdict === "conformant");
});

function listedGraphs(engine: string): GraphFile[] {
  const list = `${corpusFolder()}/bench.tsv`;
  if (!exists(list)) throw new TaskError(`There is no ${list}. Name the graphs to time.`);
  return Deno.readTextFileSync(list).split("\n").map((line) => line.split("\t"))
    .filter((cells) => cells[0] === engine)
    .map((cells) => findGraph(`${corpusFolder()}/${cells[1]}`));
}

async function timeRow(oracle: Oracle, startUp: number, row: Row): Promise<Timed> {
  const theirs = await timeOracle(oracle, row.engine, Deno.readFileSync(row.graph.path));
  const ours = await timeDotloom(row);
  const [cold, ...later] = ours?.times ?? [NaN, NaN];
  const track = { engine: row.engine, format: "svg" };
  return {
    ...row,
    // A graph that is lost in the noise of the start-up has no meaningful ratio.
    graphviz: theirs.fastest > startUp ? theirs.fastest - startUp : NaN,
    warm: Math.min(...later),
    cold,
    verdict: ours ? compare(track, decodeOutput(theirs.svg), ours.svg).verdict : "errored",
  };
}

async function timeOracle(oracle: Oracle, engine: string, source: Uint8Array) {
  let svg: Uint8Array = new Uint8Array();
  const times = await timeRuns(async () => {
    const run = await runOracle(oracle, { source, engine, formats: ["svg"], seconds: 600 });
    if (run.status !== "done") throw new TaskError(`Graphviz failed: ${run.reason}`);
    svg = run.outputs[0];
  });
  return { fastest: Math.min(...times), svg };
}

async function timeDotloom({ engine, graph }: Row): Promise<Measurement | undefined> {
  const script = `${ROOT}/bench/measure.ts`;
  const { success, stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "--allow-read", `--config=${ROOT}/deno.json`, script, engine, graph.path],
    stderr: "inherit",
  }).output();
  return success ? JSON.parse(new TextDecoder().decode(stdout)) : undefined;
}

function table(rows: readonly Timed[]): string[][] {
  const meanRatio = (side: "warm" | "cold") => {
    const logSum = rows.reduce((sum, row) => sum + Math.log(row[side] / row.graphviz), 0);
    return Math.exp(logSum / rows.length).toFixed(2);
  };
  return [
    ["Graph", "Graphviz", "Warm", "Cold", "Warm ratio", "Cold ratio", "Output"],
    ...rows.map(({ engine, graph, graphviz, warm, cold, verdict }) => [
      `${engine} ${graph.name}`,
      ...[graphviz, warm, cold].map((time) => time.toFixed(1)),
      ...[warm, cold].map((time) => (time / graphviz).toFixed(2)),
      verdict,
    ]),
    ["Geometric mean", "", "", "", meanRatio("warm"), meanRatio("cold"), ""],
  ];
}
