/** One face for the web's workers, which Deno has too, and for Node's. */

import { hasWebWorkers, nodeThreads, type WebWorker } from "./platform.ts";
import { OWN_THREAD, type Reply, type Request } from "./protocol.ts";
import { scriptUrl, spawnWebWorker } from "./spawn.ts";

export interface Thread {
  send(request: Request): void;
  /** An idle thread does not keep a Node process alive. */
  rest(): void;
  end(): void;
}

export interface Listeners {
  onReply(reply: Reply): void;
  onFailure(error: unknown): void;
}

const NOT_LOADED = "the worker's script could not be loaded; under Vite 7 or older, add dotloom " +
  "to optimizeDeps.exclude, and with other tools or from another origin, pass the option spawn";

export async function startThread(
  spawn: (() => WebWorker) | undefined,
  listeners: Listeners,
): Promise<Thread> {
  if (!spawn && !hasWebWorkers()) return await startNodeThread(listeners);
  return webThread(spawn?.() ?? spawnWebWorker(), listeners);
}

function webThread(worker: WebWorker, { onReply, onFailure }: Listeners): Thread {
  worker.addEventListener("message", (event) => onReply((event as MessageEvent).data));
  worker.addEventListener("error", (event) => {
    (event as ErrorEvent).preventDefault();
    onFailure(new Error((event as ErrorEvent).message ?? NOT_LOADED));
  });
  return {
    send: (request) => worker.postMessage(request),
    rest() {},
    end: () => worker.terminate(),
  };
}

async function startNodeThread({ onReply, onFailure }: Listeners): Promise<Thread> {
  // Flags such as `--input-type` and `-e` would stop the module from loading.
  const options = { workerData: OWN_THREAD, execArgv: [] };
  const worker = new (await nodeThreads()).Worker(scriptUrl(), options);
  worker.on("message", onReply);
  worker.on("error", onFailure);
  return {
    send(request) {
      worker.postMessage(request);
      worker.ref();
    },
    rest: () => worker.unref(),
    end: () => worker.terminate(),
  };
}
