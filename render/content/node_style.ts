/** A node's `style`, colours and pen width. */

import type { PolygonForm } from "../../core/model/drawn/shape.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import { DEFAULT_FILL, DEFAULT_INK } from "../../core/shapes/color/defaults.ts";
import { isRectangular } from "../../core/shapes/node/forms.ts";
import type { CornerStyle } from "../../core/shapes/outlines/mod.ts";
import type { Fill } from "../painter.ts";
import type { Pen } from "../pen.ts";

/** The styles that change what is drawn, rather than the pen that it is drawn with. */
export interface NodeStyle extends CornerStyle {
  readonly striped: boolean;
  readonly wedged: boolean;
  /** Of the innermost ring. */
  readonly fill: Fill;
  readonly fillColors: string;
}

export function outlineColorOf(node: Attributes): string {
  return node.text("color", DEFAULT_INK);
}

export function fillColorsOf(node: Attributes, fallback: string): string {
  return node.text("fillcolor") || node.text("color", fallback);
}

/** Sets the pen's line and fill for its node, and returns the rest. A record has no `form`. */
export function applyNodeStyle(pen: Pen, form: PolygonForm | undefined): NodeStyle {
  const { attributes } = pen.subject.source;
  const items = pen.readStyle();
  const has = (wanted: string): boolean => items.some(({ name }) => name === wanted);
  // The shape's name decides, whatever `sides` and `orientation` then make of it.
  const striped = has("striped") && form !== undefined && isRectangular(form);
  const wedged = has("wedged") && form !== undefined && form.sides < 3;
  if (attributes.get("style")) {
    const taken = ["rounded", "diagonals", "radial", striped && "striped", wedged && "wedged"];
    pen.applyStyle(items.filter(({ name }) => !taken.includes(name)));
  }
  if (attributes.get("penwidth")) pen.width = attributes.number("penwidth", 1, 0);

  const fillColors = fillColorsOf(attributes, DEFAULT_FILL);
  const unblended = striped || wedged ? "solid" : "none";
  const fill = has("filled") || has("radial")
    ? pen.setFill(fillColors, attributes.integer("gradientangle", 0, 0), has("radial"))
    : unblended;
  const diagonals = has("diagonals") || form?.diagonals === true;
  return { rounded: has("rounded"), diagonals, striped, wedged, fill, fillColors };
}
