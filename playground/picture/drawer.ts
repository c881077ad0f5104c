/** Draws one text after another, each close to the last where the engine can do that. */

import type { Remote } from "../../entries/worker/mod.ts";
import type { Diagnostic, Layout, LayoutOptions, Progress, RenderOptions } from "../../mod.ts";
import { startWorker } from "../threads.ts";
import type { State } from "../work/state.ts";

const STEADY_ENGINES = ["loom", "neato", "fdp", "sfdp"];

export interface Result {
  readonly source: string;
  /** With these, `previous` included, the source gives this very picture again. */
  readonly options: RenderOptions;
  readonly format: string;
  readonly output: string;
  /** The picture to show, unless the format is one to read. */
  readonly svg: string | undefined;
}

/** A layout, with what it was made from. */
interface Drawn {
  readonly source: string;
  readonly previous: Layout | undefined;
  readonly layout: Layout;
}

export interface Listeners {
  readonly signal: AbortSignal;
  onWarning(diagnostic: Diagnostic): void;
  onProgress(progress: Progress): void;
}

/** Those that `check` takes too. */
export function layoutOptions({ engine, enhance, exact, compare }: State): Remote<LayoutOptions> {
  // A comparison needs its two engines, whatever `layout` the text states.
  return { engine, enhance, exact, graphAttributes: compare ? { layout: engine } : undefined };
}

export class Drawer {
  readonly #worker = startWorker();
  #last: Drawn | undefined;

  /** `engine` must be the one that will run. */
  async draw(state: State, listeners: Listeners): Promise<Result> {
    const { source, engine, format, exact } = state;
    // Under `exact` the picture is Graphviz's, which owes nothing to the one before.
    const canHold = STEADY_ENGINES.includes(engine) && (!exact || engine === "loom");
    const last = canHold && this.#last?.layout.engine === engine ? this.#last : undefined;
    // A change of theme or format is no edit, so it leaves a fresh picture fresh.
    const previous = last?.source === source ? last.previous : last?.layout;
    const options: Remote<RenderOptions> = {
      ...layoutOptions(state),
      idPrefix: state.idPrefix || undefined,
      theme: state.theme as RenderOptions["theme"] || undefined,
      previous,
    };
    const wanted = new Set([format]);
    if (format === "svg_inline") wanted.add("svg");
    if (canHold) wanted.add("layout");
    const outputs = await this.#worker.renderFormats(source, [...wanted], {
      ...options,
      ...listeners,
    });
    listeners.signal.throwIfAborted();
    this.#last = canHold ? { source, previous, layout: JSON.parse(outputs.layout) } : undefined;
    return { source, options, format, output: outputs[format], svg: outputs.svg };
  }

  /** The next picture is laid out afresh. */
  forget(): void {
    this.#last = undefined;
  }
}
