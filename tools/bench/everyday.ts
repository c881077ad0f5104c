/** Small diagrams in a fresh process, where loading and compiling cost more than layout. */

import { corpusFolder, graphsAt } from "../../conformance/corpus.ts";
import { completeTurn, type Contestant, isWebAssembly } from "./contestants.ts";
import { ratio } from "./tables.ts";
import { median } from "./timing.ts";
import { COMMAND, timeCommand } from "./whole_command.ts";

const LARGEST_BYTES = 4000;
const FIRST_RENDERS = 15;
const PASSES = 5;

function everydayPaths(): string[] {
  return graphsAt(`${corpusFolder()}/wild`).map(({ path }) => path)
    .filter((path) => Deno.statSync(path).size < LARGEST_BYTES);
}

/** The whole command on one of them, over a Node that does nothing. */
export async function timeStartUp(): Promise<number> {
  const paths = everydayPaths();
  const ratios: number[] = [];
  for (let round = 0; round < PASSES; round++) {
    const path = paths[Math.floor(round * paths.length / PASSES)];
    const drawing = await timeCommand(["node", COMMAND, "-q", "-Tsvg", path]);
    ratios.push(drawing / await timeCommand(["node", "-e", "0"]));
  }
  return median(ratios);
}

export async function timeEveryday(contestants: readonly Contestant[]): Promise<string[][]> {
  const paths = everydayPaths();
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
  const medians = samples.map(({ firsts, passes }) => [median(firsts), median(passes)]);
  const fasterBuild = ({ runtime }: Contestant, column: number): number =>
    Math.min(
      ...contestants.map((rival, index) =>
        rival.runtime === runtime && isWebAssembly(rival) ? medians[index][column] : Infinity
      ),
    );
  const over = "Over WebAssembly";
  return [
    ["", "Import and first render, ms", over, `Each of the ${paths.length} files once, ms`, over],
    ...contestants.map((contestant, index) => [
      contestant.name,
      ...medians[index].flatMap((
        time,
        column,
      ) => [time.toFixed(0), ratio(time / fasterBuild(contestant, column))]),
    ]),
  ];
}
