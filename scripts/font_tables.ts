/**
 * `deno task font-tables [FOLDER]`: writes enhance/text/letter_widths.ts from the Liberation fonts,
 * which are in Debian's package fonts-liberation2.
 */

import opentype from "opentype.js";

const [folder = "/usr/share/fonts/truetype/liberation2"] = Deno.args;

/** Latin, Greek, Cyrillic and punctuation. */
const RANGES = [[0xa0, 0x17f], [0x391, 0x3c9], [0x402, 0x45f], [0x2010, 0x2026]];
const STEPS_PER_EM = 25;
const ZERO = 0x30;

/** A letter that decomposes is never looked up, and a run of zeros compresses well. */
function encode(font: string): string {
  const file = opentype.parse(Deno.readFileSync(`${folder}/Liberation${font}.ttf`).buffer);
  return RANGES.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => {
      const letter = String.fromCharCode(first + offset);
      const isNeeded = letter.normalize("NFD") === letter && file.charToGlyphIndex(letter) > 0;
      const ems = isNeeded ? file.charToGlyph(letter).advanceWidth / file.unitsPerEm : 0;
      return String.fromCharCode(ZERO + Math.round(ems * STEPS_PER_EM));
    })
  ).join("");
}

function list(fonts: readonly string[]): string {
  return `[\n${fonts.map((font) => `  ${JSON.stringify(encode(font))},\n`).join("")}]`;
}

const hex = (codes: readonly number[]): string =>
  `[${codes.map((code) => `0x${code.toString(16)}`).join(", ")}]`;

Deno.writeTextFileSync(
  new URL("../enhance/text/letter_widths.ts", import.meta.url),
  `/**
 * Advance widths beyond ASCII, from the Liberation fonts. Written by \`deno task font-tables\`.
 * Each string has a character for each code of the ranges: "0" plus the width in steps.
 */

export const RANGES = [${RANGES.map(hex).join(", ")}];

export const STEPS_PER_EM = ${STEPS_PER_EM};

/** Regular, bold, italic and bold italic. */
export const SERIF_WIDTHS = ${
    list(["Serif-Regular", "Serif-Bold", "Serif-Italic", "Serif-BoldItalic"])
  };

/** Regular and bold, which serve for the italics too. */
export const SANS_WIDTHS = ${list(["Sans-Regular", "Sans-Bold"])};
`,
);
