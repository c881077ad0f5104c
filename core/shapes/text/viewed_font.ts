/** Which fonts a viewer may end up with, for a `fontname`. */

import { Kind, kindOf, readFontName } from "./font_name.ts";
import { FAMILY_WIDTHS, type FamilyWidths } from "./font_widths.ts";
import { ASCII_STEPS_PER_EM, MORE_FAMILIES } from "./letter_widths.ts";
import { builtInFamily } from "./measure.ts";
import type { Candidate } from "./scripts.ts";

export interface ViewedFont {
  readonly candidates: readonly Candidate[];
  readonly bold: boolean;
  readonly italic: boolean;
  /** Whether the only candidate is the font that Graphviz measures by. */
  readonly isAssumed: boolean;
}

/**
 * For a family without a table, one that is about as wide and no narrower. A generic family is
 * whatever the system chooses, and the DejaVu fonts are the widest of the usual choices.
 */
const LOOKALIKES: readonly [names: RegExp, family: string][] = [
  [/^(?:ui-|noto |droid |dejavu |(?:bitstream )?vera )?serif$|merriweather/i, "DejaVu Serif"],
  [
    /^(?:ui-)?sans(?:[- ]serif)?$|^system-ui$|(?:dejavu|vera) ?sans$|lucida (?:gr|sans)/i,
    "DejaVu Sans",
  ],
  [/(?:noto|droid) sans|segoe|tahoma|comic|cursive|^inter$/i, "Open Sans"],
  [/montserrat|poppins|geneva/i, "Verdana"],
  [/palat|palladio|antiqua|p052/i, "Palatino"],
  [/bookman/i, "Bookman"],
  [/(?:urw|century) gothic|avant ?garde/i, "AvantGarde"],
  [/schoolbook|c059/i, "Century Schoolbook"],
];

/** Kerning mostly narrows a line, but in the URW fonts it can widen one of capitals by this much. */
const KERNING = 1.015;

/** The families whose names every browser knows, on every system. */
const EVERYWHERE = /^(?:times(?: new roman)?|helvetica|arial|courier(?: new)?|monospace)$/i;

/** With `fallBack`, the list ends in a font of its own kind, as `enhance` writes it. */
export function viewedFont(fontName: string, fallBack: boolean): ViewedFont {
  const { written, families, last, standard, bold, italic } = readFontName(fontName);
  const kind = kindOf(last ?? written);
  const names = last && !fallBack ? [...families, last] : families;
  // PNG and PDF fall back to a font of the same kind, and a browser falls back to Times.
  const mayBeTimes = !fallBack && !standard && !EVERYWHERE.test(last ?? "");
  const fallbacks = mayBeTimes ? [kind, Kind.serif] : [kind];
  const all = [
    ...names.map(candidateFor),
    ...fallbacks.map((kind) => ({ family: FAMILY_WIDTHS[kind], kind })),
  ];
  const candidates = [...new Map(all.map((candidate) => [candidate.family, candidate])).values()];
  // A browser takes "Arial Italic" for an unknown family, and italics can be the narrower.
  const slanted = italic && (standard || fallBack);
  const isAssumed = !bold && !slanted && candidates.length === 1 &&
    candidates[0].family === (builtInFamily(fontName) ?? FAMILY_WIDTHS[Kind.serif]);
  return { candidates, bold, italic: slanted, isAssumed };
}

function candidateFor(name: string): Candidate {
  const kind = kindOf(name);
  const lookalike = kind !== Kind.monospace && LOOKALIKES.find(([names]) => names.test(name));
  const family = builtInFamily(name) ?? (lookalike ? widthsOf(lookalike[1]) : FAMILY_WIDTHS[kind]);
  return { family, kind };
}

function widthsOf(family: string): FamilyWidths {
  return builtInFamily(family) ?? {
    names: [],
    unitsPerEm: ASCII_STEPS_PER_EM,
    kerning: KERNING,
    // These tables have one digit for each width.
    variants: MORE_FAMILIES[family].map((table) => table.replace(/./g, "0$&")),
  };
}
