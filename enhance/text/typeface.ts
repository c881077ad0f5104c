/** What a `fontname` means: a PostScript name, a family with its style, or a CSS list. */

import { FAMILY_WIDTHS, type FamilyWidths } from "../../shapes/text/font_widths.ts";
import { findStandardFont } from "../../shapes/text/fonts.ts";
import { builtInFamily } from "../../shapes/text/measure.ts";

export interface Typeface {
  /** A CSS list. */
  readonly family: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly condensed: boolean;
  /** The fonts of known widths that the viewer may end up with. The last is a fallback. */
  readonly candidates: readonly FamilyWidths[];
}

/** Every system has a font of these widths. In the order of {@link FAMILY_WIDTHS}. */
const FALLBACKS = [
  "Times,Times New Roman,Liberation Serif,serif",
  "Helvetica,Arial,Liberation Sans,sans-serif",
  "Courier New,Courier,Liberation Mono,monospace",
];
const SERIF = 0;
const SANS = 1;
const MONOSPACE = 2;

/** These differ from system to system, so a fallback takes their place. */
const GENERIC = /^(?:sans|(?:sans[- ]|ui-[a-z-]*)?serif|(?:ui-)?mono(?:space)?|system-ui)$/i;
const STYLE_WORD = /[ :-](?:bold ?)?(?:bold|italic|oblique|regular)\b/gi;

/** Without `fallBack`, the family is the one that Graphviz writes. */
export function resolveTypeface(fontName: string, fallBack: boolean): Typeface {
  const standard = findStandardFont(fontName);
  const written = standard ? `${standard.family},${standard.genericFamily}` : fontName;
  const style = standard
    ? standard.genericWeight + standard.genericStyle
    : fallBack && fontName.match(STYLE_WORD)?.join() || "";
  const names = written.replace(STYLE_WORD, "").replace(/["'\\]/g, "").split(",")
    .map((name) => name.trim()).filter(Boolean);

  // Nothing after a family that every system has is ever used.
  const last = names.findIndex((name) => GENERIC.test(name) || commonKind(name) >= 0);
  const wishes = last < 0 ? names : names.slice(0, GENERIC.test(names[last]) ? last : last + 1);
  const fallback = kindOf(names[last] ?? written);
  const list = new Set([...wishes, ...FALLBACKS[fallback].split(",")]);
  return {
    family: fallBack ? Array.from(list, quoted).join() : written,
    bold: /bold/i.test(style),
    italic: /italic|oblique/i.test(style),
    condensed: Boolean(standard?.stretch),
    candidates: [...wishes.flatMap((name) => widthsOf(name) ?? []), FAMILY_WIDTHS[fallback]],
  };
}

function quoted(name: string): string {
  return /^(?:(?:sans-)?serif|monospace|cursive|fantasy)$/i.test(name) ? name : `'${name}'`;
}

/** The fallback that has this family's widths, or -1. */
function commonKind(name: string): number {
  return FAMILY_WIDTHS.slice(0, FALLBACKS.length).indexOf(builtInFamily(name)!);
}

/** An unknown font counts as sans-serif, which is the wider guess. */
function kindOf(name: string): number {
  if (commonKind(name) >= 0) return commonKind(name);
  if (/mono|cour|consol|code|term|menlo|monaco/i.test(name)) return MONOSPACE;
  const hasSerifs = /serif|times|roman|georgia|palat|libertine|garamond|cambria/i.test(name);
  return hasSerifs && !/sans/i.test(name) ? SERIF : SANS;
}

/** The other DejaVu and Vera families are about as wide as DejaVu Sans. */
function widthsOf(name: string): FamilyWidths | undefined {
  return builtInFamily(/(?:dejavu|vera) s\w+$/i.test(name) ? "DejaVu Sans" : name);
}
