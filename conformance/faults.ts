/** `deno task faults`: counts the pictures in which the checker finds each kind of fault. */

import { DotError, layout } from "../mod.ts";
import { Flags, runTask } from "./command.ts";
import { graphsAt } from "./corpus.ts";
import { type Fault, FAULT_KINDS, findFaults, isGrave } from "./faults/mod.ts";
import { tangle } from "./generate/tangle.ts";
import { alignedTable } from "./table.ts";

const USAGE = `deno task faults [FOLDER or FILE…] [--engine NAME] [--seed N] [--count N]

Checks the layouts of the graphs, or else of 1,500 generated tangles, with and without \`exact\`.
Fails if more than 0.2% of the tangles have a grave fault by default.`;

const MOST_GRAVE_SHARE = 0.002;

await runTask(() => {
  const flags = new Flags(USAGE, ["engine", "seed", "count"]);
  const seed = flags.positive("seed") ?? 1;
  const files = flags.operands.flatMap(graphsAt);
  const graphs = files.length > 0
    ? files.map(({ name, path }) => ({ name, source: Deno.readFileSync(path) }))
    : Array.from({ length: flags.positive("count") ?? 1500 }, (_, index) => (
      { name: `tangle ${index}`, source: tangle(seed, index) }
    ));
  const [exact, usual] = [true, false].map((exact) =>
    graphs.map(({ source }) => faultsOf(source, flags.text("engine"), exact))
  );

  usual.forEach((faults, index) => {
    const first = faults.find(isGrave);
    if (first) console.log(`${graphs[index].name}: ${first.kind}: ${first.between.join(" and ")}`);
  });
  const count = (pictures: Fault[][], counts: (fault: Fault) => boolean): number =>
    pictures.filter((faults) => faults.some(counts)).length;
  const row = (name: string, counts: (fault: Fault) => boolean): string[] =>
    [name, count(exact, counts), count(usual, counts)].map(String);
  console.log(alignedTable([
    [`Of ${graphs.length} pictures`, "exact", "default"],
    ...FAULT_KINDS.map((name) => row(name, ({ kind }) => kind === name)),
    row("any grave fault", isGrave),
  ]));
  return Promise.resolve(
    files.length > 0 || count(usual, isGrave) <= MOST_GRAVE_SHARE * graphs.length,
  );
});

/** A graph that is refused has no picture to find fault with. */
function faultsOf(
  source: string | Uint8Array,
  engine: string | undefined,
  exact: boolean,
): Fault[] {
  try {
    return findFaults(layout(source, { engine, exact }));
  } catch (error) {
    if (!(error instanceof DotError) || error.code === "option") throw error;
    console.log(error.message);
    return [];
  }
}
