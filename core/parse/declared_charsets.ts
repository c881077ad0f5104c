/** Finds each graph's `charset`, which stands inside the very bytes that it describes. */

import { NO_CORRECTIONS } from "../model/corrections.ts";
import { DotError } from "../model/diagnostics.ts";
import { decodeAs, encodingFor } from "./decode.ts";
import { parseText, type Reading } from "./parser.ts";
import { asSaved } from "./saved_text.ts";

/** The name that follows each "charset" in a source, wherever that stands, or else "?". */
export function mentionedCharsets(text: string): string[] {
  const mentions = text.matchAll(/charset(?:"?\s*=\s*["<]?([\w.:-]+))?/g);
  return Array.from(mentions, ([, name = "?"]) => name);
}

/**
 * For each graph, the name that it declares, or "". A wrong encoding can break the syntax, as when
 * a character of Shift_JIS ends in a backslash, so each that the source mentions gets a trial.
 *
 * @param guess The bytes as UTF-8.
 */
export function declaredCharsets(bytes: Uint8Array, guess: string, reading: Reading): string[] {
  const { corrections } = reading;
  const tried = new Set([undefined, "utf-8"]);
  const declared: string[] = [];
  const mentions = [...new Set(mentionedCharsets(guess))];
  // Only the parser can read a name that is joined from strings or follows a comment.
  const isUnclear = mentions.some((name) => !encodingFor(name, corrections));
  for (const mentioned of isUnclear ? [...mentions, ...charsetsIn(guess, reading)] : mentions) {
    const encoding = encodingFor(mentioned, corrections);
    if (tried.has(encoding)) continue;
    tried.add(encoding);
    charsetsIn(decodeAs(bytes, mentioned, corrections).text, reading).forEach((name, index) => {
      declared[index] ||= encodingFor(name, corrections) === encoding ? name : "";
    });
  }
  return declared;
}

/** Says nothing, since the real reading will. */
function charsetsIn(text: string, reading: Reading): string[] {
  const ignore = (): void => {};
  const corrections = { ...NO_CORRECTIONS, allows: reading.corrections.allows };
  const silent = { ...reading, warn: ignore, onError: ignore, corrections };
  const names: string[] = [];
  try {
    for (const { root } of parseText(asSaved(text, corrections), silent)) {
      names.push(root.attributes.text("charset"));
    }
  } catch (error) {
    if (!(error instanceof DotError) || error.code !== "syntax") throw error;
  }
  return names;
}
