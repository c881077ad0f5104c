/** The 35 standard PostScript fonts, and what other font systems call them. */

/** A standard font. What does not apply to it is empty. */
export interface StandardFont {
  /** The PostScript name, in its proper case. */
  readonly name: string;
  /** The family that is usually installed in its place. */
  readonly family: string;
  readonly weight: string;
  readonly stretch: string;
  readonly style: string;
  /** The nearest generic family, weight and style of CSS. */
  readonly genericFamily: string;
  readonly genericWeight: string;
  readonly genericStyle: string;
}

type Family = readonly [name: string, installed: string, generic: string, variants: string];

/** Variants are separated by commas; an empty one is the family's bare name. */
const FAMILIES: readonly Family[] = [
  ["Times", "Times", "serif", "Roman,Bold,Italic,BoldItalic"],
  ["Helvetica", "Helvetica", "sans-Serif", ",Bold,Oblique,BoldOblique"],
  ["Helvetica-Narrow", "Helvetica", "sans-Serif", ",Bold,Oblique,BoldOblique"],
  ["Courier", "Courier", "monospace", ",Bold,Oblique,BoldOblique"],
  ["AvantGarde", "URW Gothic L", "sans-Serif", "Book,BookOblique,Demi,DemiOblique"],
  ["Bookman", "URW Bookman L", "serif", "Light,LightItalic,Demi,DemiItalic"],
  ["NewCenturySchlbk", "Century Schoolbook L", "serif", "Roman,Bold,Italic,BoldItalic"],
  ["Palatino", "Palatino Linotype", "serif", "Roman,Bold,Italic,BoldItalic"],
  ["Symbol", "Symbol", "fantasy", ""],
  ["ZapfChancery", "URW Chancery L", "serif", "MediumItalic"],
  ["ZapfDingbats", "Dingbats", "fantasy", ""],
];

/** The standard font of this name, in any case. It searches a list, so keep the answer. */
export function findStandardFont(fontName: string): StandardFont | undefined {
  const wanted = fontName.toLowerCase();
  for (const [base, family, genericFamily, variants] of FAMILIES) {
    if (!wanted.startsWith(base.toLowerCase())) continue;
    for (const variant of variants.split(",")) {
      const name = variant ? `${base}-${variant}` : base;
      if (name.toLowerCase() !== wanted) continue;
      const style = /Italic|Oblique/.exec(variant)?.[0] ?? "";
      const weight = name === "Times-Roman" ? "" : variant.replace(style, "").toLowerCase();
      return {
        name,
        family,
        weight,
        stretch: base.endsWith("Narrow") ? "condensed" : "",
        style: style.toLowerCase(),
        genericFamily,
        genericWeight: weight === "bold" || weight === "demi" ? "bold" : "",
        genericStyle: style && "italic",
      };
    }
  }
  return undefined;
}
