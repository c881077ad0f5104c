/** Strings as DOT source: bare or quoted. */

import { UNICODE_SPACES } from "../../../core/model/values/spaces.ts";
import { byteCount } from "../../../core/model/values/xdot_operations.ts";

export const DEFAULT_LINE_LENGTH = 128;

const BARE = /^(?:[a-zA-Z_\x80-\uffff][\w\x80-\uffff]*|-?(?:\d+\.?\d*|\.\d+))$/;
const KEYWORD = /^(?:node|edge|strict|(?:di|sub)?graph)$/i;
const ESCAPES: Readonly<Record<string, string>> = {
  '"': '\\"',
  "\\": '" + <\\> + "',
  "\r": '\r" + "',
};

/** Quotes a string if it needs that, and breaks it every `lineLength` bytes unless that is 0. */
export function quote(text: string, lineLength: number): string {
  const mayBreak = lineLength > 0 && 3 * text.length > lineLength;
  const broken = mayBreak ? breakLines(text, lineLength) : text;
  if (broken.length === text.length && BARE.test(text) && !KEYWORD.test(text)) return text;
  if (!text.includes('"') && !text.endsWith("\\")) return `"${broken}"`;
  // A backslash at the very end would swallow the closing quote.
  const escaped = broken.replace(/\\[\\"]|"|\\$/g, (found) => found[1] ? found : "\\" + found);
  return `"${escaped}"`;
}

/**
 * Quotes any string so that it reads back unchanged. Between quotes, a lone backslash cannot stand
 * before a quote, a line end or the end, so there it is joined on in angle brackets.
 */
export function quoteExactly(text: string): string {
  if (BARE.test(text) && !KEYWORD.test(text) && !/[^\w.-]/.test(text)) return text;
  const escaped = text.replace(
    /\\\\|"|\\(?=["\n]|$)|\r(?=\n)/g,
    (found) => ESCAPES[found] ?? found,
  );
  return `"${escaped}"`;
}

/** Keeps a reader from taking a bare space beyond ASCII for a gap, or a CRLF for a line feed. */
export function guardWhiteSpace(quoted: string): string {
  if (quoted[0] !== '"') return quoted.search(UNICODE_SPACES) < 0 ? quoted : `"${quoted}"`;
  return quoted.includes("\r\n") ? quoted.replaceAll("\r\n", "\r\\\n\n") : quoted;
}

/** A line may break only where a word or number starts, and never after a backslash. */
function breakLines(text: string, lineLength: number): string {
  let lines = "";
  let start = 0;
  let bytes = 0;
  for (let next = 1; next < text.length; next++) {
    const last = text.charCodeAt(next - 1);
    bytes += byteCount(last);
    if (bytes < lineLength || isWordUnit(last) || text[next - 1] === "\\") continue;
    if (!isWordUnit(text.charCodeAt(next))) continue;
    lines += text.slice(start, next) + "\\\n";
    start = next;
    bytes = 0;
  }
  return lines + text.slice(start);
}

/** Letters, digits, `-`, `.` and all beyond ASCII. */
function isWordUnit(unit: number): boolean {
  const lower = unit | 0x20;
  return unit > 0x7f || (lower >= 0x61 && lower <= 0x7a) ||
    (unit >= 0x2d && unit <= 0x39 && unit !== 0x2f);
}
