/** `deno task size`: fails if a bundle has outgrown its budget. */

import { gzipSync } from "node:zlib";
import { alignedTable } from "../conformance/table.ts";
import { bundle } from "../scripts/bundle.ts";

const BUNDLES = [
  { name: "Everything that `mod.ts` exports", budget: 180, source: 'export * from "./mod.ts";' },
  {
    name: "`createRenderer({ engines: [dot], formats: [svg] })`",
    budget: 100,
    source: `import { createRenderer, dot, svg } from "./mod.ts";
      export default createRenderer({ engines: [dot], formats: [svg] });`,
  },
];

export async function measureSizes(): Promise<{ table: string[][]; fits: boolean }> {
  const table = [["Bundle", "kB", "Budget"]];
  let fits = true;
  for (const { name, budget, source } of BUNDLES) {
    const kilobytes = gzipSync(await bundle(source), { level: 9 }).length / 1000;
    table.push([name, kilobytes.toFixed(1), String(budget)]);
    fits &&= kilobytes <= budget;
  }
  return { table, fits };
}

if (import.meta.main) {
  const { table, fits } = await measureSizes();
  console.log(alignedTable(table));
  if (!fits) Deno.exitCode = 1;
}
