/** Who the benchmark times, and how each is run. */

import { pathToFileURL } from "node:url";
import { TaskError } from "../../conformance/command.ts";
import { cacheFolder, exists, ROOT } from "../../conformance/paths.ts";
import { bundle } from "../bundle.ts";
import { run } from "../shell.ts";
import type { Measurement, Turn } from "./measure.ts";

export interface Contestant extends Pick<Turn, "interface" | "url" | "exact"> {
  readonly name: string;
  readonly runtime: "deno" | "node";
}

export type Failure = "crash" | "time-out";

export const TIMEOUT_SECONDS = 40;

/** Only the benchmark installs these. */
export const PEERS = [
  { name: "@viz-js/viz", version: "3.31.0", interface: "viz", entry: "dist/viz.js" },
  { name: "@hpcc-js/wasm-graphviz", version: "1.30.0", interface: "hpcc", entry: "dist/index.js" },
  { name: "@knowvah/dot-engine", version: "2.12.0", interface: "knowvah", entry: "dist/index.js" },
] as const;

/** An old generation and a young one that leave room for array buffers within 128 MB. */
const SMALL_HEAP = ["--max-old-space-size=96", "--max-semi-space-size=4"];

export function isWebAssembly({ interface: kind }: Contestant): boolean {
  return kind === "viz" || kind === "hpcc";
}

export function benchFolder(): string {
  return `${cacheFolder()}/bench`;
}

/** Builds the npm package, and returns it under Deno and under Node. */
export async function prepareDotloom(): Promise<[Contestant, Contestant]> {
  const folder = benchFolder();
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(
    `${folder}/measure.mjs`,
    await bundle('import "./tools/bench/measure.ts";'),
  );
  await run([Deno.execPath(), "task", "build"], { cwd: ROOT });
  const url = pathToFileURL(`${ROOT}/npm/dist/esm/mod.js`).href;
  return [
    { name: "dotloom", runtime: "deno", interface: "dotloom", url },
    { name: "dotloom on Node", runtime: "node", interface: "dotloom", url },
  ];
}

/** dotloom as JSR serves it, in many modules. */
export function unbundledDotloom(): Contestant {
  const url = pathToFileURL(`${ROOT}/mod.ts`).href;
  return { name: "dotloom, not bundled", runtime: "deno", interface: "dotloom", url };
}

export async function preparePeers(): Promise<Contestant[]> {
  const cwd = benchFolder();
  if (!exists(`${cwd}/package.json`)) Deno.writeTextFileSync(`${cwd}/package.json`, "{}");
  const args = [
    "install",
    "--ignore-scripts",
    "--loglevel=error",
    ...PEERS.map((peer) => `${peer.name}@${peer.version}`),
  ];
  const { success } = await new Deno.Command("npm", { args, cwd, stderr: "inherit" }).output();
  if (!success) throw new TaskError("Could not install the peers. --alone runs without them.");
  return PEERS.map((peer) => ({
    name: peer.name,
    runtime: "deno",
    interface: peer.interface,
    url: pathToFileURL(`${cwd}/node_modules/${peer.name}/${peer.entry}`).href,
  }));
}

export async function takeTurn(
  { runtime, interface: kind, url, exact }: Contestant,
  work: Omit<Turn, "interface" | "url">,
  heap: "usual" | "small" = "usual",
): Promise<Measurement | Failure> {
  const turn: Turn = { ...work, interface: kind, url, exact };
  const flags = heap === "small" ? SMALL_HEAP : [];
  const [program, ...options] = runtime === "node" ? ["node", ...flags] : [
    Deno.execPath(),
    ...["run", "--allow-all", `--config=${ROOT}/deno.json`],
    ...flags.length > 0 ? [`--v8-flags=${flags.join()}`] : [],
  ];
  const signal = AbortSignal.timeout(1000 * TIMEOUT_SECONDS);
  const args = [...options, `${benchFolder()}/measure.mjs`, JSON.stringify(turn)];
  const { success, stdout } = await new Deno.Command(program, { args, signal }).output();
  if (!success) return signal.aborted ? "time-out" : "crash";
  return JSON.parse(new TextDecoder().decode(stdout).trimEnd().split("\n").at(-1)!);
}

/** For the parts of the benchmark in which nobody may fail. */
export async function completeTurn(
  contestant: Contestant,
  work: Omit<Turn, "interface" | "url">,
): Promise<Measurement> {
  const outcome = await takeTurn(contestant, work);
  if (typeof outcome !== "string") return outcome;
  throw new TaskError(`${contestant.name} ended in a ${outcome} on ${work.paths[0]}.`);
}
