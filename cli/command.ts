/** Runs the command: each graph of each input, to each output. */

import { basename } from "node:path";
import { check, type Diagnostic, DotError, type Graph, parseAll, renderFormats } from "../mod.ts";
import { diagnosticOf } from "../model/diagnostics.ts";
import { type Invocation, parseArguments, USAGE, UsageError } from "./arguments.ts";
import { encodeOutput } from "./encode.ts";
import {
  FileError,
  readImage,
  readInput,
  STANDARD_ERROR,
  STANDARD_OUTPUT,
  writeFile,
  writeStream,
} from "./files.ts";
import { Excerpts } from "./messages.ts";

const VERSION = "0.1.0";

/** Graphviz's exit status, as bits: a bad graph or flag, and a file that could not be used. */
const FAILED = 1;
const UNREADABLE = 2;

/** Returns the exit status. */
export function runCommand(commandPath: string, words: readonly string[]): number {
  try {
    const invocation = parseArguments(basename(commandPath).replace(/\.\w+$/, ""), words);
    const { action } = invocation;
    if (action === "render" || action === "check") return new Run(invocation).readAll();
    // Tools such as Doxygen look for Graphviz's own words, on standard error.
    const banner = `dot - graphviz version 14.1.2 (dotloom ${VERSION})\n`;
    if (action === "version") writeStream(STANDARD_ERROR, banner);
    else writeStream(STANDARD_OUTPUT, USAGE);
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof FileError)) throw error;
    const hint = error instanceof UsageError ? "Run with --help for the flags.\n" : "";
    writeStream(STANDARD_ERROR, `Error: ${error.message}\n${hint}`);
    return FAILED;
  }
}

class Run {
  readonly #invocation: Invocation;
  /** By path. Files are written last, so that a failed render leaves them as they were. */
  readonly #files = new Map<string, Uint8Array[]>();
  #status = 0;

  constructor(invocation: Invocation) {
    this.#invocation = invocation;
  }

  readAll(): number {
    const { inputs, namesOutputs } = this.#invocation;
    for (const path of inputs.length > 0 ? inputs : [undefined]) {
      try {
        this.#renderSource(path, readInput(path));
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        writeStream(STANDARD_ERROR, `Error: ${error.message}\n`);
        this.#status |= UNREADABLE;
      }
    }
    if (this.#status === 0 || namesOutputs) {
      for (const [path, parts] of this.#files) writeFile(path, parts);
    }
    return this.#status;
  }

  #renderSource(path: string | undefined, source: Uint8Array): void {
    const { action, options, verbosity } = this.#invocation;
    const excerpts = new Excerpts(path ?? "<stdin>", source);
    const report = (diagnostic: Diagnostic): void => {
      if (diagnostic.severity === "error") this.#status |= FAILED;
      else if (verbosity === "quiet") return;
      writeStream(STANDARD_ERROR, excerpts.describe(diagnostic));
    };
    const attempt = <T>(step: () => T): T | undefined => {
      try {
        return step();
      } catch (error) {
        if (!(error instanceof DotError)) throw error;
        report(diagnosticOf(error));
      }
    };

    if (action === "check") return check(source, options).forEach(report);

    const charset = options.graphAttributes?.charset?.toString();
    const graphs = attempt(() => parseAll(source, { charset, onWarning: report }));
    if (graphs?.length === 0) {
      report({ severity: "warning", code: "syntax", message: "there is no graph in it" });
    }
    graphs?.forEach((graph, index) => {
      const stem = (path ?? "noname.gv") + (index > 0 ? `.${index + 1}` : "");
      attempt(() => this.#renderGraph(graph, stem, report));
    });
  }

  #renderGraph(graph: Graph, stem: string, onWarning: (diagnostic: Diagnostic) => void): void {
    const { outputs, options, namesOutputs, verbosity } = this.#invocation;
    const setting = (name: string): string =>
      String(options.graphAttributes?.[name] ?? graph.attributes[name] ?? "");
    const texts = renderFormats(graph, outputs.map(({ format }) => format), {
      ...options,
      onWarning,
      onProgress: verbosity === "verbose" ? phasePrinter() : undefined,
      images: (name) => readImage(name, setting("imagepath")),
    });
    for (const { format, path: given } of outputs) {
      const bytes = encodeOutput(texts[format], format, setting("charset"));
      const path = namesOutputs ? `${stem}.${format}` : given;
      if (path === undefined) writeStream(STANDARD_OUTPUT, bytes);
      else this.#files.set(path, [...this.#files.get(path) ?? [], bytes]);
    }
  }
}

function phasePrinter(): (progress: { readonly phase: string }) => void {
  const start = performance.now();
  let current = "";
  return ({ phase }) => {
    if (phase === current) return;
    current = phase;
    writeStream(STANDARD_ERROR, `${((performance.now() - start) / 1000).toFixed(2)} s  ${phase}\n`);
  };
}
