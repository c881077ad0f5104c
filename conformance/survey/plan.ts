/** Which graphs a survey runs under which engine. */

import type { GraphFile } from "../corpus.ts";
import { generateGraph } from "../generate/graph.ts";
import { toDot } from "../generate/statement.ts";
import { cacheFolder } from "../paths.ts";
import { keepsPositions, PICTURE_FORMATS } from "../tracks.ts";
import type { Job } from "./job.ts";

/** The set of generated graphs, which is scored apart from the corpus. */
export const GENERATED_SET = "generated";

/** The attributes that choose between algorithms, each value of which gets a score of its own. */
const MODES = ["splines", "overlap", "packmode", "mode", "model", "quadtree", "smoothing"];

/** An engine that keeps positions is tried only on graphs that have been laid out. */
export function suits(engine: string, { name }: GraphFile): boolean {
  return !keepsPositions(engine) || name.includes("/laid-out/");
}

/** Writes an engine's generated graphs to the cache, where `deno task diff` can be shown them. */
export function generatedJobs(engine: string, seed: number): Job[] {
  const folder = `${cacheFolder()}/${GENERATED_SET}`;
  const length = keepsPositions(engine) ? 0 : engine === "dot" ? 2000 : 1000;
  Deno.mkdirSync(folder, { recursive: true });
  return Array.from({ length }, (_, index): Job => {
    const statement = generateGraph(engine, seed, index);
    const file = `${engine}-${seed}-${index}.gv`;
    Deno.writeTextFileSync(`${folder}/${file}`, toDot(statement));
    const modes = statement.settings.filter(([name]) => MODES.includes(name))
      .map(([name, value]) => `${name}=${value.slice(1, -1).replace(/^array.*/, "array")}`);
    return {
      graph: {
        set: GENERATED_SET,
        name: `${GENERATED_SET}/${file}`,
        path: `${folder}/${file}`,
        modes,
      },
      engine,
      formats: PICTURE_FORMATS,
    };
  });
}
