/** HTML-like labels. Matches Graphviz's htmllex.c, htmlparse.y and htmltable.c. */

import { boxAround, ORIGIN, type Size } from "../../math/geometry.ts";
import type { HtmlFrame, HtmlTable } from "../../model/drawn/html_label.ts";
import type { HtmlLabel } from "../../model/drawn/label.ts";
import type { Font } from "../../model/drawn/text.ts";
import { Side } from "../../model/drawn/shape.ts";
import type { Value } from "../../model/source/attributes.ts";
import { DEFAULT_INK } from "../color/defaults.ts";
import type { LabelOwner } from "../sizing.ts";
import { parseMarkup } from "./markup.ts";
import { TableMeasurer } from "./table.ts";
import { measureText } from "./text.ts";

export function sizeHtmlLabel(value: Value, font: Font, owner: LabelOwner): HtmlLabel {
  const markup = parseMarkup(value, owner.sizing.context);
  if (markup.kind === "text") {
    const { size, lines } = measureText(markup, font, "center", owner);
    return htmlLabel(value.text, font, size, { kind: "text", box: boxAround(ORIGIN, size), lines });
  }
  const color = owner.attributes.text("pencolor") || owner.attributes.text("color", DEFAULT_INK);
  const { size, place } = new TableMeasurer(font, owner, value.place).table(markup, color);
  return htmlLabel("<TABLE>", font, size, place(boxAround(ORIGIN, size), Side.all));
}

function htmlLabel(text: string, font: Font, size: Size, content: HtmlLabel["content"]): HtmlLabel {
  // Unlike a plain label, it has no room to be aligned in until a node gives it some.
  const space = { width: 0, height: 0 };
  return { kind: "html", text, font, size, space, verticalAlignment: "center", content };
}

/** A table, and every cell and table within it, in the order of their tags. */
export function framesOf(table: HtmlTable, frames: HtmlFrame[] = []): HtmlFrame[] {
  frames.push(table);
  for (const cell of table.cells) {
    frames.push(cell);
    if (cell.content.kind === "table") framesOf(cell.content, frames);
  }
  return frames;
}
