/** One pass over the inputs: each graph of each, to each output. */

import { dirname } from "node:path";
import { dot } from "../../api/dot_engine.ts";
import { parseAll } from "../../api/input.ts";
import { contextOf } from "../../api/options.ts";
import { isEngine } from "../../api/parts.ts";
import type { Diagnostic, Graph } from "../../mod.ts";
import { diagnosticOf, DotError } from "../../core/model/diagnostics.ts";
import { pictureFormats } from "../pictures/formats.ts";
import { renderFiles } from "../pictures/mod.ts";
import type { Invocation, Output } from "./arguments.ts";
import { Destinations } from "./destinations.ts";
import { encodeOutput } from "./encode.ts";
import {
  FileError,
  isTerminal,
  printError,
  readerOf,
  readInput,
  replaceFile,
  STANDARD_ERROR,
  STANDARD_OUTPUT,
  writeStream,
} from "./files.ts";
import { ImageFiles } from "./images.ts";
import { Messages } from "./messages.ts";
import { type Piece, piecesOf } from "../../core/parse/pieces.ts";
import { EarlierLayouts } from "./previous.ts";
import { phaseLog, type ProgressDisplay, progressLine } from "./progress.ts";
import { ExitStatus } from "./status.ts";

const START = { line: 1, column: 1 };

const PRINTED: Readonly<Record<Invocation["verbosity"], readonly Diagnostic["severity"][]>> = {
  quiet: ["error"],
  normal: ["error", "warning"],
  verbose: ["error", "warning", "correction"],
};

type Report = (diagnostic: Diagnostic) => void;

export class Run {
  readonly #invocation: Invocation;
  readonly #destinations: Destinations;
  readonly #earlier: EarlierLayouts;
  /** The files of `-o`. They are written last, so that a failed render leaves them as they were. */
  readonly #files = new Map<string, Uint8Array[]>();
  readonly #status = new ExitStatus();
  #progress: ProgressDisplay = {};
  /** Whether all output is for a pipe that nobody reads any more. */
  #isUnheard = false;

  constructor(invocation: Invocation, earlier = new EarlierLayouts(invocation)) {
    this.#earlier = earlier;
    this.#invocation = invocation;
    this.#destinations = new Destinations(invocation);
  }

  /** Returns the exit status. */
  async readAll(): Promise<number> {
    const { action, inputs } = this.#invocation;
    this.#destinations.inspect();
    for (const path of inputs.length > 0 ? inputs : [undefined]) {
      try {
        if (action === "check") await this.#check(path);
        else if (!this.#isUnheard) await this.#renderInput(path);
      } catch (error) {
        if (!(error instanceof FileError && error.verb === "read")) throw error;
        printError(`Error: ${error.message}\n`);
        this.#status.noteUnreadable();
      }
    }
    if (this.#status.code !== 0) return this.#status.code;
    for (const [path, parts] of this.#files) await replaceFile(path, parts);
    return 0;
  }

  async #check(path: string | undefined): Promise<void> {
    const { check } = await import("../../api/check/mod.ts");
    const source = readInput(path);
    check(source, this.#invocation.options).forEach(this.#reporter(path, { source, start: START }));
  }

  async #renderInput(path: string | undefined): Promise<void> {
    const { graphAttributes, limits, enhance, exact } = this.#invocation.options;
    const charset = graphAttributes?.charset?.toString();
    let count = 0;
    for (const piece of piecesOf(readerOf(path), charset)) {
      const onWarning = this.#reporter(path, piece);
      const read = (): Graph[] =>
        parseAll(piece.source, { charset, limits, enhance, exact, onWarning });
      const start = performance.now();
      const graphs = await this.#attempt(read, onWarning);
      const readingMs = performance.now() - start;
      // After a syntax error, there is no telling where the next graph starts.
      if (!graphs) return;
      for (const graph of graphs) {
        const stem = (path ?? "noname.gv") + (++count > 1 ? `.${count}` : "");
        await this.#attempt(() => this.#renderGraph(graph, stem, readingMs, onWarning), onWarning);
        this.#status.noteGraph();
        if (this.#isUnheard) return;
      }
    }
  }

  async #renderGraph(
    graph: Graph,
    stem: string,
    readingMs: number,
    onWarning: Report,
  ): Promise<void> {
    const { options, verbosity, fileAccess, fontFiles } = this.#invocation;
    const outputs = this.#outputsFor(stem);
    const setting = (name: string): string =>
      String(options.graphAttributes?.[name] ?? graph.attributes[name] ?? "");
    const listening = { ...options, onWarning };
    const context = contextOf(listening);
    const images = new ImageFiles(fileAccess, setting("imagepath"), context);
    this.#progress = progressDisplay(verbosity);
    const name = setting("layout").toLowerCase() || String(options.engine);
    const engines = name === "dot" ? [dot] : (await import("../../api/engines.ts")).engines;
    const engine = engines.filter(isEngine).find(({ names }) => names.includes(name));
    const isFollowed = this.#earlier.follows(engine);
    const names = outputs.map(({ format }) => format).concat(isFollowed ? ["layout"] : []);
    const contents = await renderFiles(engines, graph, names, {
      ...options,
      engine: engine && name,
      previous: this.#earlier.previousOf(stem, name),
      limits: { timeMs: Math.max(context.limits.timeMs - readingMs, 0) },
      onWarning,
      onProgress: this.#progress.update,
      images: (name) => images.read(name),
      fonts: fontFiles.map(readInput),
    }, (svg, index) => images.relink(svg, dirname(outputs[index].path ?? ".")));
    this.#progress.clear?.();
    if (isFollowed) this.#earlier.note(stem, String(contents.pop()));

    for (const [index, { format, path }] of outputs.entries()) {
      const bytes = encodeOutput(contents[index], format, setting("charset"), listening);
      if (path === undefined) {
        if (writeStream(STANDARD_OUTPUT, bytes)) continue;
        this.#isUnheard = outputs.every(({ path }) => path === undefined);
      } else if (this.#invocation.namesOutputs) await replaceFile(path, [bytes]);
      else this.#hold(path, format, bytes, onWarning);
    }
  }

  #outputsFor(stem: string): readonly Output[] {
    const { outputs, namesOutputs } = this.#invocation;
    if (!namesOutputs) return outputs;
    const named = outputs.map((output) => ({ ...output, path: `${stem}.${output.suffix}` }));
    for (const { path, format } of named) this.#destinations.spareSources(path, format);
    return named;
  }

  #hold(path: string, format: string, bytes: Uint8Array, report: Report): void {
    const parts = this.#files.get(path) ?? [];
    this.#files.set(path, parts);
    if (parts.push(bytes) === 2 && pictureFormats().some(({ names }) => names.includes(format))) {
      const message = `viewers will show only one of the graphs in ${path}; -O gives each a file`;
      report({ severity: "warning", code: "option", message });
    }
  }

  #reporter(path: string | undefined, piece: Piece): Report {
    const messages = new Messages(path ?? "<stdin>", piece, isTerminal(STANDARD_ERROR));
    return (diagnostic) => {
      if (diagnostic.severity === "error") this.#status.noteError();
      if (!PRINTED[this.#invocation.verbosity].includes(diagnostic.severity)) return;
      this.#progress.clear?.();
      printError(messages.describe(diagnostic));
    };
  }

  async #attempt<T>(step: () => T | Promise<T>, report: Report): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof DotError)) throw error;
      const diagnostic = diagnosticOf(error);
      const seconds = (this.#invocation.options.limits?.timeMs ?? 0) / 1000;
      const message = diagnostic.message
        .replace(/after \S+ ms(.*)limits\.timeMs/, `after ${seconds} s$1--timeout`);
      report({ ...diagnostic, message });
    }
  }
}

function progressDisplay(verbosity: Invocation["verbosity"]): ProgressDisplay {
  if (verbosity === "verbose") return phaseLog(printError);
  return verbosity === "normal" && isTerminal(STANDARD_ERROR) ? progressLine(printError) : {};
}
