/** Shows that each engine gives the same bytes on Deno, Node and Bun, whatever it drew before. */

import { runTask } from "../../conformance/command.ts";
import { graphsAt, OWN_GRAPHS } from "../../conformance/corpus.ts";
import { bundle } from "../bundle.ts";
import type { Job } from "./runtimes_digests.ts";
import { inTemporaryFolder, run, tool } from "../shell.ts";

const ENGINES = ["dot", "loom", "neato", "fdp", "sfdp", "circo", "twopi", "osage", "patchwork"];

await runTask(async () => {
  const graphs = graphsAt(OWN_GRAPHS);
  const jobs: Job[] = graphs.flatMap(({ name, path }) =>
    ENGINES.map((engine) => ({ name: `${engine} ${name}`, path, engine }))
  );
  const runtimes: [name: string, command: string[], order: Job[]][] = [
    ["Deno", [Deno.execPath(), "run", "--allow-read"], jobs],
    ["Node", ["node"], jobs.toReversed()],
    ["Bun", [await tool("bun")], jobs.toSorted((a, b) => a.name < b.name ? -1 : 1)],
  ];
  const results = await inTemporaryFolder(async (folder) => {
    const program = `${folder}/digests.mjs`;
    Deno.writeTextFileSync(program, await bundle('import "./tools/checks/runtimes_digests.ts";'));
    return await Promise.all(runtimes.map(async ([name, command, order]) => {
      Deno.writeTextFileSync(`${folder}/${name}.json`, JSON.stringify(order));
      const output = await run([...command, program, `${folder}/${name}.json`]);
      return JSON.parse(output) as Record<string, string>;
    }));
  });

  const differing = jobs.filter(({ name }) => new Set(results.map((own) => own[name])).size > 1);
  for (const { name } of differing) {
    console.error(name);
    runtimes.forEach(([runtime], index) => console.error(`  ${runtime}: ${results[index][name]}`));
  }
  const refused = Object.values(results[0]).filter((result) => result.startsWith("DotError"));
  console.log(
    `${graphs.length} graphs by ${ENGINES.length} engines: ${differing.length} of ${jobs.length}` +
      ` differ between Deno, Node and Bun; ${refused.length} are refused`,
  );
  return differing.length === 0;
});
