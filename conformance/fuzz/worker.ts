/** Runs trials, and keeps the number of the current one where the main thread can watch it. */

import { isRefusal, makeTrial, type Target, TIME_MS } from "./trials.ts";

export interface Order {
  readonly target: Target;
  readonly seed: number;
  readonly from: number;
  readonly count: number;
  readonly current: Int32Array;
}

/** A fault, or `null` once every trial has run. */
export type Report = { readonly index: number; readonly fault: string } | null;

/** Generous, since other work may share the machine. */
const OVERRUN_MS = 2000;

const scope = self as unknown as Worker;

scope.onmessage = ({ data: { target, seed, from, count, current } }: MessageEvent<Order>) => {
  const report = (message: Report): void => scope.postMessage(message);
  for (let index = from; index < count; index++) {
    Atomics.store(current, 0, index);
    const start = performance.now();
    try {
      makeTrial(target, seed, index).run();
    } catch (error) {
      const { stack } = (error as Error).cause as Error ?? error;
      if (!isRefusal(error)) report({ index, fault: String(stack).split("\n", 3).join("\n") });
    }
    const elapsed = Math.round(performance.now() - start);
    if (elapsed > TIME_MS + OVERRUN_MS) report({ index, fault: `ran for ${elapsed} ms` });
  }
  report(null);
};
