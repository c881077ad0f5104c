/** `deno task references`: stores the oracle's outputs for the project's own graphs. */

import { dirname } from "node:path";
import { Flags, runTask } from "./command.ts";
import { findOracle, runOracle } from "./oracle/oracle.ts";
import { orphanedReferences, REFERENCES, wantedReferences } from "./references.ts";

const USAGE = `deno task references [NAME…]

Stores Graphviz's output for the graphs in conformance/graphs whose path holds any NAME, or for
all of them, and deletes stored files that no graph asks for.`;

await runTask(async () => {
  const names = new Flags(USAGE, []).operands;
  const isChosen = (...paths: string[]) =>
    names.length === 0 || names.some((name) => paths.some((path) => path.includes(name)));
  const oracle = await findOracle();
  const wanted = wantedReferences();

  for (const file of orphanedReferences(wanted).filter((file) => isChosen(file))) {
    Deno.removeSync(`${REFERENCES}/${file}`);
    console.log(`Deleted ${file}`);
  }

  const chosen = wanted.filter(({ graph, file }) => isChosen(graph.name, file));
  let stored = 0;
  for (const { graph, engine, format, file } of chosen) {
    const source = Deno.readFileSync(graph.path);
    const run = await runOracle(oracle, { source, engine, formats: [format] });
    if (run.status !== "done") {
      console.error(`Graphviz fails on ${graph.name} (${engine}, ${format}): ${run.reason}`);
      continue;
    }
    Deno.mkdirSync(dirname(`${REFERENCES}/${file}`), { recursive: true });
    Deno.writeFileSync(`${REFERENCES}/${file}`, run.outputs[0]);
    stored++;
  }
  console.log(`Stored ${stored} of ${chosen.length} references.`);
  return stored > 0 && stored === chosen.length;
});
