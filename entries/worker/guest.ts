/** Serves in a thread that the caller's `spawn` started, with a script that imports `/worker`. */

import { serveInWebWorker } from "./listen.ts";
import { type Answer, CALLERS_THREAD, type Reply, type Request } from "./protocol.ts";
import { importScript, spawnWebWorker } from "./spawn.ts";

export function serveIfSpawned(): void {
  let loading: Promise<Answer> | undefined;
  serveInWebWorker(CALLERS_THREAD, async (request, send) => {
    loading ??= importScript().then(({ answer }) => answer, () => relay(send));
    (await loading)(request, send);
  });
}

/** Where the bundler has made the library a worker's script alone. That worker ends with this one. */
function relay(send: (reply: Reply) => void): Answer {
  const worker = spawnWebWorker();
  worker.addEventListener("message", ({ data }) => send(data));
  return (request: Request) => worker.postMessage(request);
}
