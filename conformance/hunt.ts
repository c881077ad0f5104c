/** `deno task hunt`: looks for mismatches among generated graphs, and shrinks each one. */

import { Flags, runTask } from "./command.ts";
import { compare, describe } from "./compare/compare.ts";
import { ourOutputs } from "./dotloom.ts";
import { generateGraph } from "./generate/graph.ts";
import { shrink } from "./generate/shrink.ts";
import { type Statement, toDot } from "./generate/statement.ts";
import { cachedOutputs } from "./oracle/cache.ts";
import { decodeOutput } from "./oracle/decode.ts";
import { findOracle, type Oracle, runOracle } from "./oracle/oracle.ts";
import { cacheFolder } from "./paths.ts";
import { ENGINES, FORMATS } from "./tracks.ts";

const USAGE = `deno task hunt [flags]

Compares dotloom with Graphviz on generated graphs. Prints each mismatch as the smallest graph that
still shows it, and saves that and the whole graph under .cache/hunt.

  --engine A      the engine (dot)
  --format A,B    the formats (svg)
  --seed N        the seed (a new one each run)
  --count N       how many graphs to try (200)
  --shrink N      how many of the mismatches to shrink (10)`;

/** A generated graph takes Graphviz a moment, or else for ever. */
const SECONDS = 2;

interface Track {
  readonly engine: string;
  readonly format: string;
}

await runTask(async () => {
  const flags = new Flags(USAGE, ["engine", "format", "seed", "count", "shrink"]);
  const [engine] = flags.choices("engine", ENGINES) ?? ["dot"];
  const formats = flags.choices("format", FORMATS) ?? ["svg"];
  const seed = flags.positive("seed") ?? 1 + Math.floor(Math.random() * 1e9);
  const count = flags.positive("count") ?? 200;
  const mostShrunk = flags.positive("shrink") ?? 10;
  const oracle = await findOracle();

  const missed: number[] = [];
  let drawn = 0;
  for (let index = 0; index < count; index++) {
    const graph = generateGraph(engine, seed, index);
    const request = { source: bytesOf(graph), engine, formats, seconds: SECONDS };
    const { byFormat } = await cachedOutputs(oracle, request);
    const expected = formats.flatMap((format) => {
      const output = byFormat[format];
      return "text" in output ? [{ track: { engine, format }, text: output.text }] : [];
    });
    if (expected.length > 0) drawn++;
    const miss = expected.find(({ track, text }) => mismatch(graph, track, text) !== undefined);
    if (!miss || missed.push(index) > mostShrunk) continue;
    await report(oracle, graph, miss.track, `${engine}-${seed}-${index}`);
  }
  console.log(
    `Seed ${seed}: ${drawn - missed.length} of the ${drawn} graphs that Graphviz draws conform.` +
      (missed.length > 0 ? ` Missed: ${missed.join(" ")}` : ""),
  );
  return missed.length === 0;
});

async function report(oracle: Oracle, graph: Statement, track: Track, name: string): Promise<void> {
  const { engine, format } = track;
  const freshMismatch = async (candidate: Statement): Promise<string | undefined> => {
    const request = { source: bytesOf(candidate), engine, formats: [format], seconds: SECONDS };
    const run = await runOracle(oracle, request);
    if (run.status !== "done") return undefined;
    return mismatch(candidate, track, decodeOutput(run.outputs[0]));
  };
  const small = await shrink(graph, async (each) => await freshMismatch(each) !== undefined);
  const folder = `${cacheFolder()}/hunt`;
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(`${folder}/${name}-whole.gv`, toDot(graph));
  Deno.writeTextFileSync(`${folder}/${name}.gv`, toDot(small));
  const difference = await freshMismatch(small) ?? "Graphviz's own output varies";
  console.log(`${name}.gv, ${format}: ${difference}\n${toDot(small).replace(/\n */g, " ")}\n`);
}

/** The first difference from the oracle's output, if there is one. */
function mismatch(graph: Statement, track: Track, expected: string): string | undefined {
  const ours = ourOutputs(toDot(graph), track.engine, [track.format])[track.format];
  if ("error" in ours) return ours.error;
  const { verdict, differences } = compare(track, expected, ours.text);
  return verdict === "conformant" ? undefined : describe(differences[0]);
}

function bytesOf(graph: Statement): Uint8Array {
  return new TextEncoder().encode(toDot(graph));
}
