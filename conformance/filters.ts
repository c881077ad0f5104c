/** `deno task survey:filters`: compares the filters' commands with Graphviz's. */

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { FILTERS, runFilter } from "../entries/cli/filters/mod.ts";
import { FILTER_NAMES, type FilterName } from "../entries/cli/filters/names.ts";
import { DotError, parseAll, type Subgraph } from "../mod.ts";
import { Flags, runTask } from "./command.ts";
import { defaultGraphs } from "./corpus.ts";
import { generateGraph } from "./generate/graph.ts";
import { toDot } from "./generate/statement.ts";
import { findOracle, installedPaths } from "./oracle/oracle.ts";
import { cacheFolder, exists } from "./paths.ts";
import { alignedTable } from "./table.ts";

const USAGE = `Usage: deno task survey:filters [--filter NAMES] [--generated N] [--seed N]

Runs each filter and Graphviz's on the corpus and on generated graphs, and lists what differs.
It fails if a filter agrees on less than 99% of its runs.`;

/** Each graph meets one set of flags of each filter, in turn. */
const FLAG_SETS: Readonly<Record<string, readonly string[]>> = {
  tred: [""],
  acyclic: ["", "", "", "-n"],
  unflatten: ["-l3", "-f -l 2 -c 2", "-c1 -fl4"],
  ccomps: ["", "-x", "-Cx", "-xz", "-C", "-xn", "-xe", "-X#1", "-X#0-1 -z", "-X%2-", "-Xa", "-s"],
  gvpack: ["", "-n", "-g", "-array", "-array_ct2 -m20", "-u", "-array_i -sall -Glabel=all"],
};

const GOAL = 0.99;

/** Bounds on each of Graphviz's runs: seconds of processor time, and kB of data. */
const LIMITED = 'ulimit -c 0 -t 5 -d 1000000; "$@"';

interface Outcome {
  readonly status: number;
  readonly output: Uint8Array;
}

await runTask(async () => {
  const flags = new Flags(USAGE, ["filter", "generated", "seed"]);
  const { environment } = await findOracle();
  const generated = Array.from({ length: flags.positive("generated") ?? 500 }, (_, index) => ({
    name: `generated/${index}`,
    source: Buffer.from(toDot(generateGraph("dot", flags.positive("seed") ?? 1, index))),
  }));
  const files = defaultGraphs().filter(({ set }) => set !== "large")
    .map(({ name, path }) => ({ name, source: Deno.readFileSync(path) }));

  const table = [["Filter", "Graphs", "Runs", "Same graphs and status", "Same bytes"]];
  let isMet = true;
  for (const filter of flags.choices("filter", FILTER_NAMES) ?? FILTER_NAMES) {
    let spare = 0;
    for (const [set, graphs] of Object.entries({ files, generated })) {
      let [runs, same, identical] = [0, 0, 0];
      for (const [index, { name, source }] of graphs.entries()) {
        const words = FLAG_SETS[filter][index % FLAG_SETS[filter].length].split(" ").filter(
          Boolean,
        );
        const input = filter === "gvpack" ? await laidOut(source, environment) : source;
        const expected = input && await native([filter, ...words], input, environment);
        if (!input || !expected) continue;
        const actual = await ours(filter, words, input);
        const isIdentical = Buffer.compare(actual.output, expected.output) === 0;
        const isSame = actual.status === expected.status &&
          (isIdentical || isDeepStrictEqual(graphsIn(actual), graphsIn(expected)));
        if (!isSame) console.log(`differs: ${filter} ${words.join(" ")} ${name}`);
        [runs, same, identical] = [runs + 1, same + +isSame, identical + +(isSame && isIdentical)];
      }
      const share = (count: number): string => `${(100 * count / runs).toFixed(1)}%`;
      table.push([filter, set, String(runs), share(same), share(identical)]);
      spare += same - GOAL * runs;
    }
    isMet &&= spare >= 0;
  }
  console.log(alignedTable(table));
  return isMet;
});

/** A graph's components as Graphviz lays them out, and then the whole, so that names recur. */
async function laidOut(
  source: Uint8Array,
  environment: Record<string, string>,
): Promise<Uint8Array | undefined> {
  const parts = await native(["ccomps", "-x"], source, environment);
  const drawn = parts && await native(["dot"], Buffer.concat([parts.output, source]), environment);
  return drawn?.status === 0 ? drawn.output : undefined;
}

/** Nothing if Graphviz crashes or runs past its bounds. Outcomes are kept on disk. */
async function native(
  [program, ...words]: readonly string[],
  input: Uint8Array,
  environment: Record<string, string>,
): Promise<Outcome | undefined> {
  const hash = createHash("sha256").update(`${program} ${words.join(" ")}\n`).update(input);
  const path = `${cacheFolder()}/filters/${hash.digest("hex").slice(0, 32)}`;
  if (!exists(path)) {
    Deno.mkdirSync(`${cacheFolder()}/filters`, { recursive: true });
    Deno.writeFileSync(`${path}.in`, input);
    const command = [`${installedPaths().prefix}/bin/${program}`, ...words, `${path}.in`];
    const env = { ...environment, LC_ALL: "C" };
    const { code, stdout } = await new Deno.Command("bash", {
      args: ["-c", `${LIMITED}; exit`, "-", ...command],
      env,
    }).output();
    Deno.removeSync(`${path}.in`);
    Deno.writeFileSync(path, Buffer.concat([Uint8Array.of(code), stdout]));
  }
  const saved = Deno.readFileSync(path);
  const [status] = saved;
  const hasCrashed = status > 128 && status < 160;
  return hasCrashed ? undefined : { status, output: saved.subarray(1) };
}

async function ours(filter: string, words: readonly string[], input: Uint8Array): Promise<Outcome> {
  const [unread, printed] = [[input], [] as Uint8Array[]];
  const status = await runFilter(FILTERS[filter as FilterName], words, true, {
    reader: () => () => unread.pop() ?? new Uint8Array(),
    print: (content) => void printed.push(Buffer.from(content as Uint8Array)),
    printError() {},
  });
  return { status, output: Buffer.concat(printed) };
}

/** What a reader gets from an output: every object in its order, with every value that is set. */
function graphsIn({ output }: Outcome): unknown {
  const withValues = <Part extends Pick<Subgraph, "attributes">>(
    { attributes, ...rest }: Part,
  ) => ({
    ...rest,
    values: Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== "")),
  });
  const contentOf = ({ name, attributes, nodes, edges, subgraphs }: Subgraph): object => ({
    ...withValues({ name, attributes }),
    nodes: nodes.map(withValues),
    edges: edges.map(withValues),
    subgraphs: subgraphs.map(contentOf),
  });
  try {
    return parseAll(output, { exact: true })
      .map((graph) => [graph.directed, graph.strict, contentOf(graph)]);
  } catch (error) {
    if (error instanceof DotError) return output;
    throw error;
  }
}
