const PIECES_A_CHUNK = 128;

/**
 * Builds a long text. `+=` would keep every small piece alive until the end, and the garbage
 * collector would spend more time moving them than it takes to write them.
 */
export class TextBuilder {
  #done = "";
  #pieces: string[] = [];

  add(piece: string): void {
    if (this.#pieces.push(piece) < PIECES_A_CHUNK) return;
    this.#done += this.#pieces.join("");
    this.#pieces = [];
  }

  toString(): string {
    return this.#done + this.#pieces.join("");
  }
}
