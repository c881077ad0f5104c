/** What a survey asks of a worker, and what it gets back. */

import { createHash } from "node:crypto";
import type { GraphFile } from "../corpus.ts";
import type { Oracle } from "../oracle/oracle.ts";
import type { Verdict } from "../tracks.ts";

/** One graph under one engine. */
export interface Job {
  readonly graph: GraphFile;
  readonly engine: string;
  readonly formats: readonly string[];
}

export interface Assignment extends Job {
  readonly oracle: Oracle;
  /** Leaves the graph out if the oracle takes longer than this. */
  readonly maxSeconds: number | undefined;
}

export interface Outcome {
  readonly format: string;
  readonly verdict: Verdict;
  /** The first difference, or the error. */
  readonly detail: string;
  /** A short hash of dotloom's output. */
  readonly digest?: string;
  /** Whether it would conform under the deterministic engines' tolerance too. */
  readonly isFine?: boolean;
  /** For a miss: whether further runs of the oracle disagree with each other. */
  readonly oracleVaries?: boolean;
}

export interface Result {
  readonly graph: GraphFile;
  readonly engine: string;
  readonly oracleSeconds: number;
  /** One for each format; none if the graph was left out. */
  readonly outcomes: readonly Outcome[];
}

export type Message =
  /** dotloom is about to run. `result` has the oracle's errors alone. */
  | { readonly stage: "rendering"; readonly result: Result }
  | { readonly stage: "comparing" }
  | { readonly stage: "done"; readonly result: Result };

/** Starts each line that holds a message, which sets it apart from debugging output. */
export const MESSAGE_MARK = "\x1e";

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 6);
}

/** Whether an outcome counts against the score. */
export function isMiss({ verdict }: Outcome): boolean {
  return verdict !== "conformant" && verdict !== "oracle-error";
}

export async function* linesOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of stream) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop()!;
    yield* lines;
  }
}
