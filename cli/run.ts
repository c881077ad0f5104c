/** One pass over the inputs: each graph of each, to each output. */

import { isatty } from "node:tty";
import { check, type Diagnostic, DotError, type Graph, parseAll } from "../mod.ts";
import { diagnosticOf } from "../model/diagnostics.ts";
import { renderFiles } from "../pictures/mod.ts";
import type { Invocation } from "./arguments.ts";
import { encodeOutput } from "./encode.ts";
import {
  FileError,
  printError,
  readerOf,
  readImage,
  readInput,
  replaceFile,
  STANDARD_ERROR,
  STANDARD_OUTPUT,
  writeStream,
} from "./files.ts";
import { Excerpts } from "./messages.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import { phaseLog, type ProgressDisplay, progressLine } from "./progress.ts";

/** Graphviz's exit status, as bits: a bad graph or flag, and a file that could not be used. */
export const FAILED = 1;
const UNREADABLE = 2;

const START = { line: 1, column: 1 };

type Report = (diagnostic: Diagnostic) => void;

export class Run {
  readonly #invocation: Invocation;
  /** The files of `-o`. They are written last, so that a failed render leaves them as they were. */
  readonly #files = new Map<string, Uint8Array[]>();
  #progress: ProgressDisplay = {};
  #status = 0;
  /** Whether all output is for a pipe that nobody reads any more. */
  #isUnheard = false;

  constructor(invocation: Invocation) {
    this.#invocation = invocation;
  }

  /** Returns the exit status. */
  async readAll(): Promise<number> {
    const { action, inputs } = this.#invocation;
    for (const path of inputs.length > 0 ? inputs : [undefined]) {
      try {
        if (action === "check") this.#check(path);
        else if (!this.#isUnheard) await this.#renderInput(path);
      } catch (error) {
        if (!(error instanceof FileError && error.verb === "read")) throw error;
        printError(`Error: ${error.message}\n`);
        this.#status |= UNREADABLE;
      }
    }
    if (this.#status === 0) this.#files.forEach((parts, path) => replaceFile(path, parts));
    return this.#status;
  }

  #check(path: string | undefined): void {
    const source = readInput(path);
    check(source, this.#invocation.options).forEach(this.#reporter(path, { source, start: START }));
  }

  async #renderInput(path: string | undefined): Promise<void> {
    const { graphAttributes, limits, enhance, exact } = this.#invocation.options;
    const charset = graphAttributes?.charset?.toString();
    let count = 0;
    for (const piece of piecesOf(readerOf(path))) {
      const onWarning = this.#reporter(path, piece);
      const read = (): Graph[] =>
        parseAll(piece.source, { charset, limits, enhance, exact, onWarning });
      const graphs = await attempt(read, onWarning);
      // After a syntax error, there is no telling where the next graph starts.
      if (!graphs) return;
      for (const graph of graphs) {
        const stem = (path ?? "noname.gv") + (++count > 1 ? `.${count}` : "");
        await attempt(() => this.#renderGraph(graph, stem, onWarning), onWarning);
        if (this.#isUnheard) return;
      }
    }
    if (count > 0) return;
    const report = this.#reporter(path, { source: new Uint8Array(), start: START });
    report({ severity: "warning", code: "syntax", message: "there is no graph in it" });
  }

  async #renderGraph(graph: Graph, stem: string, onWarning: Report): Promise<void> {
    const { outputs, options, namesOutputs, verbosity } = this.#invocation;
    const setting = (name: string): string =>
      String(options.graphAttributes?.[name] ?? graph.attributes[name] ?? "");
    this.#progress = progressDisplay(verbosity);
    const contents = await renderFiles(graph, outputs.map(({ format }) => format), {
      ...options,
      onWarning,
      onProgress: this.#progress.update,
      images: (name) => readImage(name, setting("imagepath")),
    });
    this.#progress.clear?.();

    outputs.forEach(({ format, suffix, path }, index) => {
      const bytes = encodeOutput(contents[index], format, setting("charset"));
      if (namesOutputs) replaceFile(`${stem}.${suffix}`, [bytes]);
      else if (path !== undefined) this.#hold(path, format, bytes, onWarning);
      else if (!writeStream(STANDARD_OUTPUT, bytes)) {
        this.#isUnheard = outputs.every(({ path }) => path === undefined);
      }
    });
  }

  #hold(path: string, format: string, bytes: Uint8Array, report: Report): void {
    const parts = this.#files.get(path) ?? [];
    this.#files.set(path, parts);
    if (parts.push(bytes) === 2 && (format === "png" || format === "pdf")) {
      const message = `viewers will show only one of the graphs in ${path}; -O gives each a file`;
      report({ severity: "warning", code: "option", message });
    }
  }

  #reporter(path: string | undefined, piece: Piece): Report {
    const excerpts = new Excerpts(path ?? "<stdin>", piece);
    return (diagnostic) => {
      if (diagnostic.severity === "error") this.#status |= FAILED;
      else if (this.#invocation.verbosity === "quiet") return;
      this.#progress.clear?.();
      printError(excerpts.describe(diagnostic));
    };
  }
}

async function attempt<T>(step: () => T | Promise<T>, report: Report): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof DotError)) throw error;
    const diagnostic = diagnosticOf(error);
    report({ ...diagnostic, message: diagnostic.message.replace("limits.timeMs", "--timeout") });
  }
}

function progressDisplay(verbosity: Invocation["verbosity"]): ProgressDisplay {
  if (verbosity === "verbose") return phaseLog(printError);
  return verbosity === "normal" && isatty(STANDARD_ERROR) ? progressLine(printError) : {};
}
