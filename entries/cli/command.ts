/** The command, from its words to its exit status. */

import { basename } from "node:path";
import { type Invocation, parseArguments, USAGE, UsageError } from "./arguments.ts";
import { variable } from "./environment.ts";
import { FileError, printError, STANDARD_OUTPUT, writeStream } from "./files.ts";
import { Run } from "./run.ts";
import { FAILED } from "./status.ts";
import { watch } from "./watch.ts";

const VERSION = "0.1.0";

export async function runCommand(commandPath: string, words: readonly string[]): Promise<number> {
  try {
    const name = basename(commandPath).replace(/\.\w+$/, "");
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

function runOnEachChange(invocation: Invocation): Promise<never> {
  return watch(invocation.inputs, async (changed) => {
    // Without -O, every input has a part in each output.
    const inputs = invocation.namesOutputs ? changed : invocation.inputs;
    const status = await new Run({ ...invocation, inputs }).readAll();
    if (invocation.verbosity === "quiet") return;
    printError(`${status === 0 ? "Done" : "Failed"}; watching for changes\n`);
  });
}
