/** The layouts that a run keeps to: the file of `--previous`, and under `--watch` its own last ones. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { WorkingEngine } from "../../api/parts.ts";
import type { Layout } from "../../mod.ts";
import { type Invocation, UsageError } from "./arguments.ts";
import { readInput } from "./files.ts";

export class EarlierLayouts {
  readonly #stored: Layout | undefined;
  /** By the graph's place among the inputs. */
  readonly #last = new Map<string, Layout>();
  readonly #follows: boolean;

  constructor(invocation: Invocation) {
    this.#stored = readStored(invocation);
    // `--exact` asks for Graphviz's picture, which has no past.
    this.#follows = invocation.watches && !invocation.options.exact;
  }

  /** Whether the next layout by this engine is to be noted. */
  follows(engine: WorkingEngine | undefined): boolean {
    return this.#follows && engine?.steadiness !== undefined;
  }

  previousOf(graph: string, engine: string): Layout | undefined {
    const last = this.#last.get(graph);
    return last?.engine === engine ? last : this.#stored;
  }

  note(graph: string, json: string): void {
    this.#last.set(graph, JSON.parse(json));
  }
}

/** A file that this run also writes need not be there yet. */
function readStored({ previousFile: path, outputs }: Invocation): Layout | undefined {
  if (path === undefined) return undefined;
  const isWritten = outputs.some((each) =>
    each.format === "layout" && each.path !== undefined && resolve(each.path) === resolve(path)
  );
  if (isWritten && !existsSync(path)) return undefined;
  const text = new TextDecoder().decode(readInput(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${path} is not a layout as -Tlayout writes it: ${error}`);
  }
}
