/** What a `fontname` means: a PostScript name, a family with its style, or a CSS list. */

import { FAMILY_WIDTHS } from "./font_widths.ts";
import { findStandardFont } from "./fonts.ts";
import { builtInFamily } from "./measure.ts";

/** The kinds of font that every system has, as indices into {@link FAMILY_WIDTHS}. */
export const Kind = { serif: 0, sans: 1, monospace: 2 } as const;

export interface FontName {
  /** The CSS list that Graphviz writes. */
  readonly written: string;
  /** The families that a viewer tries in turn, before it comes to a generic one. */
  readonly families: readonly string[];
  /** The family that ends the search because every system has it, if the list has one. */
  readonly last: string | undefined;
  /** Whether Graphviz knows the name, and so writes its style. */
  readonly standard: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly condensed: boolean;
}

const GENERIC = /^(?:sans|(?:sans[- ]|ui-[a-z-]*)?serif|(?:ui-)?mono(?:space)?|system-ui)$/i;
const STYLE_WORD = /[ :-](?:bold ?)?(?:bold|italic|oblique|regular)\b/gi;

export function readFontName(fontName: string): FontName {
  const standard = findStandardFont(fontName);
  const written = standard ? `${standard.family},${standard.genericFamily}` : fontName;
  const style = standard
    ? standard.genericWeight + standard.genericStyle
    : fontName.match(STYLE_WORD)?.join() ?? "";
  const names = written.replace(STYLE_WORD, "").replace(/["'\\]/g, "").split(",")
    .map((name) => name.trim()).filter(Boolean);
  const end = names.findIndex((name) => GENERIC.test(name) || commonKind(name) >= 0);
  return {
    written,
    families: end < 0 ? names : names.slice(0, GENERIC.test(names[end]) ? end : end + 1),
    last: names[end],
    standard: standard !== undefined,
    bold: /bold/i.test(style),
    italic: /italic|oblique/i.test(style),
    condensed: Boolean(standard?.stretch),
  };
}

/** An unknown font counts as sans-serif, which is the wider guess. */
export function kindOf(family: string): number {
  if (commonKind(family) >= 0) return commonKind(family);
  if (/mono|cour|consol|code|term|menlo|monaco/i.test(family)) return Kind.monospace;
  const hasSerifs = /serif|times|roman|georgia|palat|libertine|garamond|cambria/i.test(family);
  return hasSerifs && !/sans/i.test(family) ? Kind.serif : Kind.sans;
}

/** The kind whose widths this family has, or -1. */
function commonKind(family: string): number {
  return FAMILY_WIDTHS.slice(0, Kind.monospace + 1).indexOf(builtInFamily(family)!);
}
