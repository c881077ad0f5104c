/** Holds `limits.timeMs` over native code, which reports to no meter. */

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { buffer, text } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Meter } from "../../core/model/meter.ts";
import { DotError } from "../../core/model/diagnostics.ts";

/** Timers take no longer delay. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/**
 * Calls an asynchronous function in a process of its own, since only killing that stops native
 * code. Where no process may start, it runs on a thread, and a late one is left to end by itself.
 *
 * @param source The function, as CommonJS. Its argument and its result are cloned.
 */
export async function callApart(source: string, argument: unknown, meter: Meter): Promise<unknown> {
  // The process must also end if this one is busy or gone by then.
  const script = `
    setTimeout(() => process.kill(process.pid, "SIGKILL"), ${delayOf(meter)}).unref();
    const { deserialize, serialize } = require("node:v8");
    (${source})(deserialize(require("node:fs").readFileSync(0))).then(
      (result) => process.stdout.write(serialize(result)),
      (error) => (console.error(String(error)), process.exit(1)),
    );`;
  const child = await start(script).catch(() => undefined);
  if (!child) return await callOnThread(source, argument, meter);

  // A process that ends before it has read all says why by its status.
  child.stdin.on("error", () => {}).end(serialize(argument));
  const ending = Promise.all([once(child, "close"), buffer(child.stdout), text(child.stderr)]);
  const [[status, signal], output, complaint] = await inTime(
    ending,
    meter,
    () => child.kill("SIGKILL"),
  );
  if (status === 0) return deserialize(output);
  meter.check();
  throw failure(complaint.trim().split("\n")[0] || signal);
}

export function failure(cause: unknown): DotError {
  const reason = cause instanceof Error ? cause.message : cause;
  return new DotError("limit", `the picture could not be drawn: ${reason}`);
}

async function start(script: string): Promise<ChildProcessWithoutNullStreams> {
  // What the host preloads is no part of the script, and Electron must act as Node.
  const env = { ...process.env, NODE_OPTIONS: "", ELECTRON_RUN_AS_NODE: "1" };
  const child = spawn(process.execPath, ["-e", script], { env, windowsHide: true });
  await once(child, "spawn");
  return child;
}

async function callOnThread(source: string, workerData: unknown, meter: Meter): Promise<unknown> {
  const script = `
    const { parentPort, workerData } = require("node:worker_threads");
    (${source})(workerData).then((result) => parentPort.postMessage(result));`;
  const thread = new Worker(script, { eval: true, workerData });
  const answer = once(thread, "message").catch((error) => Promise.reject(failure(error)));
  const [result] = await inTime(answer, meter, () => thread.unref());
  await thread.terminate();
  return result;
}

/** Does not wait for the work to stop, since freeing a gigabyte takes a while. */
function inTime<T>(work: Promise<T>, meter: Meter, stop: () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(meter.timeout());
    }, delayOf(meter));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function delayOf({ remainingMs }: Meter): number {
  return Math.min(Math.max(Math.ceil(remainingMs), 1), LONGEST_DELAY_MS);
}
