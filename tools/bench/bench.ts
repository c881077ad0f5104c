/** `deno task bench`: times DOT text to SVG text, as a ratio to Graphviz in the same run. */

import { Flags, runTask, TaskError } from "../../conformance/command.ts";
import { corpusFolder, findGraph, type GraphFile } from "../../conformance/corpus.ts";
import { findOracle } from "../../conformance/oracle/oracle.ts";
import { exists } from "../../conformance/paths.ts";
import { alignedTable } from "../../conformance/table.ts";
import { ENGINES } from "../../conformance/tracks.ts";
import {
  type Contestant,
  isWebAssembly,
  prepareDotloom,
  preparePeers,
  unbundledDotloom,
} from "./contestants.ts";
import { timeDrag } from "./drag.ts";
import { timeEveryday, timeStartUp } from "./everyday.ts";
import { timeForces } from "./forces.ts";
import { measureGrowth } from "./growth.ts";
import { writePages } from "./page.ts";
import { type Row, timeRows } from "./rows.ts";
import { measureSizes } from "./size.ts";
import { timeStrain } from "./strain.ts";
import { meansTable, memoryTable, ratio, timesTable } from "./tables.ts";

const USAGE = `deno task bench [GRAPH…] [flags]

Times the given graphs, or the rows of the corpus's bench.tsv, beside Graphviz and the peers.
Ratios are a contestant's time over Graphviz's. docs/reference/performance.md has the method.

  --engine A,B   only these engines; for given graphs, dot unless told otherwise
  --name A,B     only graphs whose name holds one of these
  --alone        only dotloom, on Deno
  --drag         time layouts whose nodes are all pinned instead
  --everyday     time small diagrams in fresh processes instead
  --forces       time the whole command on large force layouts instead
  --growth       measure what ten times the nodes cost instead
  --strain       time the whole command on shapes that strain dot instead
  --record       run everything, and write docs/reference/performance.md and benchmark.md`;

const SLOW_CASES = ["upstream/graphs/b100.gv", "large/dag-3000.gv"];

await runTask(async () => {
  const flags = new Flags(USAGE, ["engine", "name"], [
    "alone",
    "drag",
    "everyday",
    "forces",
    "growth",
    "strain",
    "record",
  ]);
  const print = (table: string[][]): void => console.log(`\n${alignedTable(table)}`);
  if (flags.has("drag")) return print(timeDrag());
  const [dotloom, onNode] = await prepareDotloom();
  if (flags.has("forces")) return print(await timeForces(await findOracle()));
  if (flags.has("strain")) return print(await timeStrain(await findOracle()));
  if (flags.has("growth")) return print(await measureGrowth(dotloom));
  const contestants = flags.has("alone") ? [dotloom] : [dotloom, onNode, ...await preparePeers()];
  const exact = { ...dotloom, name: "dotloom, exact", exact: true };
  const buildsOnNode = contestants.filter(isWebAssembly)
    .map((peer): Contestant => ({ ...peer, name: `${peer.name} on Node`, runtime: "node" }));
  const everyday = contestants.toSpliced(1, 0, exact, unbundledDotloom()).concat(buildsOnNode);
  if (flags.has("everyday")) {
    print(await timeEveryday(everyday));
    return print([["The command, over node -e 0", ratio(await timeStartUp())]]);
  }

  const oracle = await findOracle();
  const rows = await timeRows(oracle, contestants, chooseRows(flags));
  for (const table of [timesTable, memoryTable, meansTable]) print(table(rows, contestants));
  if (flags.has("record")) {
    const slowRows = SLOW_CASES.map((name) => ({ engine: "dot", graph: findGraph(name) }));
    await writePages({
      contestants,
      rows,
      slowCases: await timeRows(oracle, contestants, slowRows),
      everyday: await timeEveryday(everyday),
      startUp: await timeStartUp(),
      drag: timeDrag(),
      forces: await timeForces(oracle),
      strain: await timeStrain(oracle),
      growth: await measureGrowth(dotloom),
      sizes: (await measureSizes()).table,
      oracleVersion: oracle.version,
    });
  }
  return rows.every(({ verdict }) => verdict === "conformant");
});

function chooseRows(flags: Flags<"engine" | "name", "record" | "alone">): Row[] {
  const given = flags.operands.map(findGraph);
  const isNarrowed = given.length > 0 || flags.text("engine") || flags.text("name");
  if (flags.has("record") && (isNarrowed || flags.has("alone"))) {
    throw new TaskError("--record takes no graphs or filters.");
  }
  const engines = flags.choices("engine", ENGINES) ?? (given.length > 0 ? ["dot"] : ENGINES);
  const names = flags.text("name")?.split(",") ?? [""];
  const rows = engines.flatMap((engine) =>
    (given.length > 0 ? given : listedGraphs(engine)).map((graph) => ({ engine, graph }))
  ).filter(({ graph }) => names.some((name) => graph.name.includes(name)));
  if (rows.length === 0) throw new TaskError("No graph matches.");
  return rows;
}

function listedGraphs(engine: string): GraphFile[] {
  const list = `${corpusFolder()}/bench.tsv`;
  if (!exists(list)) throw new TaskError(`There is no ${list}. Name the graphs to time.`);
  return Deno.readTextFileSync(list).split("\n").map((line) => line.split("\t"))
    .filter((cells) => cells[0] === engine)
    .map((cells) => findGraph(`${corpusFolder()}/${cells[1]}`));
}
