/** Reads the drawing operations in an xdot attribute such as `_draw_`. */

export interface Operation {
  /** The letter, and every operand that is not a position or length. */
  readonly fixed: string;
  readonly geometry: string;
}

/** Each operation's operands: a length or position, a list of points, another word, a string. */
const OPERANDS: Readonly<Record<string, string>> = {
  E: "llll",
  e: "llll",
  P: "p",
  p: "p",
  L: "p",
  B: "p",
  b: "p",
  T: "llwls",
  t: "w",
  C: "s",
  c: "s",
  F: "ws",
  S: "s",
  I: "lllls",
};

/** A gradient opens with two points if linear, or two circles if radial. */
const GRADIENT = /^(?:\[((?:\S+ ){4})|\(((?:\S+ ){6}))/;

/** The operations in a quoted value, or `undefined` if it is not valid xdot. */
export function readOperations(quoted: string): Operation[] | undefined {
  // Graphviz doubles the backslashes of some labels after counting their bytes.
  const value = quoted.slice(1, -1);
  return readStream(value.replace(/\\(["\\])/g, "$1")) ?? readStream(value.replaceAll('\\"', '"'));
}

function readStream(text: string): Operation[] | undefined {
  const reader = new Reader(text);
  const operations: Operation[] = [];
  for (let letter = reader.word(); letter !== ""; letter = reader.word()) {
    if (!Object.hasOwn(OPERANDS, letter)) return undefined;
    const fixed = [letter];
    const geometry: string[] = [];
    for (const operand of OPERANDS[letter]) {
      if (operand === "l") geometry.push(reader.word());
      if (operand === "w") fixed.push(reader.word());
      if (operand === "p") {
        const count = Number(reader.word());
        if (!(count <= text.length)) return undefined;
        for (let index = 0; index < 2 * count; index++) geometry.push(reader.word());
      }
      if (operand === "s") {
        const string = reader.string();
        if (string === undefined) return undefined;
        const gradient = letter === "C" || letter === "c" ? GRADIENT.exec(string) : null;
        if (gradient) geometry.push(gradient[1] ?? gradient[2]);
        fixed.push(gradient ? string[0] + string.slice(gradient[0].length) : string);
      }
    }
    operations.push({ fixed: fixed.join(" "), geometry: geometry.join(" ") });
  }
  return operations;
}

class Reader {
  readonly #text: string;
  #position = 0;

  constructor(text: string) {
    this.#text = text;
  }

  word(): string {
    while (this.#text[this.#position] === " ") this.#position++;
    const start = this.#position;
    const space = this.#text.indexOf(" ", start);
    this.#position = space < 0 ? this.#text.length : space;
    return this.#text.slice(start, this.#position);
  }

  /** A count of UTF-8 bytes, a space and a dash, then that many bytes and a space. */
  string(): string | undefined {
    let bytes = Number(this.word());
    if (!this.#text.startsWith(" -", this.#position)) return undefined;
    const start = this.#position + 2;
    let end = start;
    for (; bytes > 0 && end < this.#text.length; end++) {
      const unit = this.#text.charCodeAt(end);
      const isSurrogate = unit >= 0xd800 && unit < 0xe000;
      bytes -= unit < 0x80 ? 1 : unit < 0x800 || isSurrogate ? 2 : 3;
    }
    this.#position = end;
    return bytes === 0 && this.#text[end] === " " ? this.#text.slice(start, end) : undefined;
  }
}
