/** The filters as commands, with Graphviz's flags and exit status. */

import { parseArgs } from "node:util";
import { UsageError } from "../arguments.ts";
import { FileError } from "../files.ts";
import { CCOMPS } from "./ccomps.ts";
import { ACYCLIC, TRED, UNFLATTEN } from "./edits.ts";
import type { Filter, Flags } from "./filter.ts";
import { GVPACK } from "./gvpack.ts";
import type { FilterName } from "./names.ts";
import { Session, type Streams } from "./session.ts";

export const FILTERS: Readonly<Record<FilterName, Filter>> = {
  acyclic: ACYCLIC,
  ccomps: CCOMPS,
  gvpack: GVPACK,
  tred: TRED,
  unflatten: UNFLATTEN,
};

const COMMON_FLAGS = `  -?, --help  print this text
  --exact     keep Graphviz's result even where it loses something, as DOTLOOM_EXACT=1 does
`;

/** @param exact Whether the environment asks for that. */
export async function runFilter(
  { usage, failure, run }: Filter,
  words: readonly string[],
  exact: boolean,
  streams: Streams,
): Promise<number> {
  try {
    const { flags, inputs } = readWords(words, usage);
    const names = flags.map(([name]) => name);
    if (names.includes("?") || names.includes("help")) {
      streams.print(usage + COMMON_FLAGS);
      return 0;
    }
    const session = new Session({ inputs, exact: exact || names.includes("exact") }, streams);
    const status = run(flags, session);
    await session.writeFiles();
    return status;
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof FileError)) throw error;
    const hint = error instanceof UsageError ? "Run with --help for the flags.\n" : "";
    streams.printError(`Error: ${error.message}\n${hint}`);
    return failure;
  }
}

function readWords(words: readonly string[], usage: string): { flags: Flags; inputs: string[] } {
  const listed = [...usage.matchAll(/^ {2}-(\w)(\S| \S)?/gm)];
  const options = Object.fromEntries(listed.map(([, short, value]) => [
    short,
    { short, type: value ? "string" as const : "boolean" as const },
  ]));
  const { tokens, positionals } = parseArgs({
    args: [...words],
    options,
    strict: false,
    tokens: true,
  });
  const flags = tokens.flatMap((token): Flags => {
    if (token.kind !== "option") return [];
    const { name, rawName, value } = token;
    const type = /^(?:\?|help|exact)$/.test(name) ? "boolean" : options[name]?.type;
    if (!type) throw new UsageError(`unknown flag ${rawName}`);
    if ((type === "string") === (value !== undefined)) return [[name, value ?? ""]];
    throw new UsageError(`${rawName} ${value === undefined ? "needs a" : "takes no"} value`);
  });
  return { flags, inputs: positionals };
}
