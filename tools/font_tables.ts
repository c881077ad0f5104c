/**
 * `deno task font-tables [FOLDER]`: writes core/shapes/text/letter_widths.ts from the fonts in Debian's
 * packages fonts-liberation2, fonts-dejavu-core and fonts-urw-base35.
 */

import opentype from "opentype.js";

const [folder = "/usr/share/fonts"] = Deno.args;

/** Latin, Greek, Cyrillic and punctuation. */
const RANGES = [[0xa0, 0x17f], [0x391, 0x3c9], [0x402, 0x45f], [0x2010, 0x2026]];
const ASCII = [[0x20, 0x7e]];
const LETTER_STEPS_PER_EM = 25;
const ASCII_STEPS_PER_EM = 50;
const ZERO = 0x30;

const urw = (...fonts: string[]): string[] =>
  fonts.map((font) => `opentype/urw-base35/${font}.otf`);

const MORE_FAMILIES = {
  "DejaVu Serif": ["truetype/dejavu/DejaVuSerif.ttf", "truetype/dejavu/DejaVuSerif-Bold.ttf"],
  "Palatino": urw("P052-Roman", "P052-Bold"),
  "Bookman": urw("URWBookman-Light", "URWBookman-Demi"),
  "AvantGarde": urw("URWGothic-Book", "URWGothic-Demi"),
  "Century Schoolbook": urw("C059-Roman", "C059-Bold"),
};

/** A letter that decomposes is never looked up, and a run of zeros compresses well. */
function encode(path: string, ranges: number[][], stepsPerEm: number): string {
  const file = opentype.parse(Deno.readFileSync(`${folder}/${path}`).buffer);
  const table = ranges.flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => {
      const letter = String.fromCharCode(first + offset);
      const isNeeded = letter.normalize("NFD") === letter && file.charToGlyphIndex(letter) > 0;
      const ems = isNeeded ? file.charToGlyph(letter).advanceWidth / file.unitsPerEm : 0;
      return String.fromCharCode(ZERO + Math.round(ems * stepsPerEm));
    })
  );
  return JSON.stringify(table.join(""));
}

function liberation(...fonts: string[]): string {
  const paths = fonts.map((font) => `truetype/liberation2/Liberation${font}.ttf`);
  return `[\n${paths.map((path) => `  ${encode(path, RANGES, LETTER_STEPS_PER_EM)},\n`).join("")}]`;
}

function familyEntry([family, paths]: [string, string[]]): string {
  const tables = paths.map((path) => `    ${encode(path, ASCII, ASCII_STEPS_PER_EM)},\n`);
  return `  "${family}": [\n${tables.join("")}  ],\n`;
}

const hex = (codes: readonly number[]): string =>
  `[${codes.map((code) => `0x${code.toString(16)}`).join(", ")}]`;

Deno.writeTextFileSync(
  new URL("../core/shapes/text/letter_widths.ts", import.meta.url),
  `/**
 * The advance widths that Graphviz lacks. Written by \`deno task font-tables\`.
 * Each string has a character for each code that it covers: "0" plus the width in steps.
 */

/** What the widths of the Liberation fonts cover. */
export const RANGES = [${RANGES.map(hex).join(", ")}];

export const LETTER_STEPS_PER_EM = ${LETTER_STEPS_PER_EM};

/** Regular, bold, italic and bold italic. */
export const SERIF_WIDTHS = ${
    liberation("Serif-Regular", "Serif-Bold", "Serif-Italic", "Serif-BoldItalic")
  };

/** Regular and bold, which serve for the italics too. */
export const SANS_WIDTHS = ${liberation("Sans-Regular", "Sans-Bold")};

export const ASCII_STEPS_PER_EM = ${ASCII_STEPS_PER_EM};

/** Regular and bold, from the space to the tilde. */
export const MORE_FAMILIES: Readonly<Record<string, readonly string[]>> = {
${Object.entries(MORE_FAMILIES).map(familyEntry).join("")}};
`,
);
