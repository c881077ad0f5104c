/** Paints HTML-like labels. `origin` is where the label's own boxes are measured from. */

import { type Box, type Point, shiftedBox } from "../../core/math/geometry.ts";
import type {
  HtmlCell,
  HtmlFrame,
  HtmlImage,
  HtmlTable,
  HtmlText,
} from "../../core/model/drawn/html_label.ts";
import type { HtmlLabel } from "../../core/model/drawn/label.ts";
import { borderLines, cornersOf } from "../../core/shapes/outlines/boxes.ts";
import { originOf, setHtmlText } from "../../core/shapes/text/setting.ts";
import { paintImage } from "../image.ts";
import type { Pen } from "../pen.ts";
import { paintFigures, paintRoundedOutline } from "./figures.ts";

export function paintHtmlLabel(outerPen: Pen, label: HtmlLabel, center: Point): void {
  const pen = outerPen.forHtmlLabel();
  if (label.content.kind === "table") pen.resetStyle();
  paintContent(pen, label.content, originOf(label, center));
}

function paintContent(pen: Pen, content: HtmlCell["content"], origin: Point): void {
  if (content.kind === "text") paintText(pen, content, origin);
  else if (content.kind === "image") paintCellImage(pen, content, origin);
  else paintTable(pen, content, origin);
}

function paintText(pen: Pen, text: HtmlText, origin: Point): void {
  setHtmlText(text, origin, (anchor, span) => {
    pen.setColor(span.font.color);
    pen.text(anchor, span);
  });
}

function paintCellImage(pen: Pen, { box, source, scale }: HtmlImage, origin: Point): void {
  const scaling = scale ?? pen.subject.source.attributes.text("imagescale");
  if (source) paintImage(pen, source, cornersOf(shiftedBox(box, origin)), scaling, "mc");
}

function paintTable(pen: Pen, table: HtmlTable, origin: Point): void {
  paintFrame(pen, table, origin, (area) => {
    for (const cell of table.cells) paintCell(pen, cell, origin);
    pen.width = 1;
    for (const rule of table.rules) {
      pen.setFillColor(table.borderColor);
      pen.setColor(table.borderColor);
      pen.box(shiftedBox(rule, origin), "solid");
    }
    paintBorder(pen, table, area);
  });
}

function paintCell(pen: Pen, cell: HtmlCell, origin: Point): void {
  paintFrame(pen, cell, origin, (area) => {
    paintBorder(pen, cell, area);
    paintContent(pen, cell.content, origin);
  });
}

/** Opens the frame's link and paints its background, and then has the rest painted over it. */
function paintFrame(
  pen: Pen,
  frame: HtmlFrame,
  origin: Point,
  paintRest: (area: Box) => void,
): void {
  const { href, target, tooltip, id, invisible } = frame.appearance;
  const area = shiftedBox(frame.box, origin);
  const paint = (): void => {
    if (invisible) return;
    paintBackground(pen, frame, area);
    paintRest(area);
  };
  if ((href ?? target ?? tooltip) === undefined) paint();
  else pen.linkedCell({ href, target, title: tooltip, id }, area, paint);
}

function paintBackground(pen: Pen, { appearance, borderWidth }: HtmlFrame, area: Box): void {
  const { background, gradientAngle = 0, radial = false, rounded } = appearance;
  if (background === undefined) return;
  const fill = pen.setFill(background, gradientAngle, radial);
  pen.setColor("transparent");
  if (rounded) paintRoundedOutline(pen, cornersOf(strokePath(area, borderWidth)), fill);
  else pen.box(area, fill);
}

function paintBorder(
  pen: Pen,
  { appearance, borderWidth, borderColor }: HtmlFrame,
  area: Box,
): void {
  if (borderWidth === 0) return;
  const { dashed, dotted, rounded, borderSides } = appearance;
  pen.setColor(borderColor);
  if (dashed || dotted) pen.applyStyle([{ name: dashed ? "dashed" : "dotted", arguments: [] }]);
  else pen.resetStyle();
  pen.width = borderWidth;
  const path = strokePath(area, borderWidth);
  if (rounded) paintRoundedOutline(pen, cornersOf(path), "none");
  else if (borderSides) paintFigures(pen, borderLines(path, borderSides), "none");
  else pen.box(path, "none");
}

/** A border wider than a point is drawn inside its box, and a thinner one on it. */
function strokePath({ left, bottom, right, top }: Box, borderWidth: number): Box {
  const inset = borderWidth > 1 ? borderWidth / 2 : 0;
  return { left: left + inset, bottom: bottom + inset, right: right - inset, top: top - inset };
}
