import type { Point } from "../../math/geometry.ts";
import type { Justification, Label, PlainLabel } from "../../model/drawn/label.ts";
import type { Pen } from "../pen.ts";
import { paintHtmlLabel } from "./html_label.ts";

/** Where a line is anchored, in widths of the label's space from its centre. */
const ANCHORS: Readonly<Record<Justification, number>> = { left: -0.5, center: 0, right: 0.5 };

export function paintLabel(pen: Pen, label: Label, center: Point): void {
  if (label.kind === "html") return paintHtmlLabel(pen, label, center);
  if (label.lines.length === 0) return;
  pen.setColor(label.font.color);
  let y = topOf(label, center.y) - label.font.size;
  if (pen.followsPath) y -= center.y;
  for (const line of label.lines) {
    pen.text({ x: center.x + ANCHORS[line.justification] * label.space.width, y }, line);
    y -= line.size.height;
  }
}

function topOf({ verticalAlignment, size, space }: PlainLabel, middle: number): number {
  if (verticalAlignment === "center") return middle + size.height / 2;
  if (verticalAlignment === "top") return middle + space.height / 2;
  return middle - space.height / 2 + size.height;
}
