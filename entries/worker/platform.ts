/** What is used of the web's workers and of Node's threads. */

import type { Reply, Request } from "./protocol.ts";

/** The part of the web's `Worker` that is needed. */
export interface WebWorker {
  /** Sends a request. */
  postMessage(message: unknown): void;
  /** Ends the worker, whatever it is doing. */
  terminate(): void;
  /** Listens for replies and failures. */
  addEventListener(type: "message" | "error", listener: (event: object) => void): void;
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

export function hasWebWorkers(): boolean {
  return "Worker" in globalThis;
}

/** Named at run time, so that a browser's bundler does not go looking for it. */
export function nodeThreads(): Promise<NodeThreads> {
  const name = ["node", "worker_threads"].join(":");
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}
