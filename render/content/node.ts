/** Paints a node's shape and label. Matches Graphviz's poly_, point_ and record_gencode. */

import { add, midpoint, type Point, shiftedBox } from "../../core/math/geometry.ts";
import { appearanceOf, type DrawnNode } from "../../core/model/drawn/drawing.ts";
import type { Label } from "../../core/model/drawn/label.ts";
import type {
  PointShape,
  PolygonShape,
  RecordField,
  RecordShape,
  Ring,
} from "../../core/model/drawn/shape.ts";
import { DEFAULT_INK } from "../../core/shapes/color/defaults.ts";
import { toPoints } from "../../core/shapes/node/dimensions.ts";
import { cornersOf } from "../../core/shapes/outlines/boxes.ts";
import { chords, outlineOf } from "../../core/shapes/outlines/mod.ts";
import { paintStripes, paintWedges } from "../fills.ts";
import { paintImage } from "../image.ts";
import type { Fill } from "../painter.ts";
import type { Pen } from "../pen.ts";
import { paintFigures } from "./figures.ts";
import { paintLabel } from "./label.ts";
import { applyNodeStyle, fillColorsOf, type NodeStyle, outlineColorOf } from "./node_style.ts";

export function paintNode(pen: Pen, node: DrawnNode): void {
  const { center } = node;
  const { shape } = appearanceOf(node);
  if (shape.kind === "point") paintPoint(pen, shape, center);
  else if (shape.kind === "record") paintRecord(pen, shape, center);
  else if (shape.name !== "epsf") {
    paintPolygon(pen, shape, center);
    paintInnerLabel(pen, node.label, center);
  }
}

function paintInnerLabel(pen: Pen, label: Label, center: Point): void {
  const { part } = pen;
  pen.part = "label";
  paintLabel(pen, label, center);
  // After a label without lines, Graphviz files the rest of a record under its label.
  if (label.kind === "html" || label.lines.length > 0) pen.part = part;
}

function placed(ring: Ring, center: Point): Point[] {
  return ring.map((corner) => add(corner, center));
}

function paintPoint(pen: Pen, { rings, peripheries }: PointShape, center: Point): void {
  const { attributes } = pen.subject.source;
  const color = fillColorsOf(attributes, DEFAULT_INK);
  pen.applyStyle([{ name: "filled", arguments: [] }]);
  if (attributes.value("penwidth")) pen.width = attributes.number("penwidth", 1, 0);
  pen.setFillColor(color);
  pen.setColor(peripheries > 0 ? outlineColorOf(attributes) : color);
  rings.forEach((ring, index) => {
    pen.ellipse(add(ring[0], center), add(ring[1], center), index === 0 ? "solid" : "none");
  });
}

function paintPolygon(pen: Pen, shape: PolygonShape, center: Point): void {
  const { attributes } = pen.subject.source;
  const style = applyNodeStyle(pen, shape.form);
  if (shape.peripheries > 0 || style.fill !== "none") {
    pen.setColor(shape.peripheries > 0 ? outlineColorOf(attributes) : "transparent");
    shape.rings.forEach((ring, index) => {
      const fill = index === 0 ? style.fill : "none";
      const corners = placed(ring, center);
      if (ring.length > 2) return paintRing(pen, shape.name, corners, style, fill);
      paintEllipse(pen, corners, style, fill);
      if (style.diagonals) paintFigures(pen, chords(center, toPoints(shape.inches)), "none");
    });
  }
  if (!shape.image) return;
  const room = placed(shape.rings[0], center);
  paintImage(pen, shape.image, room, attributes.text("imagescale"), attributes.text("imagepos"));
}

function paintEllipse(pen: Pen, [lowerLeft, upperRight]: Ring, style: NodeStyle, fill: Fill): void {
  const wedged = fill !== "none" && style.wedged && style.fillColors.includes(":");
  if (wedged) paintWedges(pen, lowerLeft, upperRight, style.fillColors);
  pen.ellipse(lowerLeft, upperRight, wedged ? "none" : fill);
}

function paintRing(pen: Pen, shapeName: string, ring: Ring, style: NodeStyle, fill: Fill): void {
  if (style.striped) {
    if (fill !== "none") paintStripes(pen, [ring[2], ring[3], ring[0], ring[1]], style.fillColors);
    pen.polygon(ring, "none");
  } else if (shapeName === "underline") {
    pen.setColor("transparent");
    pen.polygon(ring, fill);
    pen.setColor(outlineColorOf(pen.subject.source.attributes));
    pen.polyline(ring.slice(2));
  } else paintFigures(pen, outlineOf(shapeName, ring, style), fill);
}

function paintRecord(pen: Pen, { name, root }: RecordShape, center: Point): void {
  const { fill, diagonals, rounded: styledRounded } = applyNodeStyle(pen, undefined);
  const rounded = styledRounded || name === "Mrecord";
  const area = shiftedBox(root.box, center);
  pen.setColor(outlineColorOf(pen.subject.source.attributes));
  if (!rounded && !diagonals) pen.box(area, fill);
  else paintFigures(pen, outlineOf(name, cornersOf(area), { rounded, diagonals }), fill);
  paintField(pen, root, center);
}

function paintField(
  pen: Pen,
  { box, label, fields, horizontal }: RecordField,
  center: Point,
): void {
  if (label) {
    const { color } = pen;
    const [lowerLeft, , upperRight] = cornersOf(box);
    paintInnerLabel(pen, label, add(midpoint(lowerLeft, upperRight), center));
    pen.color = color;
  }
  fields.forEach((field, index) => {
    if (index > 0) {
      const [lowerLeft, , upperRight, upperLeft] = cornersOf(shiftedBox(field.box, center));
      pen.polyline(horizontal ? [lowerLeft, upperLeft] : [upperLeft, upperRight]);
    }
    paintField(pen, field, center);
  });
}
