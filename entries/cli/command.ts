/** The command, from its words to its exit status. */

import { basename } from "node:path";
import { asksForExact, type Invocation, parseArguments, USAGE, UsageError } from "./arguments.ts";
import { variable } from "./environment.ts";
import { FileError, printError, readerOf, STANDARD_OUTPUT, writeStream } from "./files.ts";
import { FILTER_NAMES, isFilterName } from "./filters/names.ts";
import { link } from "./link.ts";
import { EarlierLayouts } from "./previous.ts";
import { Run } from "./run.ts";
import { FAILED } from "./status.ts";
import { watch } from "./watch.ts";

const VERSION = "0.1.0";

/** Graphviz's commands that lay out, each with the engine of its name. */
const LAYOUT_COMMANDS = ["dot", "neato", "fdp", "sfdp", "circo", "twopi", "osage", "patchwork"];

const GRAPHVIZ_COMMANDS = [...LAYOUT_COMMANDS, ...FILTER_NAMES];

const STREAMS = {
  reader: readerOf,
  print: (content: string | Uint8Array): void => void writeStream(STANDARD_OUTPUT, content),
  printError,
};

export async function runCommand(commandPath: string, given: readonly string[]): Promise<number> {
  try {
    const [name, ...words] = withName(basename(commandPath).replace(/\.\w+$/, ""), given);
    if (isFilterName(name)) {
      const { FILTERS, runFilter } = await import("./filters/mod.ts");
      return await runFilter(FILTERS[name], words, asksForExact(variable), STREAMS);
    }
    if (name === "link") {
      link(words, GRAPHVIZ_COMMANDS, commandPath);
      return 0;
    }
    const invocation = parseArguments(name, words, variable);
    const { action, watches } = invocation;
    // Tools such as Doxygen look for Graphviz's own words, on standard error.
    if (action === "version") printError(`dot - graphviz version 14.1.2 (dotloom ${VERSION})\n`);
    else if (action === "help") writeStream(STANDARD_OUTPUT, USAGE);
    else return await (watches ? runOnEachChange(invocation) : new Run(invocation).readAll());
    return 0;
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof FileError)) throw error;
    const hint = error instanceof UsageError ? "Run with --help for the flags.\n" : "";
    printError(`Error: ${error.message}\n${hint}`);
    return FAILED;
  }
}

/** Unless the command was called by one of Graphviz's names, its first word may name it. */
function withName(calledAs: string, words: readonly string[]): readonly string[] {
  const isNamedByWord = !GRAPHVIZ_COMMANDS.includes(calledAs) &&
    [...GRAPHVIZ_COMMANDS, "link"].includes(words[0]);
  return isNamedByWord ? words : [calledAs, ...words];
}

function runOnEachChange(invocation: Invocation): Promise<never> {
  const earlier = new EarlierLayouts(invocation);
  return watch(invocation.inputs, async (changed) => {
    // Without -O, every input has a part in each output.
    const inputs = invocation.namesOutputs ? changed : invocation.inputs;
    const status = await new Run({ ...invocation, inputs }, earlier).readAll();
    if (invocation.verbosity === "quiet") return;
    printError(`${status === 0 ? "Done" : "Failed"}; watching for changes\n`);
  });
}
