import type { Context } from "../../core/model/context.ts";
import { enforceLimit } from "../../core/model/limits.ts";

const PIECES_A_CHUNK = 128;

/**
 * Builds a long text. `+=` would keep every small piece alive until the end, and the garbage
 * collector would spend more time moving them than it takes to write them.
 */
export class TextBuilder {
  readonly #context: Context;
  #length = 0;
  #done = "";
  #pieces: string[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  add(piece: string): void {
    const { limits, meter } = this.#context;
    enforceLimit(limits, "outputLength", this.#length += piece.length, "characters of output");
    meter.spend(piece.length);
    if (this.#pieces.push(piece) < PIECES_A_CHUNK) return;
    this.#done += this.#pieces.join("");
    this.#pieces = [];
  }

  toString(): string {
    return this.#done + this.#pieces.join("");
  }
}
