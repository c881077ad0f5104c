/** Bytes or text to graphs. */

import type { Warn } from "../model/diagnostics.ts";
import { enforceLimit, type Limits } from "../model/limits.ts";
import { Meter } from "../model/meter.ts";
import type { GraphBuilder } from "../model/source/graph_builder.ts";
import type { SourceGraph } from "../model/source/source_graph.ts";
import { type Charset, charsetNamed } from "../model/values/charset.ts";
import { decodeByMark, decodeLegacy, decodeUtf8 } from "./decode.ts";
import { parseText, type Reading } from "./parser.ts";

export function parseGraphs(input: string | Uint8Array, limits: Limits, warn: Warn): SourceGraph[] {
  const reading = { limits, warn, meter: new Meter(limits) };
  return readGraphs(input, reading).map((builder) => builder.finish());
}

/**
 * Every graph in the input. Bytes are decoded by their byte-order mark, or else graph by graph by
 * `charset`, which is the graph's attribute unless the caller gives one.
 */
export function readGraphs(
  input: string | Uint8Array,
  reading: Reading,
  charset?: string,
): GraphBuilder[] {
  const { limits, warn, unixLineEnds } = reading;
  enforceLimit(limits, "sourceLength", input.length, "characters of source");
  const read = (
    text: string,
  ): GraphBuilder[] => [
    ...parseText(asSaved(unixLineEnds ? text.replaceAll("\r\n", "\n") : text), reading),
  ];
  if (typeof input === "string") return read(input);
  const marked = decodeByMark(input);
  if (marked !== undefined) return read(marked);

  // The attribute is inside the text that it describes, so the first reading is a guess.
  const { text, valid } = decodeUtf8(input);
  const isAscii = valid && text.length === input.length;
  const readings = new Map<Charset, GraphBuilder[]>();
  return read(text).map((guess, index) => {
    const declared = charsetOf(guess.root, charset, warn);
    if (declared === "utf-8" || isAscii) {
      const cause = "bytes that are not UTF-8 were read as Latin-1; set charset to say which";
      if (!valid) warn("syntax", cause, guess.root.place);
      return guess;
    }
    const graphs = readings.get(declared) ?? read(decodeLegacy(input, declared));
    readings.set(declared, graphs);
    return graphs[index] ?? guess;
  });
}

function charsetOf({ attributes }: SourceGraph, given: string | undefined, warn: Warn): Charset {
  const name = given ?? attributes.text("charset");
  const charset = charsetNamed(name);
  if (charset) return charset;
  warn("attribute", `unknown charset "${name}"; reading UTF-8`, attributes.place("charset"));
  return "utf-8";
}

/** Undoes what editors add: a byte-order mark, DOS's final Ctrl-Z, and classic Mac OS line ends. */
function asSaved(text: string): string {
  const end = text.trimEnd().endsWith("\x1a") ? text.lastIndexOf("\x1a") : text.length;
  const body = text.slice(text.startsWith("\ufeff") ? 1 : 0, end);
  return body.trimEnd().includes("\n") ? body : body.replace(/\r(?!\n)/g, "\n");
}
