/** One run of a filter's command: the graphs that it reads, and where its results go. */

import { diagnosticOf, DotError } from "../../../core/model/diagnostics.ts";
import { type Piece, piecesOf } from "../../../core/parse/pieces.ts";
import type { FilterOptions } from "../../../filters/mod.ts";
import { parseAll } from "../../../api/input.ts";
import type { Diagnostic, Graph } from "../../../mod.ts";
import { encodeOutput } from "../encode.ts";
import { FileError, identityOf, replaceFile } from "../files.ts";
import { Messages } from "../messages.ts";

export interface Streams {
  /** As `readerOf`: no path means standard input. */
  readonly reader: (path: string | undefined) => () => Uint8Array;
  readonly print: (content: string | Uint8Array) => void;
  readonly printError: (text: string) => void;
}

export interface Settings {
  readonly inputs: readonly string[];
  readonly exact: boolean;
}

const NOWHERE: Piece = { source: new Uint8Array(), start: { line: 1, column: 1 } };

export class Session {
  readonly options: FilterOptions;
  readonly say: (text: string) => void;
  readonly #inputs: readonly string[];
  readonly #streams: Streams;
  /** Written last, since a filter may be asked to write over what it reads. */
  readonly #files = new Map<string, Uint8Array[]>();
  #messages: Messages | undefined;
  /** Whether any part of the inputs is missing from the output. */
  #isIncomplete = false;

  constructor({ inputs, exact }: Settings, streams: Streams) {
    this.#inputs = inputs;
    this.#streams = streams;
    this.say = streams.printError;
    this.options = { exact, onWarning: (diagnostic) => this.#report(diagnostic) };
  }

  /** As in Graphviz, an error ends the reading of one file, and the next file is still read. */
  *graphs(): Generator<Graph> {
    for (const path of this.#inputs.length > 0 ? this.#inputs : ["-"]) {
      try {
        for (
          const piece of piecesOf(this.#streams.reader(path === "-" ? undefined : path), undefined)
        ) {
          this.#messages = new Messages(path === "-" ? "<stdin>" : path, piece, false);
          yield* parseAll(piece.source, this.options);
        }
      } catch (error) {
        this.#fail(error);
      }
    }
    this.#messages = undefined;
  }

  /** Reports the error of a step, which then gives nothing. */
  attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      this.#fail(error);
    }
  }

  leaveUnread(cause: string): void {
    this.#isIncomplete = true;
    this.say(`Warning: ${cause}\n`);
  }

  /** @param origin The graph whose `charset` the text is to be in. */
  emit(text: string, origin: Graph, path: string | undefined): void {
    const bytes = encodeOutput(text, "dot", String(origin.attributes.charset ?? ""), this.options);
    if (path === undefined) this.#streams.print(bytes);
    else if (!this.#files.get(path)?.push(bytes)) this.#files.set(path, [bytes]);
  }

  async writeFiles(): Promise<void> {
    const sources = this.#isIncomplete
      ? this.#inputs.flatMap((path) => identityOf(path) ?? [])
      : [];
    for (const [path, parts] of this.#files) {
      if (!sources.includes(identityOf(path)!)) await replaceFile(path, parts);
      else throw new FileError("write", path, new Error("it is an input, and not all was read"));
    }
  }

  #fail(error: unknown): void {
    this.#isIncomplete = true;
    if (error instanceof DotError) this.#report(diagnosticOf(error));
    else if (error instanceof FileError && error.verb === "read") {
      this.say(`Error: ${error.message}\n`);
    } else throw error;
  }

  #report(diagnostic: Diagnostic): void {
    if (diagnostic.severity === "correction") return;
    if (this.#messages) return this.say(this.#messages.describe(diagnostic));
    // Once all inputs are merged, a line could be in any of them.
    this.say(
      new Messages("the inputs", NOWHERE, false).describe({ ...diagnostic, line: undefined }),
    );
  }
}
