/** Holds `limits.timeMs` over other people's code, which reports to no meter. */

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { buffer, text } from "node:stream/consumers";
import { runInNewContext } from "node:vm";
import { DotError } from "../../mod.ts";
import type { Meter } from "../../core/model/meter.ts";

/** Timers take no longer delay. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Runs JavaScript, which the runtime can interrupt. */
export function runInTime<T>(work: () => T, meter: Meter): T {
  if (meter.remainingMs === Infinity) return work();
  try {
    return runInNewContext("work()", { work }, { timeout: delayOf(meter) });
  } catch (error) {
    const isLate = (error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? meter.timeout() : error;
  }
}

/**
 * Runs a script in a process of its own, since nothing but killing that stops native code.
 *
 * @returns What the script prints, given `input` to read. Nothing where no process may start.
 */
export async function runApartInTime(
  script: string,
  input: string,
  meter: Meter,
): Promise<Uint8Array | undefined> {
  // It must also end if this process is busy or gone by then.
  const fuse = `setTimeout(() => process.kill(process.pid, "SIGKILL"), ${delayOf(meter)}).unref();`;
  const child = await start(fuse + script).catch(() => undefined);
  if (!child) return undefined;
  // A process that ends before it has read all says why by its status.
  child.stdin.on("error", () => {}).end(input);
  const ending = Promise.all([once(child, "close"), buffer(child.stdout), text(child.stderr)]);
  const [[status, signal], output, complaint] = await inTime(
    ending,
    meter,
    () => child.kill("SIGKILL"),
  );

  if (status === 0) return output;
  meter.check();
  const cause = complaint.trim().split("\n")[0] || signal;
  throw new DotError("limit", `the picture could not be drawn: ${cause}`);
}

/** Does not wait for the work to stop, since freeing a gigabyte takes a while. */
export function inTime<T>(work: Promise<T>, meter: Meter, stop?: () => void): Promise<T> {
  if (meter.remainingMs === Infinity) return work;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop?.();
      reject(meter.timeout());
    }, delayOf(meter));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function start(script: string): Promise<ChildProcessWithoutNullStreams> {
  // What the host preloads is no part of the script, and Electron must act as Node.
  const env = { ...process.env, NODE_OPTIONS: "", ELECTRON_RUN_AS_NODE: "1" };
  const child = spawn(process.execPath, ["-e", script], { env, windowsHide: true });
  await once(child, "spawn");
  return child;
}

function delayOf({ remainingMs }: Meter): number {
  return Math.min(Math.max(Math.ceil(remainingMs), 1), LONGEST_DELAY_MS);
}
