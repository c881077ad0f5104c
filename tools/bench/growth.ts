/** What ten times the nodes cost. */

import { benchFolder, completeTurn, type Contestant } from "./contestants.ts";
import { type ShapeName, sourceOf } from "./shapes.ts";

/** Enough for the larger size to run as warm as the smaller. */
const SECONDS = 15;

const CASES: readonly [string, ShapeName, nodes: number, engine: string, format: string][] = [
  ["Parsing", "chain", 2000, "dot", "parse"],
  ["Parsing and writing DOT", "chain", 2000, "dot", "canon"],
  ["SVG by osage, whose layout is trivial", "chain", 2000, "osage", "svg"],
  ["SVG by dot", "chain", 2000, "dot", "svg"],
  ["SVG by dot", "binary tree", 2000, "dot", "svg"],
  ["SVG by dot", "star", 2000, "dot", "svg"],
  ["SVG by dot", "call graph", 200, "dot", "svg"],
];

export async function measureGrowth(dotloom: Contestant): Promise<string[][]> {
  const table = [["Work", "Graph", "Nodes", "ms", "Ten times the nodes, ms", "Time", "Memory"]];
  for (const [title, shape, nodes, engine, format] of CASES) {
    const times: number[] = [];
    const peaks: number[] = [];
    for (const size of [nodes, 10 * nodes]) {
      const path = `${benchFolder()}/growth.gv`;
      Deno.writeTextFileSync(path, sourceOf(shape, size));
      const work = { engine, format, paths: [path], seconds: SECONDS };
      times.push(Math.min(...(await completeTurn(dotloom, { ...work, mode: "repeat" })).times));
      peaks.push((await completeTurn(dotloom, { ...work, mode: "memory" })).peak);
    }
    const factors = [times, peaks].map(([small, large]) => `${(large / small).toFixed(1)}×`);
    table.push([title, shape, String(nodes), ...times.map((time) => time.toFixed(1)), ...factors]);
  }
  return table;
}
