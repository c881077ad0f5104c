/** The caller's side: requests wait their turn, and an abort ends the thread that is busy with one. */

import { DotError, type ErrorCode } from "../../core/model/diagnostics.ts";
import type { RenderOptions } from "../../mod.ts";
import type { Reply, Request } from "./protocol.ts";
import type { Listeners, Thread } from "./thread.ts";

export interface Hearing extends Pick<RenderOptions, "onWarning" | "onProgress"> {
  readonly signal?: AbortSignal;
}

interface Job extends Hearing {
  readonly request: Request;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

export class Queue {
  readonly #start: (listeners: Listeners) => Promise<Thread>;
  /** The thread is working on the first. */
  readonly #jobs: Job[] = [];
  #thread: Promise<Thread> | undefined;

  constructor(start: (listeners: Listeners) => Promise<Thread>) {
    this.#start = start;
  }

  submit(request: Request, hearing: Hearing): Promise<unknown> {
    const { signal } = hearing;
    if (signal?.aborted) return Promise.reject(aborted());
    let abort: () => void;
    return new Promise((resolve, reject) => {
      const job = { ...hearing, request, resolve, reject };
      abort = () => this.#abandon(job, aborted());
      signal?.addEventListener("abort", abort);
      if (this.#jobs.push(job) === 1) this.#sendFirst();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  close(): void {
    this.#endThread();
    for (const job of this.#jobs.splice(0)) job.reject(aborted());
  }

  #sendFirst(): void {
    const [job] = this.#jobs;
    if (!job) return void this.#thread?.then((thread) => thread.rest(), () => {});
    const started: Promise<Thread> = this.#thread ??= this.#start({
      // A thread that was ended may still have messages on the way.
      onReply: (reply) => this.#thread === started && this.#receive(reply),
      onFailure: (error) => this.#thread === started && this.#abandon(this.#jobs[0], error),
    });
    started.then((thread) => this.#jobs[0] === job && thread.send(job.request))
      .catch((error) => this.#abandon(job, error));
  }

  #receive(reply: Reply): void {
    const [job] = this.#jobs;
    try {
      if (reply.kind === "warning") return job.onWarning?.(reply.diagnostic);
      if (reply.kind === "progress") return job.onProgress?.(reply.progress);
    } catch (error) {
      return this.#abandon(job, error);
    }
    this.#jobs.shift();
    this.#sendFirst();
    if (reply.kind === "result") return job.resolve(reply.value);
    if (reply.kind === "crash") return job.reject(reply.error);
    const { code, message, line, column } = reply.diagnostic;
    const place = line === undefined ? undefined : { line, column: column! };
    job.reject(new DotError(code as ErrorCode, message, place));
  }

  #abandon(job: Job, error: unknown): void {
    const index = this.#jobs.indexOf(job);
    if (index < 0) return;
    this.#jobs.splice(index, 1);
    job.reject(error);
    if (index > 0) return;
    this.#endThread();
    this.#sendFirst();
  }

  #endThread(): void {
    this.#thread?.then((thread) => thread.end(), () => {});
    this.#thread = undefined;
  }
}

function aborted(): DotError {
  return new DotError("aborted", "the render was cancelled");
}
