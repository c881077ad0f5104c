/** Graphviz's outputs and run times, kept on disk by the content of the graph. */

import { createHash } from "node:crypto";
import { cacheFolder, exists } from "../paths.ts";
import { decodeOutput } from "./decode.ts";
import { type Oracle, ORACLE_SECONDS, type OracleRequest, runOracle } from "./oracle.ts";

export type OracleOutput = { readonly text: string } | { readonly error: string };

export interface OracleOutputs {
  /** The processor time for SVG; after a time-out, the time that was not enough. */
  readonly seconds: number;
  readonly timedOut: boolean;
  readonly byFormat: Readonly<Record<string, OracleOutput>>;
}

/** How the run for SVG ended. */
interface Timing {
  readonly seconds: number;
  /** The limit that it ran past, if it did. */
  readonly limit?: number;
}

/** Formats that only read the graph, so they can share a process in any order. */
// deno-fmt-ignore
const READING = [
  "canon", "dot_json", "xdot_json", "svg_inline", "plain", "plain-ext",
  "cmapx", "cmapx_np", "cmap", "imap", "imap_np", "ismap",
];

/** Formats that add attributes to the graph. In this order, each overwrites all earlier ones. */
const ANNOTATING = ["dot", "gv", "json0", "xdot", "json", "xdot1.4", "xdot1.2"];

/** The oracle's output in each format, as a process of its own would write it. */
export async function cachedOutputs(
  oracle: Oracle,
  request: OracleRequest,
): Promise<OracleOutputs> {
  const entry = new Entry(oracle, request);
  const { seconds, limit } = await entry.timing();
  if (limit === undefined) await entry.fill();
  const outputOf = (format: string) =>
    limit === undefined ? entry.read(format) : { error: `ran past ${limit} s` };
  return {
    seconds,
    timedOut: limit !== undefined,
    byFormat: Object.fromEntries(request.formats.map((format) => [format, outputOf(format)])),
  };
}

/** The oracle's processor time for SVG; after a time-out, the time that was not enough. */
export async function cachedSeconds(oracle: Oracle, request: OracleRequest): Promise<number> {
  const { seconds, limit } = await new Entry(oracle, request).timing();
  return limit === undefined ? seconds : Math.max(seconds, limit + 0.001);
}

/** The folder of one graph under one engine: its timing, and `FORMAT` or `FORMAT.error` files. */
class Entry {
  readonly #oracle: Oracle;
  readonly #request: OracleRequest;
  readonly #folder: string;

  constructor(oracle: Oracle, request: OracleRequest) {
    this.#oracle = oracle;
    this.#request = request;
    const hash = createHash("sha256").update(`${oracle.identity}\n`).update(request.source);
    this.#folder = `${cacheFolder()}/outputs/${request.engine}/${hash.digest("hex").slice(0, 32)}`;
  }

  /** Times the graph as SVG, unless that is known. Only a higher limit retries a time-out. */
  async timing(): Promise<Timing> {
    const limit = Math.ceil(this.#request.seconds ?? ORACLE_SECONDS);
    if (exists(`${this.#folder}/timing`)) {
      const known: Timing = JSON.parse(Deno.readTextFileSync(`${this.#folder}/timing`));
      if (known.limit === undefined || known.limit >= limit) return known;
    }
    const run = await runOracle(this.#oracle, { ...this.#request, formats: ["svg"] });
    Deno.mkdirSync(this.#folder, { recursive: true });
    if (run.status === "done") this.#write("svg", run.outputs[0]);
    if (run.status === "failed") this.#write("svg.error", run.reason);
    const timing = { seconds: run.seconds, limit: run.status === "timeout" ? limit : undefined };
    this.#write("timing", JSON.stringify(timing));
    return timing;
  }

  async fill(): Promise<void> {
    if (this.#missing().length > 2 && exists(`${this.#folder}/svg`)) await this.#fillTogether();
    for (const format of this.#missing()) {
      const run = await this.#run([format]);
      if (run.status === "done") this.#write(format, run.outputs[0]);
      else this.#write(`${format}.error`, run.reason);
    }
  }

  read(format: string): OracleOutput {
    const path = `${this.#folder}/${format}`;
    return exists(path)
      ? { text: decodeOutput(Deno.readFileSync(path)) }
      : { error: Deno.readTextFileSync(`${path}.error`) };
  }

  /**
   * Lays out once for many formats. Drawing some graphs leaves a trace in the process, such as a
   * count of gradients or anchors. SVG shows those traces, so it is drawn twice as a witness, and
   * nothing is kept unless both equal the SVG of a fresh process.
   */
  async #fillTogether(): Promise<void> {
    const missing = this.#missing();
    const among = (formats: string[]) => formats.filter((format) => missing.includes(format));
    const formats = [...among(READING), "svg", ...among(ANNOTATING), "svg"];
    const run = await this.#run(formats);
    if (run.status !== "done") return;
    const fresh = Deno.readFileSync(`${this.#folder}/svg`);
    const witnesses = run.outputs.filter((_, index) => formats[index] === "svg");
    if (!witnesses.every((witness) => sameBytes(witness, fresh))) return;
    formats.forEach((format, index) => this.#write(format, run.outputs[index]));
  }

  /** The graph is known to end in time, so other formats get room to spare. */
  #run(formats: readonly string[]) {
    return runOracle(this.#oracle, { ...this.#request, formats, seconds: 4 * ORACLE_SECONDS });
  }

  #missing(): string[] {
    return this.#request.formats.filter((format) =>
      !exists(`${this.#folder}/${format}`) && !exists(`${this.#folder}/${format}.error`)
    );
  }

  /** Writes by renaming, since other processes read and fill the same cache. */
  #write(name: string, content: Uint8Array | string): void {
    const draft = `${this.#folder}/${crypto.randomUUID()}`;
    if (typeof content === "string") Deno.writeTextFileSync(draft, content);
    else Deno.writeFileSync(draft, content);
    Deno.renameSync(draft, `${this.#folder}/${name}`);
  }
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}
