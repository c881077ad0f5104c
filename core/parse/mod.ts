/** Bytes or text to graphs. */

import { NO_CORRECTIONS } from "../model/corrections.ts";
import { diagnosticOf, DotError, type Warn } from "../model/diagnostics.ts";
import { enforceLimit, type Limits } from "../model/limits.ts";
import { Meter } from "../model/meter.ts";
import type { GraphBuilder } from "../model/source/graph_builder.ts";
import type { SourceGraph } from "../model/source/source_graph.ts";
import { decode } from "../model/values/charset.ts";
import { declaredCharsets, mentionedCharsets } from "./declared_charsets.ts";
import { decodeAs, decodeByMark, type Decoded, encodingFor } from "./decode.ts";
import { parseText, type Reading } from "./parser.ts";
import { asSaved } from "./saved_text.ts";

export function parseGraphs(input: string | Uint8Array, limits: Limits, warn: Warn): SourceGraph[] {
  const reading = { limits, warn, corrections: NO_CORRECTIONS, meter: new Meter(limits) };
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
  const { limits, warn, corrections } = reading;
  enforceLimit(limits, "sourceLength", input.length, "characters of source");
  if (typeof input === "string") return readDecoded({ text: input }, reading);
  const marked = decodeByMark(input, corrections);
  if (marked) return readDecoded(marked, reading);

  const graphs = charset === undefined
    ? readAsDeclared(input, reading)
    : readDecoded(decodeAs(input, charset, corrections), reading);
  for (const { root: { attributes } } of graphs) {
    const name = charset ?? attributes.text("charset");
    if (!name || encodingFor(name, corrections)) continue;
    warn("attribute", `unknown charset "${name}"; reading UTF-8`, attributes.place("charset"));
  }
  return graphs;
}

/** The source as a person would read it, without the cost of parsing it. */
export function likelyText(bytes: Uint8Array): string {
  const corrections = { ...NO_CORRECTIONS, allows: () => true };
  const [charset = ""] = mentionedCharsets(decode(bytes, "utf-8"));
  return (decodeByMark(bytes, corrections) ?? decodeAs(bytes, charset, corrections)).text;
}

function readAsDeclared(bytes: Uint8Array, reading: Reading): GraphBuilder[] {
  const { corrections } = reading;
  const guess = decodeAs(bytes, "", corrections);
  // ASCII reads alike in all encodings but ISO-2022-JP, which shifts with an escape.
  const isPlain = !guess.doubt && guess.text.length === bytes.length &&
    !guess.text.includes("\x1b");
  const declared = isPlain ? [] : declaredCharsets(bytes, guess.text, reading);
  if (!declared.some(Boolean)) return readDecoded(guess, reading);

  const readings = new Map<string | undefined, GraphBuilder[]>();
  return declared.flatMap((name, index) => {
    const encoding = encodingFor(name, corrections);
    const graphs = readings.get(encoding) ??
      readDecoded(decodeAs(bytes, name, corrections), reading);
    readings.set(encoding, graphs);
    return graphs[index] ?? [];
  });
}

function readDecoded({ text, doubt, departsAs }: Decoded, reading: Reading): GraphBuilder[] {
  const { warn, corrections, onError } = reading;
  if (departsAs) corrections.report("encoding", `the source is read as ${departsAs}`);
  if (!doubt) return [...parseText(asSaved(text, corrections), reading)];

  warn("syntax", doubt.cause, doubt.place);
  const blamed = (error: DotError): DotError => {
    const { message, line = 1, column = 1 } = diagnosticOf(error);
    const cause = `${message}; the encoding is a likely cause: ${doubt.cause}`;
    return new DotError("syntax", cause, { line, column });
  };
  try {
    return readDecoded({ text }, {
      ...reading,
      onError: onError && ((error) => onError(blamed(error))),
    });
  } catch (error) {
    throw error instanceof DotError && error.code === "syntax" ? blamed(error) : error;
  }
}
