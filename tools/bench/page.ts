/** Writes the summary `docs/reference/performance.md`, its chart, and the page of each graph. */

import { cpus } from "node:os";
import { TaskError } from "../../conformance/command.ts";
import { ROOT } from "../../conformance/paths.ts";
import { markdownTable } from "../../conformance/table.ts";
import { chart } from "./chart.ts";
import { type Contestant, PEERS, TIMEOUT_SECONDS } from "./contestants.ts";
import type { TimedRow } from "./rows.ts";
import { GRAPHVIZ_SECONDS } from "./strain.ts";
import { meansTable, memoryRangesTable, memoryTable, ratio, timesTable } from "./tables.ts";
import { ENOUGH_SECONDS, MOST_RUNS } from "./timing.ts";

export interface Results {
  readonly contestants: readonly Contestant[];
  readonly rows: readonly TimedRow[];
  /** Rows that count towards no mean. */
  readonly slowCases: readonly TimedRow[];
  readonly everyday: string[][];
  /** The command on a small file, over `node -e 0`. */
  readonly startUp: number;
  readonly drag: string[][];
  readonly forces: string[][];
  readonly strain: string[][];
  readonly growth: string[][];
  readonly sizes: string[][];
  readonly oracleVersion: string;
}

export async function writePages(results: Results): Promise<void> {
  const { stdout } = await new Deno.Command("node", { args: ["--version"] }).output();
  const nodeVersion = new TextDecoder().decode(stdout).trim().slice(1);
  const pages = new Map([
    [`${ROOT}/docs/reference/performance.md`, summary(results, nodeVersion)],
    [`${ROOT}/docs/reference/benchmark.md`, graphByGraph(results)],
  ]);
  for (const [path, page] of pages) Deno.writeTextFileSync(path, page);
  const picture = chart(results.rows, results.contestants);
  Deno.writeTextFileSync(`${ROOT}/docs/pictures/performance.svg`, picture);

  const format = new Deno.Command(Deno.execPath(), { args: ["fmt", ...pages.keys()], cwd: ROOT });
  if (!(await format.output()).success) throw new TaskError("Could not format the pages.");
}

function summary(results: Results, nodeVersion: string): string {
  const { contestants, rows, slowCases } = results;
  const peers = PEERS.map(({ name, version }) => `\`${name}\` ${version}`).join(", ");
  const machine = `${cpus().length} cores of a shared ${cpus()[0].model} machine`;
  return `# Performance

\`deno task bench --record\` writes this summary, and [the figures for each graph](benchmark.md).

## Large graphs

Each figure is the time from DOT text to SVG text, divided by native Graphviz's time in the same run, so below 1 is faster. It is the geometric mean over that engine's [graphs](benchmark.md#time).

![Time over native Graphviz's, by engine](../pictures/performance.svg)

${markdownTable(meansTable(rows, contestants))}

JavaScript starts in an interpreter, so a first run is slower than later ones. "Default over exact" is the cost of [corrections](corrections.md): dotloom's time with them, divided by its time without.

### Where a warm dotloom on Deno is slower

${losses([...rows, ...slowCases], contestants).join("\n") || "On none of these graphs."}

Under osage and patchwork the layout is trivial, so most of the time goes to reading, writing and the garbage collector.

## Force layouts from the command

These are whole processes, with their start-up, over Graphviz's. \`maxiter\` cuts the largest short.

${markdownTable(results.forces)}

From 100 nodes on, neato and fdp run their hot loops as [WebAssembly](../internals/architecture.md#kernels). The last column is what to expect where a host forbids that. neato loses most, because it does its sums in 32-bit floats to get Graphviz's picture, and JavaScript has to round each of them explicitly.

## Shapes that strain dot

These are whole processes too. Graphviz is stopped after ${GRAPHVIZ_SECONDS} s of processor time.

${markdownTable(results.strain)}

Small clusters hold five nodes each and form a tree; sibling clusters hold one each. In the call graph each function is called by a random earlier one, and half of them call one more. Two full ranks have an edge from every node of one to every node of the other.

Where Graphviz needs less than half a second, dotloom spends most of its run in code that the runtime has yet to compile.

## Everyday diagrams

The npm package's first picture comes sooner than that of the faster WebAssembly package on Deno, once Deno has cached the compiled code. It comes a little later in Deno's very first run, and on Node. dotloom is slower over the next few hundred small graphs, while the runtime is still compiling it.

The graphs are files under 4 kB from public repositories, drawn by dot. Each figure is the median over fresh processes. The first column includes compiling a package's WebAssembly; the other starts after that. The ratios are over the faster WebAssembly build on the same runtime.

${markdownTable(results.everyday)}

The whole command on one of these files takes ${
    ratio(results.startUp)
  } times as long as \`node -e 0\`.

## A drag

One step of a [drag](../guide/application.md#drag) in a random graph of 100 nodes and 149 edges: the median of 300 calls of \`layout\`, on Deno.

${markdownTable(results.drag)}

## Growth

The last two columns are the cost of ten times the nodes. Memory includes the runtime's own heap.

${markdownTable(results.growth)}

The work for a chain is linear. Its time can still grow by more than ten, because the smaller graph fits in the garbage collector's young generation and in the processor's cache.

A star is quadratic. Graphviz chooses among equally good positions by a number of simplex pivots that grows with the star, and each pivot moves a large part of it. A call graph's edges also cross more ranks as it grows: ten times its nodes make a network of 54 times the size, and 108 times the pivots.

## Memory

This is how much the process grew, with the garbage collector left to itself, over the [large graphs](benchmark.md#memory) that each contestant finished. The ratio is the geometric mean over the leaner WebAssembly build, on Deno.

${markdownTable(memoryRangesTable([...rows, ...slowCases], contestants))}

Most of dotloom's growth is garbage that V8 lets lie. Its young generation alone grows to 67 MB on Deno and 34 MB on Node, and a library cannot set that. The last row is the most heap and array buffers that dotloom held with the old generation capped at 96 MB, sampled about every millisecond. For comparison, an edge function has 128 MB.

## Size

Sizes are after minifying with esbuild and gzipping. CI keeps each under its ceiling with \`deno task size\`.

${markdownTable(results.sizes)}

Neither meets its goal. Nine tenths of the size is code, spread evenly over the features. Shortening every property name would save about 6%, and terser about 5%. Even both together miss the goals.

## Method

- Each contestant gets a fresh process for each graph, and renders it up to ${MOST_RUNS} times or for ${ENOUGH_SECONDS} s. Its fastest run counts. A run that is not done in ${TIMEOUT_SECONDS} s is a time-out, and a mean leaves out the graphs that failed.
- Graphviz's time is that of its fastest process, less its fastest on an empty graph.
- dotloom is the built npm package, with its default options. For "default over exact", one process renders the graph both ways in turn, and the median ratio of those pairs counts.
- Everything runs on Deno, except where it says Node.
- Whole commands run without \`NODE_EXTRA_CA_CERTS\`, which can triple the time that Node takes to start.
- Graphviz ${results.oracleVersion}, Deno ${Deno.version.deno}, Node ${nodeVersion}, ${peers}.
- ${machine}, ${Deno.build.target}. Between runs on it, an engine's mean can double, as patchwork's does, and a single graph's ratio varies more.

\`deno task bench GRAPH… --engine E\` times other graphs, and \`--alone\` leaves out the other packages.
`;
}

function graphByGraph({ contestants, rows, slowCases }: Results): string {
  return `# Benchmark, graph by graph

These are the figures behind [performance](performance.md), which has the [method](performance.md#method). \`deno task bench --record\` writes both pages.

## Time

A contestant's time is divided by native Graphviz's, so below 1 is faster. The last column says whether dotloom's exact output [matches Graphviz's](../internals/conformance.md#what-match-means).

${markdownTable(timesTable(rows, contestants))}

Graphviz is known to be slow on these, which count towards no mean:

${markdownTable(timesTable(slowCases, contestants))}

## Memory

In megabytes, measured as [the summary](performance.md#memory) describes.

${markdownTable(memoryTable([...rows, ...slowCases], contestants))}
`;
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
