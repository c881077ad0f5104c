/**
 * The library's calls as promises, off the main thread, in browsers, Deno and Node.
 *
 * ```ts
 * import { createWorker } from "@dotloom/dotloom/worker";
 *
 * const worker = createWorker();
 * const svg = await worker.render("digraph { a -> b }", { signal: AbortSignal.timeout(60_000) });
 * console.log(svg); // <?xml … </svg>
 * worker.close();
 * ```
 *
 * @module
 */

import { STATES } from "../../api/graph_state.ts";
import { DotError } from "../../core/model/diagnostics.ts";
import type {
  Diagnostic,
  FormatName,
  Graph,
  Image,
  Input,
  Known,
  Layout,
  LayoutOptions,
  RenderOptions,
  Source,
} from "../../mod.ts";
import { serveIfSpawned } from "./guest.ts";
import type { WebWorker } from "./platform.ts";
import type { Request } from "./protocol.ts";
import { Queue } from "./queue.ts";
import { startThread } from "./thread.ts";

export type { WebWorker };

/** A call's options. Functions that would have to answer at once cannot cross to another thread. */
export type Remote<Options> = Omit<Options, "images" | "measureText"> & {
  /** Sizes or bytes, by name. */
  readonly images?: Readonly<Record<string, Image>>;
  /** Ends the call at once, which then rejects with a `DotError` whose code is `aborted`. */
  readonly signal?: AbortSignal;
};

/** A thread that takes calls one at a time. It starts with the first, and again after an abort. */
export interface RenderWorker {
  /** As the library's `render`. */
  render<EngineGiven extends string = string, FormatGiven extends string = string>(
    input: Input,
    options?: Remote<RenderOptions<EngineGiven, FormatGiven>>,
  ): Promise<string>;
  /** As the library's `renderFormats`. */
  renderFormats<Name extends string, EngineGiven extends string = string>(
    input: Input,
    formats: readonly Known<Name, FormatName>[],
    options?: Remote<Omit<RenderOptions<EngineGiven>, "format">>,
  ): Promise<Record<Name, string>>;
  /** As the library's `layout`. */
  layout<EngineGiven extends string = string>(
    input: Input,
    options?: Remote<LayoutOptions<EngineGiven>>,
  ): Promise<Layout>;
  /** As the library's `check`. It rejects only if it is aborted. */
  check<EngineGiven extends string = string>(
    input: Input,
    options?: Remote<LayoutOptions<EngineGiven>>,
  ): Promise<Diagnostic[]>;
  /** Ends the thread, and aborts the calls that are not done. Deno does not exit before this. */
  close(): void;
}

/** Options for {@link createWorker}. */
export interface WorkerOptions {
  /**
   * Starts the thread, where this module comes from another origin, or is bundled by a tool that
   * does not follow workers as Vite and webpack do. Its script must import this module, and its `name` must be `"dotloom"`.
   */
  readonly spawn?: () => WebWorker;
}

/**
 * Makes a worker. For several layouts at once, make several.
 *
 * ```ts
 * import { createWorker } from "@dotloom/dotloom/worker";
 *
 * const worker = createWorker();
 * await worker.layout("digraph { a -> b }", { onProgress: ({ phase }) => console.log(phase) });
 * worker.close();
 * ```
 *
 * ```text
 * sizing
 * ranking
 * …
 * routing
 * …
 * ```
 */
export function createWorker({ spawn }: WorkerOptions = {}): RenderWorker {
  const queue = new Queue((listeners) => startThread(spawn, listeners));
  async function submit<Result>(
    call: Request["call"],
    given: Input,
    { signal, onWarning, onProgress, ...options }: Remote<RenderOptions> = {},
    formats?: readonly string[],
  ): Promise<Result> {
    const [stranded] = Object.entries(options).find(([, value]) => value instanceof Function) ?? [];
    if (stranded) {
      throw new DotError("option", `the option ${stranded} cannot be a function in a worker`);
    }
    // A graph is packed at once, since it may be changed while this call waits.
    const asking = { exact: options.exact, onWarning: call === "check" ? () => {} : onWarning };
    const input = STATES.get(given as Graph)?.packFor(asking) ?? given as Source;
    const hearing = { signal, onWarning, onProgress };
    return await queue.submit({ call, input, formats, options }, hearing) as Result;
  }
  return {
    render: (input, options) => submit("render", input, options),
    renderFormats: (input, formats, options) => submit("renderFormats", input, options, formats),
    layout: (input, options) => submit("layout", input, options),
    check: (input, options) => submit("check", input, options),
    close: () => queue.close(),
  };
}

serveIfSpawned();
