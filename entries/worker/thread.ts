/** One face for the web's workers, which Deno has too, and for Node's. */

import { OWN_THREAD, type Reply, type Request } from "./protocol.ts";
import { scriptUrl, spawnWebWorker } from "./spawn.ts";

/** The part of the web's `Worker` that is needed. */
export interface WebWorker {
  /** Sends a request. */
  postMessage(message: unknown): void;
  /** Ends the worker, whatever it is doing. */
  terminate(): void;
  /** Listens for replies and failures. */
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
}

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

export type Answer = (request: Request, send: (reply: Reply) => void) => void;

interface NodeWorker extends Pick<WebWorker, "postMessage" | "terminate"> {
  on(type: string, listener: (value: Reply) => void): void;
  ref(): void;
  unref(): void;
}

interface NodeThreads {
  readonly Worker: new (url: URL, options: object) => NodeWorker;
  readonly workerData: unknown;
  readonly parentPort: {
    on(type: "message", listener: (request: Request) => void): void;
    postMessage(reply: Reply): void;
  };
}

const NOT_LOADED = "the worker's script could not be loaded; " +
  "where the bundler leaves it out, or it is on another origin, pass the option spawn";

const hasWebWorkers = (): boolean => "Worker" in globalThis;

/** Named at run time, so that a browser's bundler does not go looking for it. */
function nodeThreads(): Promise<NodeThreads> {
  const name = ["node", "worker_threads"].join(":");
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}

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

/** Answers requests if this is a web worker of that name, and otherwise does nothing. */
export function serveInWebWorker(name: string, answer: Answer): void {
  const scope = globalThis as unknown as WebWorker & { readonly name: string };
  if (!("WorkerGlobalScope" in globalThis) || scope.name !== name) return;
  scope.addEventListener("message", (event) => {
    answer((event as MessageEvent).data, (reply) => scope.postMessage(reply));
  });
}

/** Answers requests if {@link startThread} started this thread, on any runtime. */
export async function serveInOwnThread(answer: Answer): Promise<void> {
  if ("WorkerGlobalScope" in globalThis) return serveInWebWorker(OWN_THREAD, answer);
  if (hasWebWorkers()) return;
  const { workerData, parentPort } = await nodeThreads();
  if (workerData !== OWN_THREAD) return;
  parentPort.on("message", (request) => answer(request, (reply) => parentPort.postMessage(reply)));
}
