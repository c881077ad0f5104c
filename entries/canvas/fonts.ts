/** What to ask a canvas for, so that it draws a `fontname` or the nearest font that it has. */

import type { TextStyle } from "../../core/model/drawn/text.ts";
import { kindOf, readFontName } from "../../core/shapes/text/font_name.ts";

export interface Face {
  /** A CSS list. */
  readonly families: string;
  readonly weight: number;
  readonly italic: boolean;
  readonly condensed: boolean;
}

/** By kind. First those with the widths of Times, Helvetica and Courier, which the layout assumed. */
const STAND_INS = [
  "Times New Roman,Liberation Serif,Tinos,Nimbus Roman,FreeSerif",
  "Arial,Liberation Sans,Arimo,Nimbus Sans,FreeSans",
  "Courier New,Liberation Mono,Cousine,Nimbus Mono PS,FreeMono",
];
const GENERIC_FAMILIES = ["serif", "sans-serif", "monospace"];

/** Fonts of the same design or the same widths, under the names that other systems give them. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/verdana|(?:vera|dejavu) ?sans$|lucida (?:grande|sans)$/i, "DejaVu Sans,Verdana"],
  [/(?:vera|dejavu) ?serif/i, "DejaVu Serif"],
  [/(?:vera|dejavu) ?sans ?mono|menlo|monaco/i, "DejaVu Sans Mono,Menlo"],
  [/calibri/i, "Carlito"],
  [/cambria$/i, "Caladea"],
  [/palatino/i, "Palatino,P052,URW Palladio L"],
  [/bookman/i, "URW Bookman,Bookman Old Style"],
  [/urw gothic|avant ?garde/i, "URW Gothic,Century Gothic"],
  [/schoolbook/i, "C059,Century Schoolbook"],
  [/chancery/i, "Z003,Apple Chancery"],
  [/^cursive$/i, "Comic Sans MS,Apple Chancery,Z003,URW Chancery L"],
];
const NARROW_STAND_INS = "Arial Narrow,Liberation Sans Narrow,Nimbus Sans Narrow";

const WEIGHTS: Readonly<Record<string, number>> = { thin: 100, light: 300, medium: 500, semi: 600 };
const BOLD = 700;

/** Words that are part of the family's name on some systems, and a style on others. */
const VARIANT = /[ -](?:thin|light|medium|[sd]emi-?bold|condensed|narrow)\b/gi;

/** @param lastResorts Families to try before the system's own choice. */
export function faceOf(fontName: string, lastResorts: readonly string[]): Face {
  const { written, families, last, standard, bold, italic, condensed } = readFontName(fontName);
  const variant = standard ? "" : written.split(",")[0].match(VARIANT)?.join().toLowerCase() ?? "";
  const kind = kindOf(last ?? written);
  const isNarrow = condensed || /condensed|narrow/.test(variant);
  const names = families.flatMap((name) => {
    if (isNarrow && /^(?:helvetica|arial)\b/i.test(name)) return NARROW_STAND_INS.split(",");
    const plain = name.replace(VARIANT, "");
    const lookalikes = LOOKALIKES.find(([pattern]) => pattern.test(plain))?.[1].split(",");
    return [name, plain, ...lookalikes ?? []];
  });
  const list = new Set([...names, ...STAND_INS[kind].split(","), ...lastResorts]);
  const [word] = /thin|light|medium|semi/.exec(variant.replace("demi", "semi")) ?? [""];
  return {
    families: [...Array.from(list, (name) => JSON.stringify(name)), GENERIC_FAMILIES[kind]].join(),
    weight: bold ? BOLD : WEIGHTS[word] ?? 400,
    italic,
    condensed: isNarrow,
  };
}

/** The `font` of a canvas. */
export function cssFont(face: Face, style: TextStyle | undefined, size: number): string {
  const slant = face.italic || style?.italic ? "italic " : "";
  const stretch = face.condensed ? "condensed " : "";
  return `${slant}${style?.bold ? BOLD : face.weight} ${stretch}${size}px ${face.families}`;
}
