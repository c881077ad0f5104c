/** Cuts DOT into its graphs as it arrives, so that each is drawn without waiting for the next. */

import type { Place } from "../../mod.ts";
import { decode, encodingNamed } from "../model/values/charset.ts";
import { mentionedCharsets } from "./declared_charsets.ts";

/** A stretch of the input. It holds one graph at most, unless it is malformed or cannot be cut. */
export interface Piece {
  readonly source: Uint8Array;
  readonly start: Place;
}

/** What may follow a graph on its line without being junk, which the parser warns of. */
const NEXT_ON_LINE = /^(?:#|\/[/*]|(?:strict|graph|digraph)\b)/i;

/** The encodings in which a brace or backslash can be a second byte, with their first bytes. */
const LEAD_BYTES: readonly (readonly [encoding: RegExp, lead: RegExp])[] = [
  [/^shift_jis/, /[\x81-\x9f\xe0-\xfc]/],
  [/^(?:big5|gb)/, /[\x81-\xfe]/],
];

/**
 * @param read Waits for more input, and gives no bytes at its end.
 * @param charset The encoding of all of it, if the command line names one.
 */
export function* piecesOf(read: () => Uint8Array, charset = ""): Generator<Piece> {
  const input = new Scanner(read);
  const isUtf16 = input.peek() === "\xff" || input.peek() === "\xfe";
  if (isUtf16) input.skipToEnd();
  let start: Place = { line: 1, column: 1 };
  while (true) {
    skipGraph(input);
    mendCut(input, charset);
    const source = input.takePassed();
    if (source.length === 0) return;
    yield { source, start };
    start = placeAfter(source, start);
  }
}

/** Cuts again, or not at all, if a byte that was taken for syntax may be part of a character. */
function mendCut(input: Scanner, charset: string): void {
  const text = decode(input.passed(), "utf-8");
  if (!["\ufffd", "\x1b", "\0"].some((sign) => text.includes(sign))) return;
  const encodings = [charset, ...mentionedCharsets(text)].map((name) => encodingNamed(name) ?? "");
  if (encodings.some((encoding) => /^(?:iso-2022|utf-16)/.test(encoding))) return input.skipToEnd();
  const [lead] = encodings.flatMap((encoding) =>
    LEAD_BYTES.find(([name]) => name.test(encoding))?.[1] ?? []
  );
  if (lead) {
    input.rewind(lead);
    skipGraph(input);
  } else if (/\ufffd\}[^\n]*\n?$/.test(text.slice(-200))) {
    // A graph that was cut short has not come to its charset yet.
    input.skipToEnd();
  }
}

/** Where a place within a piece lies in the whole input. */
export function placeInInput({ line, column }: Place, start: Place): Place {
  return { line: start.line + line - 1, column: line > 1 ? column : start.column + column - 1 };
}

function placeAfter(source: Uint8Array, start: Place): Place {
  const lines = new TextDecoder().decode(source).split("\n");
  return placeInInput({ line: lines.length, column: lines.at(-1)!.length + 1 }, start);
}

/** Moves past the brace that closes a graph. Like Graphviz, it waits for the end of that line. */
function skipGraph(input: Scanner): void {
  for (let depth = 0, character = input.next(); character; character = input.next()) {
    if (character === "{") depth++;
    else if (character === "}" && --depth <= 0) break;
    else if (character === '"') skipQuoted(input);
    else if (character === "<") skipHtml(input);
    else if (character === "#" || character === "/" && input.accept("/")) input.skipUntil("\n");
    else if (character === "/" && input.accept("*")) skipBlockComment(input);
  }
  while (/[ \t\r;]/.test(input.peek())) input.next();
  if (!NEXT_ON_LINE.test(input.peekInLine("digraph ".length))) input.skipUntil("\n");
}

function skipQuoted(input: Scanner): void {
  for (let character = input.next(); character && character !== '"'; character = input.next()) {
    if (character === "\\") input.next();
  }
}

function skipHtml(input: Scanner): void {
  for (let depth = 1; depth > 0 && input.peek();) {
    const character = input.next();
    if (character === "<") depth++;
    else if (character === ">") depth--;
  }
}

function skipBlockComment(input: Scanner): void {
  do input.skipUntil("*"); while (input.peek() && !input.accept("/"));
}

/** Bytes as characters, read no sooner than they are looked at. Past the end there is only "". */
class Scanner {
  readonly #read: () => Uint8Array;
  #bytes: Uint8Array = new Uint8Array();
  /** Taken up to `#start`, passed up to `#offset`, and read up to `#end`. */
  #start = 0;
  #offset = 0;
  #end = 0;
  #hasEnded = false;
  /** Matches a byte that takes the next one with it, until the piece is taken. */
  #lead: RegExp | undefined;

  constructor(read: () => Uint8Array) {
    this.#read = read;
  }

  peek(ahead = 0): string {
    while (this.#offset + ahead >= this.#end) {
      if (this.#hasEnded) return "";
      this.#append(this.#read());
    }
    return String.fromCharCode(this.#bytes[this.#offset + ahead]);
  }

  peekInLine(length: number): string {
    let text = "";
    for (let ahead = 0; ahead < length && !text.endsWith("\n"); ahead++) text += this.peek(ahead);
    return text;
  }

  next(): string {
    const character = this.peek();
    this.#offset += character.length;
    if (this.#lead?.test(character) && this.peek()) this.#offset++;
    return character;
  }

  accept(wanted: string): boolean {
    return this.peek() === wanted && this.next() === wanted;
  }

  /** Stops after `last`, or at the end. */
  skipUntil(last: string): void {
    while (this.peek() && this.next() !== last);
  }

  skipToEnd(): void {
    while (this.next());
  }

  /** Goes back to the start of the piece, to read it as characters of one or two bytes. */
  rewind(lead: RegExp): void {
    this.#offset = this.#start;
    this.#lead = lead;
  }

  passed(): Uint8Array {
    return this.#bytes.subarray(this.#start, this.#offset);
  }

  takePassed(): Uint8Array {
    const passed = this.passed();
    this.#start = this.#offset;
    this.#lead = undefined;
    return passed;
  }

  #append(chunk: Uint8Array): void {
    this.#hasEnded = chunk.length === 0;
    if (this.#end + chunk.length > this.#bytes.length) {
      const kept = this.#bytes.subarray(this.#start, this.#end);
      this.#bytes = new Uint8Array(2 * kept.length + chunk.length);
      this.#bytes.set(kept);
      this.#offset -= this.#start;
      this.#start = 0;
      this.#end = kept.length;
    }
    this.#bytes.set(chunk, this.#end);
    this.#end += chunk.length;
  }
}
