/** Small diagrams in a fresh process, where loading and compiling cost more than layout. */

import { corpusFolder, graphsAt } from "../../conformance/corpus.ts";
import { completeTurn, type Contestant } from "./contestants.ts";
import { median } from "./timing.ts";

const LARGEST_BYTES = 4000;
const FIRST_RENDERS = 15;
const PASSES = 5;

export async function timeEveryday(contestants: readonly Contestant[]): Promise<string[][]> {
  const paths = graphsAt(`${corpusFolder()}/wild`).map(({ path }) => path)
    .filter((path) => Deno.statSync(path).size < LARGEST_BYTES);
  const samples = contestants.map(() => ({ firsts: [] as number[], passes: [] as number[] }));
  // Contestants take turns, so that a slow moment of the machine's falls on all of them.
  for (let round = 0; round < FIRST_RENDERS; round++) {
    const one = paths[Math.floor(round * paths.length / FIRST_RENDERS)];
    for (const [index, contestant] of contestants.entries()) {
      const work = { engine: "dot", mode: "once" } as const;
      const { load, times } = await completeTurn(contestant, { ...work, paths: [one] });
      samples[index].firsts.push(load + times[0]);
      if (round >= PASSES) continue;
      const pass = await completeTurn(contestant, { ...work, paths });
      samples[index].passes.push(pass.times.reduce((sum, time) => sum + time));
    }
  }
  return [
    ["", "Import and first render, ms", `Each of the ${paths.length} files once, ms`],
    ...samples.map(({ firsts, passes }, index) => [
      contestants[index].name,
      median(firsts).toFixed(0),
      median(passes).toFixed(0),
    ]),
  ];
}
