/** The whole command under dot, on the shapes that strain it. */

import { TaskError } from "../../conformance/command.ts";
import { type Oracle, runOracle } from "../../conformance/oracle/oracle.ts";
import { benchFolder } from "./contestants.ts";
import { type ShapeName, sourceOf } from "./shapes.ts";
import { ratio } from "./tables.ts";
import { timeRuns } from "./timing.ts";
import { COMMAND, timeCommand } from "./whole_command.ts";

export const GRAPHVIZ_SECONDS = 20;

const CASES: readonly [ShapeName, nodes: number][] = [
  ["binary tree", 2000],
  ["star", 2000],
  ["small clusters", 2000],
  ["sibling clusters", 2000],
  ["call graph", 700],
  ["two full ranks", 600],
];

export async function timeStrain(oracle: Oracle): Promise<string[][]> {
  const path = `${benchFolder()}/strain.gv`;
  const table = [["Graph", "Nodes", "Graphviz, ms", "On Deno", "On Node"]];
  for (const [shape, nodes] of CASES) {
    console.error(`dot ${shape}`);
    Deno.writeTextFileSync(path, sourceOf(shape, nodes));
    const { fastest, wasStopped } = await timeGraphviz(oracle, Deno.readFileSync(path));
    const row = [shape, String(nodes), (wasStopped ? "over " : "") + fastest.toFixed(0)];
    for (const runtime of [[Deno.execPath(), "run", "--allow-all", "--no-config"], ["node"]]) {
      const time = await timeCommand([...runtime, COMMAND, "-Tsvg", path]);
      row.push((wasStopped ? "under " : "") + ratio(time / fastest));
    }
    table.push(row);
  }
  return table;
}

async function timeGraphviz(
  oracle: Oracle,
  source: Uint8Array,
): Promise<{ fastest: number; wasStopped: boolean }> {
  const request = { source, engine: "dot", formats: ["svg"], seconds: GRAPHVIZ_SECONDS };
  let wasStopped = false;
  const times = await timeRuns(async () => {
    const run = await runOracle(oracle, request);
    if (run.status === "failed") throw new TaskError(`Graphviz failed: ${run.reason}`);
    wasStopped = run.status === "timeout";
  });
  return { fastest: Math.min(...times), wasStopped };
}
