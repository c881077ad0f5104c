/// <reference lib="dom" />

/** The page's workers, and what to say when one fails. */

import { DotError } from "../core/model/diagnostics.ts";
import { createWorker, type RenderWorker } from "../entries/worker/mod.ts";
import type { PngReply, PngRequest } from "./png_thread.ts";

const THREAD_FAILED =
  "The code that draws did not load, or it failed. Check your connection, and try again.";

export function startWorker(): RenderWorker {
  return createWorker({
    spawn: () => new Worker("thread.js", { type: "module", name: "dotloom" }),
  });
}

/** @throws {DotError} If the library cannot make it. */
export function paintPng(request: PngRequest): Promise<Blob> {
  const worker = new Worker("png_thread.js", { type: "module" });
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<PngReply>) =>
      data instanceof Blob ? resolve(data) : reject(new DotError("limit", data));
    worker.onerror = reject;
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

/** Anything but the library's own errors is for the console, not for the person. */
export function describeFailure(error: unknown): string {
  if (error instanceof DotError) return error.message;
  console.warn(error);
  return THREAD_FAILED;
}
