/** Where each span of a label is set: what painters draw, and what must fit. */

import type { Point } from "../../math/geometry.ts";
import type { HtmlText } from "../../model/drawn/html_label.ts";
import type { HtmlLabel, PlainLabel } from "../../model/drawn/label.ts";
import type { Justification, TextSpan } from "../../model/drawn/text.ts";

/** Hears of a span, and of the point of its baseline that it is anchored at. */
export type SetSpan = (anchor: Point, span: TextSpan) => void;

/** Where a line is anchored, in widths from the centre. */
const ANCHORS: Readonly<Record<Justification, number>> = {
  left: -0.5,
  center: 0,
  right: 0.5,
};

/** Where the span's text begins, at its true width. */
export function startOf(anchor: Point, { justification, trueWidth }: TextSpan): number {
  return anchor.x - (ANCHORS[justification] + 0.5) * trueWidth;
}

/** Baselines are measured from the height `level`. */
export function setPlainText(label: PlainLabel, center: Point, set: SetSpan, level = 0): void {
  let y = topOf(label, center.y) - label.font.size - level;
  for (const line of label.lines) {
    set({ x: center.x + ANCHORS[line.justification] * label.space.width, y }, line);
    y -= line.size.height;
  }
}

function topOf({ verticalAlignment, size, space }: PlainLabel, middle: number): number {
  if (verticalAlignment === "center") return middle + size.height / 2;
  if (verticalAlignment === "top") return middle + space.height / 2;
  return middle - space.height / 2 + size.height;
}

/** Where the label's own boxes are measured from. */
export function originOf({ content, space, verticalAlignment }: HtmlLabel, center: Point): Point {
  if (verticalAlignment === "center") return center;
  const slack = (space.height - (content.box.top - content.box.bottom)) / 2;
  return { x: center.x, y: center.y + (verticalAlignment === "top" ? slack : -slack) - 1 };
}

export function setHtmlText({ box, lines }: HtmlText, origin: Point, set: SetSpan): void {
  const middle = origin.x + (box.right + box.left) / 2;
  const halfWidth = (box.right - box.left) / 2;
  let y = origin.y + (box.top + box.bottom) / 2 + (box.top - box.bottom) / 2;
  for (const { spans, width, advance, justification } of lines) {
    let x = justification === "center"
      ? middle - width / 2
      : justification === "left"
      ? middle - halfWidth
      : middle + halfWidth - width;
    y -= advance;
    for (const span of spans) {
      set({ x, y }, span);
      x += span.size.width;
    }
  }
}
