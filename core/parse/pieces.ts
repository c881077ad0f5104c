/**
 * Cuts DOT into its graphs as it arrives, so that each can be drawn without waiting for the next.
 *
 * A graph's encoding is not known before it is read. So the lexer is given one character for each
 * byte, which finds the right braces in all encodings but those that `recut` looks for.
 */

import { NO_CORRECTIONS } from "../model/corrections.ts";
import type { Place } from "../model/diagnostics.ts";
import { decode, encodingNamed } from "../model/values/charset.ts";
import { mentionedCharsets } from "./declared_charsets.ts";
import { Lexer } from "./lexer.ts";
import { LineReader } from "./line_reader.ts";

/** A stretch of the input. It holds one graph at most, unless it is malformed or cannot be cut. */
export interface Piece {
  readonly source: Uint8Array;
  readonly start: Place;
}

/** The encodings in which a brace or backslash can be a second byte, with their pairs of bytes. */
const PAIRS: readonly (readonly [encoding: RegExp, pair: RegExp])[] = [
  [/^shift_jis/, /[\x81-\x9f\xe0-\xfc]./g],
  [/^(?:big5|gb)/, /[\x81-\xfe]./g],
];

/** Whoever parses a piece reports its faults. */
const SILENT = { warn: (): void => {}, corrections: NO_CORRECTIONS };

/**
 * @param read Waits for more input, and gives no bytes at its end.
 * @param charset The encoding of all of it, if the caller knows that.
 */
export function* piecesOf(read: () => Uint8Array, charset = ""): Generator<Piece> {
  const input = new LineReader(read);
  const opening = input.take();
  const isUtf16 = /^[\xfe\xff]/.test(opening);
  input.putBack(opening);
  for (let start: Place = { line: 1, column: 1 };;) {
    const source = bytesOf(isUtf16 ? input.takeRest() : recut(takeGraph(input), input, charset));
    if (source.length === 0) return;
    yield { source, start };
    start = placeAfter(source, start);
  }
}

/**
 * Takes all up to the brace that closes a graph. Like Graphviz, it waits for the end of that line.
 *
 * @param pair Matches the characters of two bytes, which are then read as letters.
 */
function takeGraph(input: LineReader, pair?: RegExp): string {
  let taken = "";
  let depth = 0;
  // A string or comment that runs on is opened again before the next lines, so none is read twice.
  let reopening = "";
  for (let lines = input.take(); lines; lines = input.take()) {
    const lexer = new Lexer(reopening + (pair ? lines.replace(pair, "\x80\x80") : lines), SILENT);
    for (let brace = lexer.nextBrace(); brace; brace = lexer.nextBrace()) {
      depth += brace === "{" ? 1 : -1;
      if (depth > 0) continue;
      lexer.skipAfterGraph();
      let end = lexer.offset - reopening.length;
      if (lines[end] === "\n") end++;
      input.putBack(lines.slice(end));
      return taken + lines.slice(0, end);
    }
    taken += lines;
    reopening = lexer.unclosed;
  }
  return taken;
}

/** Cuts again, or not at all, if a byte that was taken for syntax may be part of a character. */
function recut(piece: string, input: LineReader, charset: string): string {
  const text = decode(bytesOf(piece), "utf-8");
  if (!["\ufffd", "\x1b", "\0"].some((sign) => text.includes(sign))) return piece;
  const encodings = [charset, ...mentionedCharsets(text)].map((name) => encodingNamed(name) ?? "");
  if (encodings.some((name) => /^(?:iso-2022|utf-16)/.test(name))) return piece + input.takeRest();
  const [pair] = encodings.flatMap((name) => PAIRS.find(([known]) => known.test(name))?.[1] ?? []);
  if (pair) {
    input.putBack(piece);
    return takeGraph(input, pair);
  }
  // The last brace may be half of a character, in a graph that has not come to its charset yet.
  const mayBeShort = /\ufffd\}[^\n]*\n?$/.test(text.slice(-200));
  return mayBeShort ? piece + input.takeRest() : piece;
}

function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Where a place within a piece lies in the whole input. */
export function placeInInput({ line, column }: Place, start: Place): Place {
  return { line: start.line + line - 1, column: line > 1 ? column : start.column + column - 1 };
}

function placeAfter(source: Uint8Array, start: Place): Place {
  const lines = new TextDecoder().decode(source).split("\n");
  return placeInInput({ line: lines.length, column: lines.at(-1)!.length + 1 }, start);
}
