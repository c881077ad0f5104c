import { decodeLatin1 } from "./exact_decoding.ts";

/** Roughly the most that is handed out at once, so that a short graph costs little to cut off. */
const BATCH = 16_384;

/** Input as whole lines, read no sooner than they are asked for. Each byte is one character. */
export class LineReader {
  readonly #read: () => Uint8Array;
  /** What has been read but not taken, the next part last. */
  readonly #waiting: string[] = [];
  #hasEnded = false;

  /** @param read Waits for more input, and gives no bytes at its end. */
  constructor(read: () => Uint8Array) {
    this.#read = read;
  }

  /** One line or more, of which only the input's last may lack its line feed. "" at the end. */
  take(): string {
    let lines = "";
    for (let text = this.#next(); text; text = this.#next()) {
      const end = text.lastIndexOf("\n", BATCH) + 1 || text.indexOf("\n") + 1;
      lines += end > 0 ? text.slice(0, end) : text;
      if (end === 0) continue;
      this.putBack(text.slice(end));
      break;
    }
    return lines;
  }

  takeRest(): string {
    let rest = "";
    for (let text = this.#next(); text; text = this.#next()) rest += text;
    return rest;
  }

  putBack(text: string): void {
    if (text) this.#waiting.push(text);
  }

  #next(): string {
    const text = this.#waiting.pop() ?? (this.#hasEnded ? "" : decodeLatin1(this.#read()));
    this.#hasEnded ||= text === "";
    return text;
  }
}
