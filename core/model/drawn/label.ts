/** Labels, measured and ready to draw. */

import type { Size } from "../../math/geometry.ts";
import type { HtmlTable, HtmlText } from "./html_label.ts";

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
}

interface LabelFrame {
  /** The text that `\L` stands for, and that writers print. */
  readonly text: string;
  readonly font: Font;
  /** What the content needs. */
  readonly size: Size;
  /** What it is aligned in: a node gives its label more room than it needs. */
  readonly space: Size;
  readonly verticalAlignment: "top" | "center" | "bottom";
}

export interface PlainLabel extends LabelFrame {
  readonly kind: "plain";
  readonly lines: readonly TextSpan[];
}

export interface HtmlLabel extends LabelFrame {
  readonly kind: "html";
  readonly content: HtmlTable | HtmlText;
}

export type Label = PlainLabel | HtmlLabel;
