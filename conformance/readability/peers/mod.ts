/** elkjs and dagre as contestants. They are installed into the cache, and are no dependencies. */

import { createHash } from "node:crypto";
import { type Graph, type Layout, parse } from "../../../mod.ts";
import { TaskError } from "../../command.ts";
import { cacheFolder, exists, filesBelow, ROOT } from "../../paths.ts";
import { type Contestant, type Failure, MOST_SECONDS, type Outcome } from "../contestants.ts";
import { measure } from "../measures.ts";
import type { Specimen } from "../sets.ts";
import { cornersIn, placedLayout, problemOf } from "./problem.ts";
import type { Answer, Question } from "./worker.ts";

export const PEERS = {
  elk: { name: "elkjs", version: "0.13.0" },
  dagre: { name: "@dagrejs/dagre", version: "3.1.5" },
} as const;

export type PeerName = keyof typeof PEERS;

export function isPeer(name: string): name is PeerName {
  return Object.hasOwn(PEERS, name);
}

export class Peer implements Contestant, Disposable {
  readonly name: PeerName;
  readonly #folder = `${cacheFolder()}/readability`;
  readonly #method = methodDigest();
  #worker: Worker | undefined;

  constructor(name: PeerName) {
    this.name = name;
    Deno.mkdirSync(`${this.#folder}/measures`, { recursive: true });
    install(name, this.#folder);
  }

  /** A time is never cached, since it means something only beside dot's in the same run. */
  async judge(specimen: Specimen, byDot: Layout, isTimed: boolean): Promise<Outcome> {
    const key = digest([this.#method, this.name, specimen.source, JSON.stringify(byDot)]);
    const file = `${this.#folder}/measures/${key}.json`;
    if (!isTimed && exists(file)) return JSON.parse(Deno.readTextFileSync(file));
    const result = await this.layOut(parse(specimen.source), byDot, { isTimed });
    if ("failure" in result) return result;
    const measures = measure(result.layout);
    Deno.writeTextFileSync(file, JSON.stringify(measures));
    return { ...measures, milliseconds: result.milliseconds };
  }

  /** @param previous The peer's own earlier picture, for its interactive mode to start from. */
  async layOut(
    graph: Graph,
    byDot: Layout,
    { isTimed = false, previous }: { isTimed?: boolean; previous?: Layout } = {},
  ): Promise<{ layout: Layout; milliseconds?: number } | Failure> {
    const problem = { ...problemOf(graph, byDot), earlier: previous && cornersIn(previous, byDot) };
    const answer = await this.#ask({ peer: this.name, folder: this.#folder, problem, isTimed });
    if ("failure" in answer) return answer;
    const layout = placedLayout(byDot, answer.placement);
    return Number.isFinite(layout.width * layout.height)
      ? { layout, milliseconds: answer.milliseconds }
      : { failure: "a part of the graph has no position" };
  }

  [Symbol.dispose](): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #ask(question: Question): Promise<Answer> {
    const worker = this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    });
    return new Promise((resolve) => {
      // A timed question takes two layouts at least.
      const timer = setTimeout(() => {
        this[Symbol.dispose]();
        resolve({ failure: `not done after ${MOST_SECONDS} s` });
      }, 1000 * MOST_SECONDS * (question.isTimed ? 2 : 1));
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(question);
    });
  }
}

function install(peer: PeerName, cwd: string): void {
  const { name, version } = PEERS[peer];
  const manifest = `${cwd}/node_modules/${name}/package.json`;
  if (exists(manifest) && JSON.parse(Deno.readTextFileSync(manifest)).version === version) return;
  if (!exists(`${cwd}/package.json`)) Deno.writeTextFileSync(`${cwd}/package.json`, "{}");
  const flags = ["--save-exact", "--ignore-scripts", "--loglevel=error"];
  const args = ["install", ...flags, `${name}@${version}`];
  if (!new Deno.Command("npm", { args, cwd, stderr: "inherit" }).outputSync().success) {
    throw new TaskError(`Could not install ${name}. Leave ${peer} out of --engine.`);
  }
}

/** Changes with the code that runs the peers or measures them, and so with their versions. */
function methodDigest(): string {
  const files = ["faults", "readability"].flatMap((folder) =>
    filesBelow(`${ROOT}/conformance/${folder}`).filter((file) => file.endsWith(".ts"))
      .map((file) => Deno.readFileSync(`${ROOT}/conformance/${folder}/${file}`))
  );
  return digest(files);
}

function digest(parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}
