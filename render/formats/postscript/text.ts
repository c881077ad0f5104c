/** Users' text as PostScript data. It reaches the output only through this module. */

import type { TextStyle } from "../../../core/model/drawn/text.ts";
import { kindOf, readFontName } from "../../../core/shapes/text/font_name.ts";
import { findStandardFont } from "../../../core/shapes/text/fonts.ts";
import { variantOf } from "../../../core/shapes/text/measure.ts";

/** What the prologue puts from code 128 on, where Latin-1 has control characters. */
const BEYOND_LATIN_1 = "€‚ƒ„…†‡‰Š‹ŒŽ‘’“”•–—™š›œžŸŁłı−ﬁﬂ";

/** The font Symbol, by code from 32 and from 160. A space stands for a sign that text fonts have. */
const SYMBOLS_FROM_32 = "  ∀ ∃  ∋  ∗                     ≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ ∴ ⊥  " +
  "αβχδεφγηιϕκλμνοπθρστυϖωξψζ   ∼";
const SYMBOLS_FROM_160 = " ϒ′≤⁄∞ ♣♦♥♠↔←↑→↓  ″≥ ∝∂  ≠≡≈   ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇   ∏√⋅ ∧∨⇔⇐⇑⇒⇓" +
  "◊⟨   ∑           ⟩∫";

const QUESTION_MARK = 0x3f;

/** Document managers expect lines of at most 255 characters, and a byte can take four. */
const BYTES_A_LINE = 48;

export interface EncodedText {
  /** Bytes for the text's own font and for Symbol, in turn. */
  readonly runs: readonly (readonly number[])[];
  /** A character that no standard font has, and that became a question mark. */
  readonly missing: string | undefined;
}

export function encodeText(text: string): EncodedText {
  const runs: number[][] = [[]];
  let missing: string | undefined;
  for (const character of text.normalize().replace(/[\p{Cc}\p{Zs}]/gu, " ")) {
    const letter = codeIn(BEYOND_LATIN_1, 128, character) ?? latin1Code(character);
    const symbol = letter === undefined
      ? codeIn(SYMBOLS_FROM_32, 32, character) ?? codeIn(SYMBOLS_FROM_160, 160, character)
      : undefined;
    if ((letter ?? symbol) === undefined) missing ??= character;
    const isInSymbol = runs.length % 2 === 0;
    if (isInSymbol !== (symbol !== undefined)) runs.push([]);
    runs[runs.length - 1].push(letter ?? symbol ?? QUESTION_MARK);
  }
  return { runs, missing };
}

function latin1Code(character: string): number | undefined {
  return character <= "\xff" ? character.charCodeAt(0) : undefined;
}

function codeIn(table: string, first: number, character: string): number | undefined {
  const index = table.indexOf(character);
  return index < 0 ? undefined : first + index;
}

/** A string in printable ASCII. `%` is escaped too, so that no line of it looks like a comment. */
export function literal(bytes: ArrayLike<number>): string {
  const characters = Array.from(bytes, (byte, index) => {
    const character = String.fromCharCode(byte);
    const isPlain = /[ -~]/.test(character) && !"()\\%".includes(character);
    const lineBreak = index > 0 && index % BYTES_A_LINE === 0 ? "\\\n" : "";
    return lineBreak + (isPlain ? character : "\\" + byte.toString(8).padStart(3, "0"));
  });
  return `(${characters.join("")})`;
}

/** PDF wants a link in ASCII. */
export function urlLiteral(url: string): string {
  const encoder = new TextEncoder();
  const escape = (text: string): string =>
    Array.from(encoder.encode(text), (byte) => "%" + byte.toString(16).padStart(2, "0")).join("");
  return literal(encoder.encode(url.replace(/[^ -~]+/g, escape)));
}

/** What may follow `% ` or a header's keyword: one short line of ASCII. */
export function commentText(text: string): string {
  return text.slice(0, 200).replace(/[^ -~]/g, "?");
}

/** By kind of font, and then by {@link variantOf}. */
const SUBSTITUTES = [
  ["Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"],
  ["Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Helvetica-BoldOblique"],
  ["Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"],
];

/** The font to ask for, and one of its kind and style that every interpreter has. */
export function fontOperands(fontName: string, style: TextStyle | undefined): string {
  const { written, last, bold, italic } = readFontName(fontName);
  const variant = variantOf({ bold: bold || !!style?.bold, italic: italic || !!style?.italic });
  const substitute = SUBSTITUTES[kindOf(last ?? written)][variant];
  const name = findStandardFont(fontName)?.name ?? fontName.replaceAll(" ", "");
  // Interpreters look for a file of the font's name, so it must not be a path either.
  const isUsable = /^[a-z][\w-]{0,62}$/i.test(name) && variant === variantOf({ bold, italic });
  return `/${isUsable ? name : substitute} /${substitute}`;
}
