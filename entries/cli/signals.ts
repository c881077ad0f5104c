import process from "node:process";
import { setImmediate, setTimeout } from "node:timers/promises";

const INTERRUPTS: readonly NodeJS.Signals[] = process.platform === "win32"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

/** Lets `work` finish before a signal ends the process. */
export async function withoutInterruption(work: () => void): Promise<void> {
  let held: NodeJS.Signals | undefined;
  const listeners = INTERRUPTS.map((signal) => [signal, () => held = signal] as const);
  for (const [signal, listener] of listeners) process.on(signal, listener);
  try {
    work();
  } finally {
    // A signal is heard of only in a whole turn of the event loop.
    await setTimeout(1);
    await setImmediate();
    for (const [signal, listener] of listeners) process.off(signal, listener);
    if (held) process.kill(process.pid, held);
  }
}
