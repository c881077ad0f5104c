/** Reads the drawing language of xdot, in which `_background` and `_draw_` are written. */

import type { Point, Size } from "../../math/geometry.ts";
import type { Justification, TextStyle } from "../drawn/text.ts";
import { scanNumber } from "./scan.ts";

export interface GradientColor {
  readonly radial: boolean;
  /** Each is x and y, and for a radial gradient a radius too. */
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly stops: readonly { readonly offset: number; readonly color: string }[];
}

/** The code of a filled figure is in upper case, except that of a curve. */
export type Operation =
  | { readonly code: "E" | "e"; readonly center: Point; readonly radii: Size }
  | { readonly code: "P" | "p" | "b" | "B" | "L"; readonly points: readonly Point[] }
  | { readonly code: "C" | "c"; readonly color: string | GradientColor }
  | { readonly code: "F"; readonly size: number; readonly name: string }
  | { readonly code: "t"; readonly flags: number }
  | { readonly code: "S"; readonly style: string }
  | { readonly code: "I"; readonly corner: Point; readonly size: Size; readonly name: string }
  | {
    readonly code: "T";
    readonly baseline: Point;
    readonly justification: Justification;
    readonly width: number;
    readonly text: string;
  };

const WHITE_SPACE = [" ", "\t", "\n", "\v", "\f", "\r"];

/** The text styles of a `t` operation, from the lowest bit up. */
export const TEXT_FLAGS = [
  "bold",
  "italic",
  "underline",
  "superscript",
  "subscript",
  "strikeThrough",
  "overline",
] as const;

export function textStyleOf(flags: number): TextStyle {
  return Object.fromEntries(
    TEXT_FLAGS.map((name, bit) => [name, (flags >> bit & 1) === 1]),
  ) as Record<typeof TEXT_FLAGS[number], boolean>;
}

/** The operations up to the first that is malformed, and whether that was the end of the text. */
export function parseOperations(text: string): { operations: Operation[]; complete: boolean } {
  const reader = new Reader(text);
  const operations: Operation[] = [];
  for (let code = reader.letter(); code; code = reader.letter()) {
    const operation = readOperation(code, reader);
    if (!operation || reader.failed) return { operations, complete: false };
    operations.push(operation);
  }
  return { operations, complete: true };
}

/** How many bytes of UTF-8 a UTF-16 code unit accounts for. xdot counts strings in bytes. */
export function byteCount(unit: number): number {
  return unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 2 : 3;
}

function readOperation(code: string, reader: Reader): Operation | undefined {
  switch (code) {
    case "E":
    case "e":
      return { code, center: reader.point(), radii: reader.size() };
    case "P":
    case "p":
    case "b":
    case "B":
    case "L":
      return { code, points: reader.list(() => reader.point()) };
    case "C":
    case "c": {
      const color = readColor(reader.string());
      return color ? { code, color } : undefined;
    }
    case "F":
      return { code, size: reader.number(), name: reader.string() };
    case "t":
      return { code, flags: reader.number() | 0 };
    case "S":
      return { code, style: reader.string() };
    case "I":
      return { code, corner: reader.point(), size: reader.size(), name: reader.string() };
    case "T": {
      const baseline = reader.point();
      const side = reader.number();
      const justification = side < 0 ? "left" : side > 0 ? "right" : "center";
      return { code, baseline, justification, width: reader.number(), text: reader.string() };
    }
  }
}

function readColor(text: string): string | GradientColor | undefined {
  if (/^[#/a-z\d]/i.test(text)) return text;
  const radial = text[0] === "(";
  if (!radial && text[0] !== "[") return undefined;
  const reader = new Reader(text.slice(1));
  const readEnd = () => Array.from({ length: radial ? 3 : 2 }, () => reader.number());
  const from = readEnd();
  const to = readEnd();
  const stops = reader.list(() => ({ offset: reader.number(), color: reader.string() }));
  return reader.failed ? undefined : { radial, from, to, stops };
}

/** After a failure it goes on with dummy values, so that callers need to check only once. */
class Reader {
  failed = false;
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The next character that is not white space; empty at the end. */
  letter(): string {
    while (WHITE_SPACE.includes(this.#text[this.#at])) this.#at++;
    return this.#text.charAt(this.#at++);
  }

  number(): number {
    const number = scanNumber(this.#text, this.#at);
    if (number) this.#at = number.end;
    else this.failed = true;
    return number?.value ?? 0;
  }

  point(): Point {
    return { x: this.number(), y: this.number() };
  }

  size(): Size {
    return { width: this.number(), height: this.number() };
  }

  /** A count, then that many items. */
  list<T>(readItem: () => T): T[] {
    const count = this.number();
    const items: T[] = [];
    while (items.length < count && !this.failed) items.push(readItem());
    return items;
  }

  /** A count of bytes, a hyphen, then the text. A backslash counts only after another. */
  string(): string {
    const text = this.#text;
    let missing = this.number();
    const start = text.indexOf("-", this.#at) + 1;
    if (missing <= 0 || start === 0) this.failed = true;
    let end = start;
    for (; missing > 0 && end < text.length; end++) {
      if (text[end] !== "\\" || text[end - 1] === "\\") missing -= byteCount(text.charCodeAt(end));
    }
    if (missing > 0) this.failed = true;
    this.#at = end;
    return text.slice(start, end);
  }
}
