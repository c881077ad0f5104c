/** Spreads a survey's jobs over worker processes, which can be ended when a render hangs. */

import { TaskError } from "../command.ts";
import type { Oracle } from "../oracle/oracle.ts";
import { ROOT } from "../paths.ts";
import {
  type Assignment,
  type Job,
  linesOf,
  type Message,
  MESSAGE_MARK,
  type Result,
} from "./job.ts";

/** A render may take this long, plus a multiple of the oracle's time. */
export const BUDGET_SECONDS = 20;
export const BUDGET_PER_ORACLE_SECOND = 5;

export interface SurveyOptions {
  readonly workers?: number;
  /** Leaves out graphs on which the oracle takes longer. */
  readonly maxSeconds?: number;
  /** In place of `BUDGET_SECONDS`. */
  readonly timeout?: number;
}

/** The result of each job, in the jobs' order. */
export async function runJobs(
  oracle: Oracle,
  jobs: readonly Job[],
  { workers = navigator.hardwareConcurrency, maxSeconds, timeout = BUDGET_SECONDS }: SurveyOptions,
): Promise<Result[]> {
  // The largest go first, so that no worker is left with one at the end.
  const queue = jobs.map((job, index) => ({ job, index, size: Deno.statSync(job.graph.path).size }))
    .sort((a, b) => a.size - b.size);
  const results: Result[] = [];
  let finished = 0;

  async function drain(): Promise<void> {
    let worker: WorkerProcess | undefined;
    for (let next = queue.pop(); next !== undefined; next = queue.pop()) {
      if (!worker?.isAlive) worker = new WorkerProcess();
      results[next.index] = await worker.judge({ ...next.job, oracle, maxSeconds }, timeout);
      showProgress(++finished, jobs.length);
    }
    await worker?.close();
  }

  await Promise.all(Array.from({ length: Math.ceil(workers) }, drain));
  return results;
}

/** A running count on a terminal, and a line for each fifth of a long run in a log. */
function showProgress(finished: number, total: number): void {
  if (Deno.stderr.isTerminal()) {
    const text = finished < total ? `${finished} of ${total}` : "";
    Deno.stderr.writeSync(new TextEncoder().encode(`\r\x1b[K${text}`));
  } else if (total > 200 && finished % Math.ceil(total / 5) === 0) {
    console.error(`${finished} of ${total}`);
  }
}

class WorkerProcess {
  isAlive = true;
  readonly #process = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      ...["read", "write", "run", "env"].map((permission) => `--allow-${permission}`),
      `--config=${ROOT}/deno.json`,
      `${ROOT}/conformance/survey/worker.ts`,
    ],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  readonly #input = this.#process.stdin.getWriter();
  readonly #lines = linesOf(this.#process.stdout);

  async judge(assignment: Assignment, timeout: number): Promise<Result> {
    await this.#input.write(new TextEncoder().encode(JSON.stringify(assignment) + "\n"));
    const first = await this.#receive();
    if (first === undefined || first.stage === "comparing") throw broken(assignment);
    if (first.stage === "done") return first.result;

    const budget = Math.round(timeout + BUDGET_PER_ORACLE_SECOND * first.result.oracleSeconds);
    let timedOut = false;
    const timer = setTimeout(() => {
      timedOut = true;
      this.#process.kill("SIGKILL");
    }, 1000 * budget);
    const rendered = await this.#receive();
    clearTimeout(timer);
    if (rendered === undefined || timedOut) {
      this.isAlive = false;
      return timedOut
        ? unfinished(assignment, first.result, "timeout", `ran past ${budget} s`)
        : unfinished(assignment, first.result, "errored", "the process crashed");
    }

    const last = await this.#receive();
    if (last?.stage !== "done") throw broken(assignment);
    return last.result;
  }

  async close(): Promise<void> {
    if (this.isAlive) await this.#input.close();
    await this.#process.status;
  }

  /** The next message, or `undefined` once the process has ended. */
  async #receive(): Promise<Message | undefined> {
    for (let line = await this.#lines.next(); !line.done; line = await this.#lines.next()) {
      if (line.value.startsWith(MESSAGE_MARK)) return JSON.parse(line.value.slice(1));
      console.log(line.value);
    }
    return undefined;
  }
}

/** Gives one verdict to all the formats that have none yet. */
function unfinished(
  job: Job,
  result: Result,
  verdict: "timeout" | "errored",
  detail: string,
): Result {
  const outcomes = job.formats.map((format) =>
    result.outcomes.find((outcome) => outcome.format === format) ?? { format, verdict, detail }
  );
  return { ...result, outcomes };
}

function broken({ graph }: Job): TaskError {
  return new TaskError(`A worker failed outside the render of ${graph.name}; its error is above.`);
}
