/** The content of an HTML-like label, laid out. Boxes are measured from the label's centre. */

import type { Box } from "../../math/geometry.ts";
import type { Justification, TextSpan } from "./text.ts";

export interface HtmlLine {
  readonly spans: readonly TextSpan[];
  readonly width: number;
  /** How far the baseline is below the one before, or below the top for the first line. */
  readonly advance: number;
  readonly justification: Justification;
}

export interface HtmlText {
  readonly kind: "text";
  readonly box: Readonly<Box>;
  readonly lines: readonly HtmlLine[];
}

export interface HtmlImage {
  readonly kind: "image";
  /** The room that the image is centred or scaled in. */
  readonly box: Readonly<Box>;
  readonly source: string;
  /** As the `imagescale` attribute, which applies without it. */
  readonly scale: string | undefined;
}

/** The attributes of a table or cell that pass unchanged from its tag to the picture. */
export interface HtmlAppearance {
  readonly port?: string;
  readonly href?: string;
  readonly target?: string;
  readonly tooltip?: string;
  readonly id?: string;
  readonly background?: string;
  readonly gradientAngle?: number;
  /** The `Side` bits of the sides that have a border, unless all four do. */
  readonly borderSides?: number;
  readonly rounded?: boolean;
  readonly radial?: boolean;
  readonly invisible?: boolean;
  readonly dashed?: boolean;
  readonly dotted?: boolean;
}

/** What tables and cells have in common. */
export interface HtmlFrame {
  readonly appearance: HtmlAppearance;
  readonly box: Readonly<Box>;
  /** The `Side` bits of the label's sides that the frame lies on. */
  readonly sides: number;
  readonly borderWidth: number;
  readonly borderColor: string;
}

export interface HtmlCell extends HtmlFrame {
  readonly content: HtmlTable | HtmlText | HtmlImage;
}

export interface HtmlTable extends HtmlFrame {
  readonly kind: "table";
  /** Row by row. */
  readonly cells: readonly HtmlCell[];
  /** The lines between cells, as boxes without width or without height. */
  readonly rules: readonly Readonly<Box>[];
}
