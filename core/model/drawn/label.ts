/** Labels, measured and ready to draw. */

import type { Size } from "../../math/geometry.ts";
import type { HtmlTable, HtmlText } from "./html_label.ts";
import type { Font, TextSpan } from "./text.ts";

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
