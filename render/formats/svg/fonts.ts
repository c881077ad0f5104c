import type { TextSpan, TextStyle } from "../../../core/model/drawn/text.ts";
import { findStandardFont } from "../../../core/shapes/text/fonts.ts";
import { padded } from "../numbers.ts";
import { escapeValue } from "../xml.ts";

export interface Face {
  readonly attributes: string;
  /** Whether the font's name settles these, so that `<B>` or `<I>` cannot. */
  readonly hasWeight: boolean;
  readonly hasSlant: boolean;
}

/** Writes the font attributes of `text` elements, looking up each font once. */
export class SvgFonts {
  readonly #faces = new Map<string, Face>();
  readonly #describe: (name: string) => Face;

  constructor(describe: (name: string) => Face) {
    this.#describe = describe;
  }

  attributes({ font, style }: TextSpan): string {
    let face = this.#faces.get(font.name);
    if (!face) this.#faces.set(font.name, face = this.#describe(font.name));
    return face.attributes + (style ? styleAttributes(style, face) : "") +
      ` font-size="${padded(font.size, 2)}"`;
  }
}

/** `naming` is the graph's `fontnames`: `ps`, `svg`, or else the installed names. */
export function describeFace(name: string, naming: string): Face {
  const font = findStandardFont(name);
  if (!font) {
    return { attributes: ` font-family="${escapeValue(name)}"`, hasWeight: false, hasSlant: false };
  }
  const [family, weight, slant] = naming === "svg"
    ? [font.genericFamily, font.genericWeight, font.genericStyle]
    : [
      `${naming === "ps" ? font.name : font.family},${font.genericFamily}`,
      font.weight,
      font.style,
    ];
  const attributes = ` font-family="${family}"` + optional("font-weight", weight) +
    optional("font-stretch", font.stretch) + optional("font-style", slant);
  return { attributes, hasWeight: weight !== "", hasSlant: slant !== "" };
}

function styleAttributes(style: TextStyle, face: Face): string {
  const lines = [
    style.underline && "underline",
    style.overline && "overline",
    style.strikeThrough && "line-through",
  ];
  return optional("font-weight", style.bold && !face.hasWeight && "bold") +
    optional("font-style", style.italic && !face.hasSlant && "italic") +
    optional("text-decoration", lines.filter(Boolean).join(",")) +
    optional("baseline-shift", style.superscript ? "super" : style.subscript && "sub");
}

export function optional(name: string, value: string | false): string {
  return value ? ` ${name}="${value}"` : "";
}
