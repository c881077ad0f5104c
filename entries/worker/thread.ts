/** One face for the web's workers, which Deno has too, and for Node's. */

import { type Reply, type Request, THREAD_NAME } from "./protocol.ts";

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

const hasWebWorkers = (): boolean => "Worker" in globalThis;

/** Named at run time, so that a browser's bundler does not go looking for it. */
function nodeThreads(): Promise<NodeThreads> {
  const name = ["node", "worker_threads"].join(":");
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}

/** @param url The module that calls {@link serveIfThread}. */
export async function startThread(
  url: string,
  spawn: (() => WebWorker) | undefined,
  listeners: Listeners,
): Promise<Thread> {
  if (!spawn && !hasWebWorkers()) return await startNodeThread(url, listeners);
  return webThread(spawn?.() ?? new Worker(url, { type: "module", name: THREAD_NAME }), listeners);
}

function webThread(worker: WebWorker, { onReply, onFailure }: Listeners): Thread {
  worker.addEventListener("message", (event) => onReply((event as MessageEvent).data));
  worker.addEventListener("error", (event) => {
    (event as ErrorEvent).preventDefault();
    onFailure(new Error((event as ErrorEvent).message ?? "the worker could not be loaded"));
  });
  return {
    send: (request) => worker.postMessage(request),
    rest() {},
    end: () => worker.terminate(),
  };
}

async function startNodeThread(url: string, { onReply, onFailure }: Listeners): Promise<Thread> {
  // Flags such as `--input-type` and `-e` would stop the module from loading.
  const options = { workerData: THREAD_NAME, execArgv: [] };
  const worker = new (await nodeThreads()).Worker(new URL(url), options);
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

/** Answers requests if this is a thread that was started for that, and otherwise does nothing. */
export function serveIfThread(
  answer: (request: Request, send: (reply: Reply) => void) => void,
): void {
  if ("WorkerGlobalScope" in globalThis) {
    const scope = globalThis as unknown as WebWorker & { readonly name: string };
    if (scope.name !== THREAD_NAME) return;
    scope.addEventListener("message", (event) => {
      answer((event as MessageEvent).data, (reply) => scope.postMessage(reply));
    });
  } else if (!hasWebWorkers()) {
    nodeThreads().then(({ workerData, parentPort }) => {
      if (workerData !== THREAD_NAME) return;
      parentPort.on(
        "message",
        (request) => answer(request, (reply) => parentPort.postMessage(reply)),
      );
    }, () => {/* A runtime without threads fails when a render is asked for. */});
  }
}
