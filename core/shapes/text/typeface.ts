/** Font lists that end in a font which every system has. */

import { kindOf, readFontName } from "./font_name.ts";
import { FAMILY_WIDTHS, type FamilyWidths } from "./font_widths.ts";
import { builtInFamily } from "./measure.ts";
import type { Candidate } from "./scripts.ts";

export interface Typeface {
  /** A CSS list. */
  readonly family: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly condensed: boolean;
  /** The fonts of known widths that the viewer may end up with. */
  readonly candidates: readonly Candidate[];
}

/** By kind. They take the place of the generic families, which differ from system to system. */
const FALLBACKS = [
  "Times,Times New Roman,Liberation Serif,serif",
  "Helvetica,Arial,Liberation Sans,sans-serif",
  "Courier New,Courier,Liberation Mono,monospace",
];

/** Without `fallBack`, the family and style are those that Graphviz writes. */
export function resolveTypeface(fontName: string, fallBack: boolean): Typeface {
  const { written, families, last, standard, bold, italic, condensed } = readFontName(fontName);
  const kind = kindOf(last ?? written);
  const list = new Set([...families, ...FALLBACKS[kind].split(",")]);
  const known = [...families.flatMap((name) => widthsOf(name) ?? []), FAMILY_WIDTHS[kind]];
  return {
    family: fallBack ? Array.from(list, quoted).join() : written,
    bold: bold && (standard || fallBack),
    italic: italic && (standard || fallBack),
    condensed,
    candidates: known.map((family) => ({ family, kind })),
  };
}

function quoted(name: string): string {
  return /^(?:(?:sans-)?serif|monospace|cursive|fantasy)$/i.test(name) ? name : `'${name}'`;
}

/** The other DejaVu and Vera families are about as wide as DejaVu Sans. */
function widthsOf(name: string): FamilyWidths | undefined {
  return builtInFamily(/(?:dejavu|vera) s\w+$/i.test(name) ? "DejaVu Sans" : name);
}
