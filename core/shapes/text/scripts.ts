/** The width of text in any script, in ems. */

import { Kind } from "./font_name.ts";
import { FAMILY_WIDTHS, type FamilyWidths } from "./font_widths.ts";
import { LETTER_STEPS_PER_EM, RANGES, SANS_WIDTHS, SERIF_WIDTHS } from "./letter_widths.ts";
import { widthInEms } from "./measure.ts";

/** A font that text may be set in. */
export interface Candidate {
  /** For ASCII. */
  readonly family: FamilyWidths;
  /** The {@link Kind} whose widths, in proportion, serve beyond ASCII. */
  readonly kind: number;
}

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
/** For letters without a table. Most are narrower. */
const OTHER_EMS = 0.7;

export function isPrintableAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}

/**
 * The widest that any of the candidates makes the text.
 *
 * @param sample The letter by which a family is put in proportion to its kind.
 */
export function widestInEms(
  text: string,
  candidates: readonly Candidate[],
  variant: number,
  sample: string,
): number {
  const { ascii, letters, symbolEms } = sortOut(text);
  let widest = 0;
  for (const { family, kind } of candidates) {
    const ems = (part: string, widths = family): number => widthInEms(part, widths, variant);
    if (letters.length === 0 || kind === Kind.monospace) {
      widest = Math.max(widest, ems(ascii + " ".repeat(letters.length)));
      continue;
    }
    const tables = kind === Kind.serif ? SERIF_WIDTHS : SANS_WIDTHS;
    const table = tables[variant % tables.length];
    const beyond = letters.reduce(
      (sum, one) => sum + (tabledEms(one, table) || OTHER_EMS),
      0,
    );
    const scale = ems(sample) / ems(sample, FAMILY_WIDTHS[kind]);
    widest = Math.max(widest, ems(ascii) + scale * beyond);
  }
  return symbolEms + widest;
}

/** Parts the text into ASCII, other letters, and symbols that are as wide in every font. */
function sortOut(text: string): { ascii: string; letters: string[]; symbolEms: number } {
  const letters: string[] = [];
  let symbolEms = 0;
  if (isPrintableAscii(text)) return { ascii: text, letters, symbolEms };
  const takeSymbol = (ems: number) => (): string => {
    symbolEms += ems;
    return "";
  };
  const takeLetter = (letter: string): string => {
    if (letter < " ") return " ";
    letters.push(letter);
    return "";
  };
  const ascii = text
    .replace(EMOJI, takeSymbol(EMOJI_EMS))
    .replace(NO_WIDTH, "")
    .replace(FULL_WIDTH, takeSymbol(1))
    // An accented letter is as wide as its base.
    .normalize("NFD").replace(NO_WIDTH, "")
    .replace(/[^ -~]/gu, takeLetter);
  return { ascii, letters, symbolEms };
}

function tabledEms(letter: string, table: string): number {
  const code = letter.charCodeAt(0);
  let start = 0;
  for (const [first, last] of RANGES) {
    if (code < first) break;
    if (code <= last) return (table.charCodeAt(start + code - first) - 0x30) / LETTER_STEPS_PER_EM;
    start += last - first + 1;
  }
  return 0;
}
