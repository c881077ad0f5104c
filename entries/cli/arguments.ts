/** The command line. General parsers read `-Tsvg` as four flags, so `dot`'s needs its own. */

import { formats } from "../../api/formats.ts";
import { ENGINE_NAMES } from "../../api/names.ts";
import type { RenderOptions } from "../../mod.ts";
import { binaryFormats } from "../pictures/formats.ts";
import type { FileAccess } from "./images.ts";

export const USAGE = `Usage: dotloom [flags] [file…]
       dotloom acyclic|ccomps|gvpack|tred|unflatten [flags] [file…]
       dotloom link FOLDER

Lays out the graphs in the files, or on standard input, as Graphviz's dot does. Each filter has
its own --help. link puts a command of each of Graphviz's names in a folder.

  -Tformat        the output format, such as svg, png or pdf (dot); may be repeated
  -ofile          where the output of the matching -T goes (standard output)
  -O              name each output file after its input and format
  -Kengine        the layout engine (dot, or the name that the command was called by)
  -Gname=value    set a graph attribute; -N for nodes, -E for edges, -A for all three
  -n, -n2         keep the positions of nodes, or of nodes and edges
  -s[scale]       units per inch of the positions in the input (72)
  -x              drop isolated nodes and the trees that hang off the graph (neato)
  -y              put the origin of printed positions at the top
  -q              print no warnings
  -v              print each phase of the layout, and each correction
  -V              print the version
  -?, --help      print this text
  --filepath=P    read images only from the folders in P, by the last part of their names
  --font FILE     draw PNG, PDF and their kin with this font too; may be repeated
  --check         print every error and warning, and draw nothing
  --timeout N     give up on a graph after N seconds
  --trusted       keep links that can run script
  --exact         keep Graphviz's picture even where it is wrong, as DOTLOOM_EXACT=1 does
  --enhance       measure all text truly, and give SVG fallback fonts and a description
  --theme NAME    colour the picture for a light or dark page, or auto for both
  --id-prefix P   start every id in an SVG with P
  --responsive    let an SVG shrink to the width of its container
  --previous FILE keep close to this earlier output of -Tlayout (loom, neato, fdp, sfdp)
  --watch         go on running, and draw again whenever a file changes
`;

export class UsageError extends Error {}

export interface Output {
  readonly format: string;
  /** What `-O` ends the name of the file with. */
  readonly suffix: string;
  readonly path: string | undefined;
}

export interface Invocation {
  readonly action: "render" | "check" | "help" | "version";
  /** None means standard input. */
  readonly inputs: readonly string[];
  readonly outputs: readonly Output[];
  readonly namesOutputs: boolean;
  readonly watches: boolean;
  readonly verbosity: "quiet" | "normal" | "verbose";
  readonly fileAccess: FileAccess;
  readonly fontFiles: readonly string[];
  readonly previousFile: string | undefined;
  readonly options: RenderOptions;
}

type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

/** A value on one of these is refused, so that `--trusted=false` cannot turn trust on. */
const LONG_SWITCH = /^--(?:check|enhance|exact|responsive|trusted|watch)$/;

const ATTRIBUTE_FLAGS = { G: "graphAttributes", N: "nodeAttributes", E: "edgeAttributes" } as const;

/**
 * @param commandName Without its folder. An engine's name makes that engine the default.
 * @param variable Reads the environment.
 */
export function parseArguments(
  commandName: string,
  words: readonly string[],
  variable: (name: string) => string | undefined = () => undefined,
): Invocation {
  // Whoever sets it counts on a sandbox, so Graphviz refuses to run without one.
  if (variable("GV_FILE_PATH") !== undefined) {
    fail("GV_FILE_PATH is set, but confines nothing; unset it, and pass --filepath");
  }
  const rest = [...words];
  const inputs: string[] = [];
  const chosenFormats: string[] = [];
  const paths: string[] = [];
  const fontFiles: string[] = [];
  const options: Draft<RenderOptions> = {};
  const switches: Draft<Pick<Invocation, "action" | "namesOutputs" | "watches" | "verbosity">> = {
    action: "render",
    namesOutputs: false,
    watches: false,
    verbosity: "normal",
  };
  let engine: string = ENGINE_NAMES.find((name) => name === commandName) ?? "dot";
  let keptPositions: string | undefined;
  let previousFile: string | undefined;
  let filePath: string | undefined;
  if (asksForExact(variable)) options.exact = true;

  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, attached] = /^(--[^=]+|-.)=?(.*)$/s.exec(word) ?? [];
    const value = (): string => attached || nextValue(flag, rest);
    if (flag === undefined) inputs.push(word);
    else if (attached && LONG_SWITCH.test(flag)) fail(`${flag} takes no value`);
    else if (flag === "-T") chosenFormats.push(value());
    else if (flag === "-K") engine = known("engine", ENGINE_NAMES, value());
    else if (flag === "-o") paths.push(value());
    else if (flag === "-O") switches.namesOutputs = true;
    else if (/^-[GNEA]$/.test(flag)) setAttribute(options, flag[1], attached);
    else if (flag === "-n") keptPositions = positive(flag, attached || "1") > 1 ? "nop2" : "nop";
    else if (flag === "-s") {
      options.inputScale = Number(attached) === 0 ? 72 : positive(flag, attached);
    } else if (flag === "-x") options.reduce = true;
    else if (flag === "-y") options.yInvert = true;
    else if (flag === "-q") switches.verbosity = "quiet";
    else if (flag === "-v") switches.verbosity = "verbose";
    else if (flag === "-V" || flag === "--version") switches.action = "version";
    else if (flag === "-?" || flag === "--help") switches.action = "help";
    else if (flag === "--filepath") filePath = word.includes("=") ? attached : value();
    else if (flag === "--font") fontFiles.push(value());
    else if (flag === "--check") switches.action = "check";
    else if (flag === "--previous") previousFile = value();
    else if (flag === "--watch") switches.watches = true;
    else if (flag === "--exact") options.exact = true;
    else if (flag === "--enhance") options.enhance = true;
    else if (flag === "--theme") options.theme = value() as RenderOptions["theme"];
    else if (flag === "--id-prefix") options.idPrefix = value();
    else if (flag === "--responsive") options.responsive = true;
    else if (flag === "--trusted") options.trusted = true;
    else if (flag === "--timeout") options.limits = { timeMs: 1000 * positive(flag, value()) };
    else fail(`unknown flag ${flag}`);
  }
  if (switches.watches && inputs.length === 0) fail("--watch needs a file to watch");
  // As in Graphviz, `-n` means nothing to the other engines.
  options.engine = engine === "neato" ? keptPositions ?? engine : engine;
  const fileAccess = { serverName: variable("SERVER_NAME"), filePath };
  return {
    ...switches,
    inputs,
    outputs: pairUp(chosenFormats, paths),
    fileAccess,
    fontFiles,
    previousFile,
    options,
  };
}

/** As in Graphviz, a word that starts with a dash is no value for a short flag. */
function nextValue(flag: string, rest: string[]): string {
  const word = rest.shift() || fail(`${flag} needs a value`);
  if (flag.startsWith("--") || !word.startsWith("-")) return word;
  const hint = flag === "-o" && word === "-" ? "; leave -o out to write to standard output" : "";
  fail(`${flag} needs a value, not "${word}"${hint}`);
}

/** The nth `-o` goes with the nth `-T`, wherever each stands. */
function pairUp(chosenFormats: readonly string[], paths: readonly string[]): Output[] {
  const length = Math.max(chosenFormats.length, paths.length, 1);
  return Array.from({ length }, (_, index) => {
    const given = chosenFormats[index] ?? "dot";
    return {
      format: known(
        "format",
        [...formats, ...binaryFormats()].flatMap(({ names }) => names),
        given,
      ),
      suffix: given.split(":").reverse().join("."),
      path: paths[index],
    };
  });
}

function setAttribute(options: Draft<RenderOptions>, letter: string, assignment: string): void {
  const [, name, value = "true"] = /^([^=]+)(?:=(.*))?$/s.exec(assignment) ??
    fail(`-${letter} needs an attribute, as in -${letter}color=red`);
  for (const [flag, option] of Object.entries(ATTRIBUTE_FLAGS)) {
    if (letter === flag || letter === "A") options[option] = { ...options[option], [name]: value };
  }
}

/** Graphviz lets a plugin follow the name, as in `svg:svg:core`. */
function known(
  kind: string,
  valid: readonly string[],
  given: string,
): string {
  const [name] = given.split(":");
  if (valid.includes(name)) return name;
  fail(`unknown ${kind} "${given}"; use one of ${valid.join(", ")}`);
}

export function asksForExact(variable: (name: string) => string | undefined): boolean {
  return isOn("DOTLOOM_EXACT", variable("DOTLOOM_EXACT"));
}

function isOn(name: string, text = ""): boolean {
  if (/^(?:1|true)$/i.test(text)) return true;
  return /^(?:0|false|)$/i.test(text) ? false : fail(`${name} must be 1 or 0, not "${text}"`);
}

function positive(flag: string, text: string): number {
  return Number(text) > 0 ? Number(text) : fail(`${flag} needs a positive number, not "${text}"`);
}

function fail(cause: string): never {
  throw new UsageError(cause);
}
