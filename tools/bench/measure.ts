/** One contestant's turn, in a process of its own. It is bundled, so that Node can run it too. */

import { readFileSync } from "node:fs";
import process from "node:process";
import { timeRuns } from "./timing.ts";

export type Interface = "dotloom" | "viz" | "hpcc" | "knowvah";

export interface Turn {
  readonly interface: Interface;
  readonly url: string;
  readonly engine: string;
  readonly paths: readonly string[];
  /**
   * `repeat` times one file many times, `once` each file once, and `memory` watches the heap.
   * `alternate` times one file with and without `exact` in turn, and gives the exact output.
   */
  readonly mode: "repeat" | "once" | "memory" | "alternate";
  readonly exact?: boolean;
  readonly format?: string;
  /** How long to repeat for, if not as usual. */
  readonly seconds?: number;
}

export interface Measurement {
  /** Milliseconds to import the package and get it ready. */
  readonly load: number;
  /** Milliseconds, in the order of the runs. */
  readonly times: readonly number[];
  readonly output: string;
  /** Megabytes: how much the process grew, or in `memory` mode its most heap and array buffers. */
  readonly peak: number;
}

const ALTERNATING_SECONDS = 5;

type Render = (source: string, engine: string, exact?: boolean) => string;

async function load(turn: Turn): Promise<Render> {
  const module = await import(turn.url);
  if (turn.interface === "knowvah") return module.renderSvg;
  if (turn.interface === "viz") {
    const viz = await module.instance();
    return (source, engine) => viz.renderString(source, { engine, format: "svg" });
  }
  if (turn.interface === "hpcc") {
    const graphviz = await module.Graphviz.load();
    return (source, engine) => graphviz.layout(source, "svg", engine);
  }
  // With a time limit, dotloom reads the clock every millisecond or so.
  const limits = turn.mode === "memory" ? { timeMs: 1e9 } : {};
  const { format = "svg" } = turn;
  return format === "parse"
    ? (source) => module.parse(source, { limits }) && ""
    : (source, engine, exact = turn.exact) =>
      module.render(source, { engine, format, exact, trusted: true, limits });
}

/** Samples memory whenever the clock is read, and returns a reader of the highest sample. */
function watchHeap(): () => number {
  const now = performance.now.bind(performance);
  let peak = 0;
  performance.now = () => {
    const { heapUsed, external } = process.memoryUsage();
    peak = Math.max(peak, heapUsed + external);
    return now();
  };
  return () => peak;
}

function timeOf(work: () => void): number {
  const before = performance.now();
  work();
  return performance.now() - before;
}

/** Pairs of an exact and a default time. Each goes first as often as the other. */
function timeInTurn(): number[] {
  const times: number[] = [];
  const timeExact = (): number => timeOf(() => output = render(sources[0], turn.engine, true));
  const timeDefault = (): number => timeOf(() => render(sources[0], turn.engine, false));
  while (performance.now() - loaded < 1000 * ALTERNATING_SECONDS) {
    times.push(timeExact(), timeDefault());
    const first = timeDefault();
    times.push(timeExact(), first);
  }
  return times;
}

const turn: Turn = JSON.parse(process.argv[2]);
const sources = turn.paths.map((path) => readFileSync(path, "utf8"));
const idle = process.memoryUsage.rss();
const peak = turn.mode === "memory" ? watchHeap() : () => process.memoryUsage.rss() - idle;
const start = performance.now();
const render = await load(turn);
const loaded = performance.now();

let output = "";
const times = turn.mode === "repeat"
  ? await timeRuns(() => output = render(sources[0], turn.engine), 2, turn.seconds)
  : turn.mode === "alternate"
  ? timeInTurn()
  : sources.map((source) =>
    timeOf(() => {
      try {
        render(source, turn.engine);
      } catch (error) {
        // Among many files, one that a peer refuses only counts in its favour.
        if (sources.length === 1 || turn.interface === "dotloom") throw error;
      }
    })
  );
const measurement: Measurement = { load: loaded - start, times, output, peak: peak() / 1e6 };
console.log(`\n${JSON.stringify(measurement)}`);
