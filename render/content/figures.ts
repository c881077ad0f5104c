import type { Point } from "../../core/math/geometry.ts";
import type { Arrow, Figure } from "../../core/model/drawn/shape.ts";
import { arrowOutline, readArrowPen } from "../../core/shapes/arrows/geometry.ts";
import { roundedOutline } from "../../core/shapes/outlines/mod.ts";
import type { Fill } from "../painter.ts";
import type { Pen } from "../pen.ts";

/** `fill` goes to the figures that take one. */
export function paintFigures(pen: Pen, figures: readonly Figure[], fill: Fill): void {
  for (const { kind, points, filled } of figures) {
    if (kind === "polygon") pen.polygon(points, filled ? fill : "none");
    else if (kind === "bezier") pen.curve(points, filled ? fill : "none");
    else if (kind === "ellipse") pen.ellipse(points[0], points[1], filled ? fill : "none");
    else pen.polyline(points);
  }
}

export function paintRoundedOutline(pen: Pen, corners: readonly Point[], fill: Fill): void {
  pen.curve(roundedOutline(corners).points, fill);
}

/** Paints an arrowhead of the pen's edge, from `tip` to the spline's end, for the pen's width. */
export function paintArrow(pen: Pen, arrow: Arrow, tip: Point, base: Point): void {
  const { scale } = readArrowPen(pen.subject.source.attributes);
  paintFigures(pen, arrowOutline({ arrow, tip }, base, { scale, width: pen.width }), "solid");
}
