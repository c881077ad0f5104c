/** The width of text in any script, in ems. */

import type { Warn } from "../../model/diagnostics.ts";
import { FAMILY_WIDTHS } from "../../shapes/text/font_widths.ts";
import { widthInEms } from "../../shapes/text/measure.ts";
import { RANGES, SANS_WIDTHS, SERIF_WIDTHS, STEPS_PER_EM } from "./letter_widths.ts";
import type { Typeface } from "./typeface.ts";

// Ranges are spelled out, because Unicode properties change from one runtime to the next.

/** A flag, a keycap, or a picture with its skin tone and whatever is joined to it. */
const EMOJI =
  /[\u{1f1e6}-\u{1f1ff}]{2}|(?:.\ufe0f|[\u231a-\u23ff\u2600-\u27bf\u2b1b-\u2b55\u{1f000}-\u{1faff}])(?:\u200d.|[\ufe0f\u{1f3fb}-\u{1f3ff}])*/gu;
/** Chinese, Japanese and Korean, and the arrows and symbols that are nearly as wide. */
const FULL_WIDTH = /[\u2100-\ud7ff\uf900-\ufaff\ufe30-\uff60\uffe0-\u{3ffff}]/gu;
/** Accents, the vowel marks of Hebrew, Arabic and Thai, and invisible controls. */
const NO_WIDTH =
  /[\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\u20d0-\u20ff\u3099\u309a\ufe00-\ufe0f]|[\xad\u200b-\u200f\u202a-\u202e\ufeff\u{e0000}-\u{e01ef}]/gu;

const EMOJI_EMS = 1.25;
/** For scripts without a table. Most of their letters are narrower. */
const OTHER_EMS = 0.7;

/** The widest that any of the typeface's candidates makes the text. */
export function estimateEms(
  text: string,
  { candidates }: Typeface,
  variant: number,
  warn: Warn,
): number {
  const fallback = candidates.at(-1)!;
  const tables = fallback === FAMILY_WIDTHS[0] ? SERIF_WIDTHS : SANS_WIDTHS;
  const isMonospaced = typeof fallback.variants[0] === "number";
  let symbols = 0;
  let letters = 0;
  const takeSymbol = (ems: number) => (): string => {
    symbols += ems;
    return "";
  };
  const takeLetter = (letter: string): string => {
    if (isMonospaced || letter < " ") return " ";
    letters += tabledEms(letter, tables[variant % tables.length]) || OTHER_EMS;
    return "";
  };
  const ascii = text
    .replace(EMOJI, takeSymbol(EMOJI_EMS))
    .replace(NO_WIDTH, "")
    .replace(FULL_WIDTH, takeSymbol(1))
    // An accented letter is as wide as its base.
    .normalize("NFD").replace(NO_WIDTH, "")
    .replace(/[^ -~]/gu, takeLetter);
  return symbols + candidates.reduce((widest, family) => {
    // Only the fallbacks have tables beyond ASCII. Another family is taken to be in proportion.
    const scale = widthInEms("o", family, variant, warn) / widthInEms("o", fallback, variant, warn);
    return Math.max(widest, widthInEms(ascii, family, variant, warn) + scale * letters);
  }, 0);
}

function tabledEms(letter: string, table: string): number {
  const code = letter.charCodeAt(0);
  let start = 0;
  for (const [first, last] of RANGES) {
    if (code < first) break;
    if (code <= last) return (table.charCodeAt(start + code - first) - 0x30) / STEPS_PER_EM;
    start += last - first + 1;
  }
  return 0;
}
