/** Serves in a thread that the caller's `spawn` started, with a script that imports `/worker`. */

import { CALLERS_THREAD, type Reply, type Request } from "./protocol.ts";
import { spawnWebWorker } from "./spawn.ts";
import { type Answer, serveInWebWorker } from "./thread.ts";

export function serveIfSpawned(): void {
  let loading: Promise<Answer> | undefined;
  serveInWebWorker(CALLERS_THREAD, async (request, send) => {
    loading ??= loadLibrary().catch(() => relay(send));
    (await loading)(request, send);
  });
}

/** Vite and webpack skip this import, which would give each application a second copy. */
async function loadLibrary(): Promise<Answer> {
  const { answer } = await import(/* webpackIgnore: true */ /* @vite-ignore */ "./serve.ts");
  return answer;
}

/** They have made the library a worker's script instead. That worker ends with this one. */
function relay(send: (reply: Reply) => void): Answer {
  const worker = spawnWebWorker();
  worker.addEventListener("message", ({ data }) => send(data));
  return (request: Request) => worker.postMessage(request);
}
