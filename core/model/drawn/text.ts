/** Fonts, and the runs of text that every kind of label is made of. */

import type { Size } from "../../math/geometry.ts";

export interface Font {
  readonly name: string;
  readonly size: number;
  readonly color: string;
}

/** The font of a run of text, as the SVG asks for it. */
export interface TextFont {
  /** A CSS list of families. */
  readonly family: string;
  /** In points. */
  readonly size: number;
  /** Whether the font's name or a `<B>` tag asks for bold. */
  readonly bold: boolean;
  /** Whether the font's name or an `<I>` tag asks for italic. */
  readonly italic: boolean;
  /** All of these as the `font` of a canvas, with a pixel for each point. */
  readonly css: string;
}

export type Justification = "left" | "center" | "right";

export interface TextStyle {
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly overline: boolean;
  readonly strikeThrough: boolean;
  readonly subscript: boolean;
  readonly superscript: boolean;
}

/** The width of a line of text as it is viewed, in points; nothing where Graphviz has it right. */
export type TrueWidth = (
  text: string,
  font: Font,
  style: TextStyle | undefined,
) => number | undefined;

/** A run of text in one font, on one line. */
export interface TextSpan {
  /** Escapes and entities are already replaced. */
  readonly text: string;
  readonly font: Font;
  /** Only text inside a tag such as `<B>` has one. */
  readonly style: TextStyle | undefined;
  readonly justification: Justification;
  /** What the layout goes by. */
  readonly size: Size;
  /** How wide a viewer may draw it. */
  readonly trueWidth: number;
  /** How far above the given baseline the text is drawn. */
  readonly baselineShift: number;
  /** The span that `wrap` cut this one from, if it did. */
  readonly whole?: TextSpan;
}
