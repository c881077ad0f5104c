/** What ten times the nodes cost. */

import { benchFolder, completeTurn, type Contestant } from "./contestants.ts";

const SIZES = [2000, 20_000];
/** Enough for the larger size to run as warm as the smaller. */
const SECONDS = 15;

/** The node that each later one hangs from. */
const PARENTS: Readonly<Record<string, (node: number) => number>> = {
  chain: (node) => node - 1,
  "binary tree": (node) => (node - 1) >> 1,
  star: () => 0,
};

const CASES = [
  ["Parsing", "chain", "dot", "parse"],
  ["Parsing and writing DOT", "chain", "dot", "canon"],
  ["SVG by osage, whose layout is trivial", "chain", "osage", "svg"],
  ["SVG by dot", "chain", "dot", "svg"],
  ["SVG by dot", "binary tree", "dot", "svg"],
  ["SVG by dot", "star", "dot", "svg"],
];

export async function measureGrowth(dotloom: Contestant): Promise<string[][]> {
  const table = [["Work", "Graph", "2,000 nodes, ms", "20,000 nodes, ms", "Time", "Memory"]];
  for (const [title, shape, engine, format] of CASES) {
    const times: number[] = [];
    const peaks: number[] = [];
    for (const size of SIZES) {
      const path = `${benchFolder()}/growth.gv`;
      const edges = Array.from(
        { length: size - 1 },
        (_, i) => `n${PARENTS[shape](i + 1)} -> n${i + 1}`,
      );
      Deno.writeTextFileSync(path, `digraph {\n${edges.join("\n")}\n}\n`);
      const work = { engine, format, paths: [path], seconds: SECONDS };
      times.push(Math.min(...(await completeTurn(dotloom, { ...work, mode: "repeat" })).times));
      peaks.push((await completeTurn(dotloom, { ...work, mode: "memory" })).peak);
    }
    const factors = [times, peaks].map(([small, large]) => `${(large / small).toFixed(1)}×`);
    table.push([title, shape, ...times.map((time) => time.toFixed(1)), ...factors]);
  }
  return table;
}
