/** Writes `docs/reference/performance.md` and its chart. */

import { cpus } from "node:os";
import { ROOT } from "../../conformance/paths.ts";
import { markdownTable } from "../../conformance/table.ts";
import { chart } from "./chart.ts";
import { type Contestant, PEERS, TIMEOUT_SECONDS } from "./contestants.ts";
import type { TimedRow } from "./rows.ts";
import { meansTable, memoryTable, ratio, timesTable } from "./tables.ts";
import { ENOUGH_SECONDS, MOST_RUNS } from "./timing.ts";

export interface Results {
  readonly contestants: readonly Contestant[];
  readonly rows: readonly TimedRow[];
  /** Rows that count towards no mean. */
  readonly slowCases: readonly TimedRow[];
  readonly everyday: string[][];
  readonly growth: string[][];
  readonly sizes: string[][];
  readonly oracleVersion: string;
}

export async function writePage(results: Results): Promise<void> {
  const { contestants, rows, slowCases } = results;
  const { stdout } = await new Deno.Command("node", { args: ["--version"] }).output();
  const peers = PEERS.map(({ name, version }) => `\`${name}\` ${version}`).join(", ");
  const page = `# Performance

Times are from DOT text to SVG text, as a ratio to native Graphviz in the same run: below 1 is faster. \`deno task bench --record\` writes this page.

![Time over native Graphviz's, by engine](../pictures/performance.svg)

The geometric mean of each engine's graphs:

${markdownTable(meansTable(rows, contestants))}

## Where dotloom is slower

${losses([...rows, ...slowCases], contestants).join("\n") || "On none of these graphs."}

JavaScript starts in an interpreter, so a first run is slower than later ones; the table above shows by how much. neato does its sums in 32-bit floats to get Graphviz's picture, and JavaScript has to round each of them by hand. Under osage and patchwork the layout is trivial, so most of the time goes to reading, writing and the garbage collector. [Everyday diagrams](#everyday-diagrams) are a further loss.

## Large graphs

${markdownTable(timesTable(rows, contestants))}

Two that Graphviz is known to be slow on:

${markdownTable(timesTable(slowCases, contestants))}

## Everyday diagrams

The corpus's files from public repositories that are under 4 kB, by dot. Each figure is the median of fresh processes. The first column includes a WebAssembly peer's compilation; the second starts after it. dotloom is ready sooner, but a WebAssembly peer is faster over the next few hundred small graphs, while the runtime is still compiling dotloom.

${markdownTable(results.everyday)}

## Growth

The last two columns are the cost of ten times the nodes. Memory includes the runtime's own heap. The work for a chain is linear, but its time can grow by more than ten, because the smaller graph fits in the garbage collector's young generation and in the processor's cache. A star is quadratic because Graphviz's choice among equally good positions comes from a number of simplex pivots that grows with the star, and each pivot moves a large part of it.

${markdownTable(results.growth)}

## Memory

Megabytes by which the process grew, with the garbage collector left to itself. The last column is the most heap and array buffers that dotloom held in a run with the old generation capped at 96 MB, sampled about every millisecond. An edge function has 128 MB.

${markdownTable(memoryTable([...rows, ...slowCases], contestants))}

## Size

Minified by esbuild, and gzipped. CI holds each under its ceiling with \`deno task size\`. Neither meets its goal: nine tenths of the size is code, spread evenly over the features, and shortening property names would save only 4%.

${markdownTable(results.sizes)}

## Method

- Each contestant gets a fresh process for each graph, and renders it up to ${MOST_RUNS} times or for ${ENOUGH_SECONDS} s. Its fastest run counts. One that is not done in ${TIMEOUT_SECONDS} s is a time-out, and a mean leaves out the graphs that failed.
- Graphviz's time is that of its fastest process, less its fastest on an empty graph.
- dotloom is one bundled file, with its default options. For the column of default over exact, one process renders the graph both ways in turn, and the median ratio of those pairs counts. The exact output is compared with Graphviz's as [conformance](../internals/conformance.md) describes.
- Everything runs on Deno, apart from the column that says Node.
- Graphviz ${results.oracleVersion}, Deno ${Deno.version.deno}, Node ${
    new TextDecoder().decode(stdout).trim().slice(1)
  }, ${peers}.
- ${cpus().length} cores of a shared ${
    cpus()[0].model
  } machine, ${Deno.build.target}. Between runs on it, an engine's mean can double, as patchwork's does, and a single graph's ratio varies more.

\`deno task bench GRAPH… --engine E\` times other graphs, and \`--alone\` leaves out the peers.
`;
  Deno.mkdirSync(`${ROOT}/docs/pictures`, { recursive: true });
  Deno.writeTextFileSync(`${ROOT}/docs/pictures/performance.svg`, chart(rows, contestants));
  Deno.writeTextFileSync(`${ROOT}/docs/reference/performance.md`, page);
  await new Deno.Command(Deno.execPath(), {
    args: ["fmt", "docs/reference/performance.md"],
    cwd: ROOT,
  })
    .output();
}

/** A line for each graph on which Graphviz or a peer beats dotloom. */
function losses(rows: readonly TimedRow[], contestants: readonly Contestant[]): string[] {
  return rows.flatMap(({ engine, graph, entries }) => {
    const times = entries.map((entry) => typeof entry === "string" ? Infinity : entry.best);
    const rivals = contestants.map(({ name, interface: kind }, column) => (
      { name, time: kind === "dotloom" ? Infinity : times[column] }
    ));
    const winners = [{ name: "native Graphviz", time: 1 }, ...rivals]
      .filter(({ time }) => time < times[0])
      .map(({ name, time }) => `${ratio(times[0] / time)}× the time of ${name}`);
    return winners.length > 0 ? [`- ${engine} on \`${graph.name}\`: ${winners.join(", ")}.`] : [];
  });
}
