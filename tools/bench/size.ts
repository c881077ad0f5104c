/** `deno task size`: fails if a bundle has outgrown its ceiling. */

import { gzipSync } from "node:zlib";
import { alignedTable } from "../../conformance/table.ts";
import { bundle } from "../bundle.ts";

/** In kB. The goals are not met yet; the ceilings keep the sizes from drifting further from them. */
const BUNDLES = [
  {
    name: "Everything that `mod.ts` exports",
    goal: 235,
    ceiling: 275,
    source: 'export * from "./mod.ts";',
  },
  {
    name: "`createRenderer({ engines: [dot], formats: [svg] })`",
    goal: 125,
    ceiling: 141,
    source: `import { createRenderer, dot, svg } from "./mod.ts";
      export default createRenderer({ engines: [dot], formats: [svg] });`,
  },
];

export async function measureSizes(): Promise<{ table: string[][]; fits: boolean }> {
  const table = [["Bundle", "kB", "Goal", "Ceiling"]];
  let fits = true;
  for (const { name, goal, ceiling, source } of BUNDLES) {
    const kilobytes = gzipSync(await bundle(source), { level: 9 }).length / 1000;
    table.push([name, kilobytes.toFixed(1), String(goal), String(ceiling)]);
    fits &&= kilobytes <= ceiling;
  }
  return { table, fits };
}

if (import.meta.main) {
  const { table, fits } = await measureSizes();
  console.log(alignedTable(table));
  if (!fits) Deno.exitCode = 1;
}
