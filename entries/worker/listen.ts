/** How a thread hears requests. */

import { hasWebWorkers, nodeThreads, type WebWorker } from "./platform.ts";
import { type Answer, OWN_THREAD } from "./protocol.ts";

/** Answers requests if this is a web worker of that name, and otherwise does nothing. */
export function serveInWebWorker(name: string, answer: Answer): void {
  const scope = globalThis as unknown as WebWorker & { readonly name: string };
  if (!("WorkerGlobalScope" in globalThis) || scope.name !== name) return;
  scope.addEventListener("message", (event) => {
    answer((event as MessageEvent).data, (reply) => scope.postMessage(reply));
  });
}

/** Answers requests if `startThread` started this thread, on any runtime. */
export async function serveInOwnThread(answer: Answer): Promise<void> {
  if ("WorkerGlobalScope" in globalThis) return serveInWebWorker(OWN_THREAD, answer);
  if (hasWebWorkers()) return;
  const { workerData, parentPort } = await nodeThreads();
  if (workerData !== OWN_THREAD) return;
  parentPort.on("message", (request) => answer(request, (reply) => parentPort.postMessage(reply)));
}
