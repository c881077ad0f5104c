/** Whether output may go where it is sent. */

import { type Invocation, UsageError } from "./arguments.ts";
import { identityOf, requireFolder, STANDARD_INPUT, STANDARD_OUTPUT } from "./files.ts";

/** These hold all that the source did, so they may replace it. */
const DOT_FORMAT = /^(?:canon|dot|gv|xdot[\d.]*)$/;

export class Destinations {
  readonly #invocation: Invocation;
  /** The names of the inputs, by their identities. */
  readonly #sources = new Map<string | undefined, string>();

  constructor(invocation: Invocation) {
    this.#invocation = invocation;
    for (const path of invocation.inputs) this.#sources.set(identityOf(path), path);
    if (invocation.inputs.length === 0) this.#sources.set(identityOf(STANDARD_INPUT), "<stdin>");
    this.#sources.delete(undefined);
  }

  /** Throws now, rather than after a layout, if a file of `-o` or standard output will not do. */
  inspect(): void {
    const { action, outputs, namesOutputs } = this.#invocation;
    if (action === "check" || namesOutputs) return;
    for (const { path, format } of outputs) {
      if (path !== undefined) requireFolder(path);
      this.spareSources(path, format);
    }
  }

  /** @param path None means standard output. */
  spareSources(path: string | undefined, format: string): void {
    const source = this.#sources.get(identityOf(path ?? STANDARD_OUTPUT));
    if (source === undefined || DOT_FORMAT.test(format)) return;
    const target = path ?? "standard output";
    throw new UsageError(`writing ${format} to ${target} would destroy the source ${source}`);
  }
}
