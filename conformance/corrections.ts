/** `deno task corrections`: fails if a default render leaves the exact one without saying so. */

import { Flags, runTask } from "./command.ts";
import { defaultGraphs, graphsAt } from "./corpus.ts";
import { compareWithExact, isUnreported, tableOfCodes, tableOfShares } from "./survey/census.ts";
import { alignedTable } from "./table.ts";
import { ENGINES } from "./tracks.ts";

const USAGE = `deno task corrections [FOLDER or FILE…] [--engine A,B] [--summary]

Renders the graphs (the project's own and the corpus) with and without \`exact\`, under dot unless
told otherwise. Lists those that differ, and counts each correction.`;

await runTask(() => {
  const flags = new Flags(USAGE, ["engine"], ["summary"]);
  const graphs = flags.operands.length > 0 ? flags.operands.flatMap(graphsAt) : defaultGraphs();
  const comparisons = (flags.choices("engine", ENGINES) ?? ["dot"])
    .flatMap((engine) => graphs.map((graph) => compareWithExact(graph, engine)));
  for (const comparison of comparisons) {
    const { graph, engine, changedFormats = [], codes } = comparison;
    if (!isUnreported(comparison) && (flags.has("summary") || codes.size === 0)) continue;
    const reported = [...codes].join(", ") || "UNREPORTED";
    console.log(
      `${graph.name} (${engine}): ${reported}; changes ${changedFormats.join(", ") || "nothing"}`,
    );
  }
  console.log(
    `\n${alignedTable(tableOfShares(comparisons))}\n\n${alignedTable(tableOfCodes(comparisons))}`,
  );
  return Promise.resolve(!comparisons.some(isUnreported));
});
