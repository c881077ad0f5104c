/** Bytes to text, and what is doubtful about the result. */

import type { Corrections } from "../model/corrections.ts";
import type { Place } from "../model/diagnostics.ts";
import { charsetNamed, decode, encodingNamed } from "../model/values/charset.ts";
import { decodeExactly } from "./exact_decoding.ts";

export interface Decoded {
  readonly text: string;
  /** Why the encoding may be the wrong one. */
  readonly doubt?: { readonly cause: string; readonly place?: Place };
  /** The encoding, if Graphviz makes another text of the bytes. */
  readonly departsAs?: string;
}

const MARKS: readonly (readonly [charset: string, mark: readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** The text of bytes that start with a byte-order mark. */
export function decodeByMark(bytes: Uint8Array, corrections: Corrections): Decoded | undefined {
  const [charset, mark] = MARKS.find(([, mark]) => mark.every((byte, i) => bytes[i] === byte)) ??
    [];
  if (!charset || !mark) return undefined;
  if (charset !== "utf-8") return { text: decode(bytes, charset) };
  return decodeAs(bytes.subarray(mark.length), charset, corrections);
}

/** Nothing if this render does not know the name. Names with one result read alike. */
export function encodingFor(charset: string, { allows }: Corrections): string | undefined {
  return allows("encoding") ? encodingNamed(charset) : charsetNamed(charset);
}

/** An unknown charset is UTF-8, and bytes that are not valid there are Windows-1252. */
export function decodeAs(bytes: Uint8Array, charset: string, corrections: Corrections): Decoded {
  const isUtf8 = (encodingFor(charset, corrections) ?? "utf-8") === "utf-8";
  const asUtf8 = validUtf8(bytes);
  if (isUtf8 && asUtf8 !== undefined) return { text: asUtf8 };

  const exact = decodeExactly(bytes, charsetNamed(charset) ?? "utf-8");
  if (!corrections.allows("encoding")) {
    return { text: exact, doubt: isUtf8 ? notUtf8(bytes, "Latin-1") : undefined };
  }
  const encoding = isUtf8 ? "windows-1252" : encodingNamed(charset)!;
  const text = decode(bytes, encoding);
  return {
    text,
    doubt: isUtf8 ? notUtf8(bytes, "Windows-1252") : misnamed(text, charset, asUtf8),
    departsAs: text === exact ? undefined : encoding,
  };
}

function validUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function notUtf8(bytes: Uint8Array, fallback: string): Decoded["doubt"] {
  const cause = `the source is not UTF-8, so it was read as ${fallback}; ` +
    "save it as UTF-8, or set charset to its encoding";
  return { cause, place: firstUnreadable(decode(bytes, "utf-8")) };
}

/** A file that was converted tends to keep its old `charset`. */
function misnamed(text: string, charset: string, asUtf8: string | undefined): Decoded["doubt"] {
  if (asUtf8 !== undefined && asUtf8 !== text && /[\x80-\uffff]/.test(asUtf8)) {
    return { cause: `the source was read as ${charset}, but looks like UTF-8; check its charset` };
  }
  const place = firstUnreadable(text);
  return place && { cause: `these bytes are not ${charset}; check the source's charset`, place };
}

function firstUnreadable(text: string): Place | undefined {
  const index = text.indexOf("\ufffd");
  if (index < 0) return undefined;
  const lines = text.slice(0, index).split("\n");
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}
