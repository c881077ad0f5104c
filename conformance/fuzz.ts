/** `deno task fuzz`: damaged input must give a result or a `DotError`, and never a hang. */

import { Flags, runTask } from "./command.ts";
import { makeTrial, type Target } from "./fuzz/trials.ts";
import type { Order, Report } from "./fuzz/worker.ts";
import { cacheFolder } from "./paths.ts";

const USAGE = `deno task fuzz [flags]

Puts damaged input through the DOT, record, HTML-label, colour and image parsers, and graphs with
extreme values through the engines. Saves each input that shows a fault under .cache/fuzz.

  --target A,B   parsers (200,000 inputs), engines (20,000), or both
  --count N      another number of inputs
  --seed N       the seed (a new one each run)`;

const COUNTS: Readonly<Record<Target, number>> = { parsers: 200_000, engines: 20_000 };
const HANG_MS = 10_000;

await runTask(async () => {
  const flags = new Flags(USAGE, ["target", "count", "seed"]);
  const targets = (flags.choices("target", Object.keys(COUNTS)) ?? Object.keys(COUNTS)) as Target[];
  const seed = flags.positive("seed") ?? 1 + Math.floor(Math.random() * 1e9);
  let isClean = true;
  for (const target of targets) {
    const count = flags.positive("count") ?? COUNTS[target];
    let faults = 0;
    const onFault = (index: number, fault: string): void => {
      const path = `${cacheFolder()}/fuzz/${target}-${seed}-${index}.txt`;
      Deno.mkdirSync(`${cacheFolder()}/fuzz`, { recursive: true });
      Deno.writeTextFileSync(path, makeTrial(target, seed, index).input);
      console.log(`${path}: ${fault}`);
      faults++;
    };
    for (let from = 0; from < count;) from = await runFrom({ target, seed, from, count }, onFault);
    console.log(`Seed ${seed}, ${target}: ${count} inputs, ${faults} faults.`);
    isClean &&= faults === 0;
  }
  return isClean;
});

/** Runs trials until they end or one hangs, and returns the index to go on from. */
function runFrom(
  order: Omit<Order, "current">,
  onFault: (index: number, fault: string) => void,
): Promise<number> {
  const current = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL("./fuzz/worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    let seen = -1;
    const stop = (next: number): void => {
      clearInterval(watch);
      worker.terminate();
      resolve(next);
    };
    const watch = setInterval(() => {
      const index = Atomics.load(current, 0);
      if (index === seen) {
        onFault(index, "hangs");
        stop(index + 1);
      }
      seen = index;
    }, HANG_MS);
    worker.onmessage = ({ data }: MessageEvent<Report>) =>
      data ? onFault(data.index, data.fault) : stop(order.count);
    worker.postMessage({ ...order, current } satisfies Order);
  });
}
