/** Times dotloom on one graph, in a process of its own so that the first render is cold. */

import { renderTrusted } from "../conformance/dotloom.ts";
import { timeRuns } from "./timing.ts";

export interface Measurement {
  /** Milliseconds, in the order of the runs. */
  readonly times: readonly number[];
  readonly svg: string;
}

const [engine, path] = Deno.args;
const source = Deno.readFileSync(path);
let svg = "";
const times = await timeRuns(() => svg = renderTrusted(source, engine, "svg"));
console.log(JSON.stringify({ times, svg } satisfies Measurement));
