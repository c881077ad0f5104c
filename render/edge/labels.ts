import { cubicAt, pointNear } from "../../core/math/bezier.ts";
import { type Point, squaredDistance } from "../../core/math/geometry.ts";
import type { DrawnEdge, DrawnLabel, Spline } from "../../core/model/drawn/drawing.ts";
import { labelBox } from "../bounds.ts";
import { paintLabel } from "../content/mod.ts";
import { edgeLabelHyperlink } from "../hyperlinks.ts";
import type { Pen } from "../pen.ts";

export function paintEdgeLabels(pen: Pen, edge: DrawnEdge): void {
  const { label, externalLabel, headLabel, tailLabel } = edge;
  if (label?.placed) paintLinkedLabel(pen, edge, label, "label");
  if (externalLabel?.placed) paintLinkedLabel(pen, edge, externalLabel, "label");
  if (headLabel?.placed) paintLinkedLabel(pen, edge, headLabel, "head");
  if (tailLabel?.placed) paintLinkedLabel(pen, edge, tailLabel, "tail");
}

function paintLinkedLabel(
  pen: Pen,
  { source, splines }: DrawnEdge,
  label: DrawnLabel,
  place: "label" | "head" | "tail",
): void {
  const decorated = place === "label" && splines.length > 0 && source.attributes.flag("decorate");
  pen.part = place === "label" ? place : `${place}Label`;
  pen.linked(edgeLabelHyperlink(pen.subject, place, label), labelBox(label), () => {
    paintLabel(pen, label.content, label.center);
    if (decorated) paintLeader(pen, label, splines);
  });
}

/** Underlines a label and joins the underline to its edge. */
function paintLeader(pen: Pen, label: DrawnLabel, splines: readonly Spline[]): void {
  const { text, font, size } = label.content;
  if (/^[ \t-\r]*$/.test(text)) return;
  const { right, bottom } = labelBox(label);
  pen.resetStyle();
  pen.setColor(font.color);
  pen.polyline([
    { x: right, y: bottom },
    { x: right - size.width, y: bottom },
    anchorNear(splines, label.center),
  ]);
}

/** A point near `target` on the segment that has the nearest control point. */
function anchorNear(splines: readonly Spline[], target: Point): Point {
  let curve = cubicAt(splines[0].points, 0);
  let least = Infinity;
  for (const { points } of splines) {
    points.forEach((point, index) => {
      const gap = squaredDistance(point, target);
      if (gap >= least) return;
      least = gap;
      curve = cubicAt(points, 3 * Math.floor(Math.min(index, points.length - 2) / 3));
    });
  }
  return pointNear(curve, target);
}
