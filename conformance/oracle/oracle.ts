/** Runs Graphviz, in the way that makes its output depend on nothing but the graph. */

import { TaskError } from "../command.ts";
import { cacheFolder, exists } from "../paths.ts";

export const PINNED_VERSION = "14.1.2";

/** The processor time after which Graphviz counts as having failed. */
export const ORACLE_SECONDS = 30;

/** Plain data, so that it can be handed to another process. */
export interface Oracle {
  /** The binary, after any wrapper. */
  readonly command: readonly string[];
  readonly environment: Readonly<Record<string, string>>;
  readonly version: string;
  /** Differs between oracles whose outputs may differ. */
  readonly identity: string;
}

export interface OracleRequest {
  readonly source: Uint8Array;
  readonly engine: string;
  readonly formats: readonly string[];
  /** The most processor time to allow. */
  readonly seconds?: number;
}

export type OracleRun =
  & { /** Processor time, which other work on the machine barely changes. */ seconds: number }
  & (
    | { readonly status: "done"; readonly outputs: readonly Uint8Array[] }
    | { readonly status: "failed" | "timeout"; readonly reason: string }
  );

/** Where `deno task oracle` puts Graphviz. */
export function installedPaths(): { prefix: string; binary: string; plugins: string } {
  const prefix = `${cacheFolder()}/graphviz-${PINNED_VERSION}`;
  return { prefix, binary: `${prefix}/bin/dot`, plugins: `${prefix}/plugins-without-fonts` };
}

/** The binary that `DOTLOOM_ORACLE` names, or else the installed one. */
export async function findOracle(): Promise<Oracle> {
  const named = Deno.env.get("DOTLOOM_ORACLE");
  const { binary, plugins } = installedPaths();
  if (!named && !exists(plugins)) {
    throw new TaskError("Graphviz is not installed. Run `deno task oracle` or set DOTLOOM_ORACLE.");
  }
  const dot = named || binary;
  const environment: Record<string, string> = named ? {} : { GVBINDIR: plugins };
  const banner = await messageOf([dot, "-V"], environment);
  const version = banner?.match(/graphviz version (\S+)/)?.[1];
  if (version === undefined) throw new TaskError(`${dot} does not run as Graphviz's dot.`);
  if (version !== PINNED_VERSION) {
    console.warn(`${dot} is Graphviz ${version}, but dotloom follows ${PINNED_VERSION}.`);
  }
  // Some layouts depend on the order of addresses, which `setarch -R` keeps from varying.
  const canFixAddresses = await messageOf(["setarch", "-R", "true"], {}) !== undefined;
  return {
    command: canFixAddresses ? ["setarch", "-R", dot] : [dot],
    environment,
    version,
    identity: named ? `${banner} ${named} ${Deno.env.get("GVBINDIR")}` : version,
  };
}

/** What a command writes to standard error, if it succeeds. */
async function messageOf(
  [program, ...args]: readonly string[],
  env: Record<string, string>,
): Promise<string | undefined> {
  try {
    const { success, stderr } = await new Deno.Command(program, { args, env }).output();
    return success ? new TextDecoder().decode(stderr) : undefined;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** The shell's exit codes for a command that got SIGHUP, SIGINT or SIGTERM. */
const INTERRUPTED = [129, 130, 143];

/** Limits and then prints the processor time of a command. */
const TIMED = 'ulimit -c 0 -t "$0"; "$@" >/dev/null; status=$?; times; exit $status';

/**
 * One Graphviz process, with the source on standard input and an empty working folder. It gives
 * the first graph alone, because only that one goes to the files that `-o` names.
 *
 * One format can change the next in the same process; `cachedOutputs` guards against that.
 */
export async function runOracle(oracle: Oracle, request: OracleRequest): Promise<OracleRun> {
  const limit = Math.ceil(request.seconds ?? ORACLE_SECONDS);
  const folder = Deno.makeTempDirSync({ prefix: "dotloom-oracle-" });
  try {
    Deno.mkdirSync(`${folder}/empty`);
    Deno.writeFileSync(`${folder}/source`, request.source);
    const jobs = request.formats.flatMap((format, index) => [`-T${format}`, `-o../${index}`]);
    const script = `exec <../source; ${TIMED}`;
    const { code, signal, stdout, stderr } = await new Deno.Command("bash", {
      args: ["-c", script, String(limit), ...oracle.command, `-K${request.engine}`, ...jobs],
      env: { ...oracle.environment, LC_ALL: "C" },
      cwd: `${folder}/empty`,
    }).output();

    // That says nothing about the graph, so it must not be cached as Graphviz's failure.
    if (signal || INTERRUPTED.includes(code)) throw new TaskError("Graphviz was interrupted.");
    const seconds = childSeconds(new TextDecoder().decode(stdout));
    if (code !== 0) {
      return seconds > 0.9 * limit
        ? { seconds, status: "timeout", reason: `ran past ${limit} s` }
        : { seconds, status: "failed", reason: failureReason(code, stderr) };
    }
    const files = request.formats.map((_, index) => `${folder}/${index}`);
    if (!files.every(exists)) return { seconds, status: "failed", reason: "wrote nothing" };
    return { seconds, status: "done", outputs: files.map((file) => Deno.readFileSync(file)) };
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** The last two figures of the shell's `times` are its children's user and system time. */
function childSeconds(times: string): number {
  return [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2)
    .reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0);
}

function failureReason(code: number, stderr: Uint8Array): string {
  if (code > 128) return `ended by signal ${code - 128}`;
  return new TextDecoder().decode(stderr).match(/^Error: (.*)/m)?.[1] ?? `exit status ${code}`;
}
