/** Placing edge labels, and making room for them in the drawing's bounds. */

import { cubicAt, pointOn } from "../../../core/math/bezier.ts";
import {
  type Box,
  boxAround,
  growToBox,
  type Point,
  type Size,
  transposed,
} from "../../../core/math/geometry.ts";
import { atan2, cos, sin } from "../../../core/math/trigonometry.ts";
import type { DrawnEdge, DrawnLabel } from "../../../core/model/drawn/drawing.ts";

/** A label's size in the rank frame. */
export function labelSize({ content: { size } }: DrawnLabel, sideways: boolean): Size {
  return sideways ? transposed(size) : size;
}

export function placeLabel(label: DrawnLabel, center: Point): void {
  label.center = center;
  label.placed = true;
}

export function growToLabel(bounds: Box, label: DrawnLabel, sideways: boolean): void {
  growToBox(bounds, boxAround(label.center, labelSize(label, sideways)));
}

/** Places an edge's end labels unless they are placed, and grows `bounds` to hold them. */
export function placeEndLabels(edge: DrawnEdge, bounds: Box, sideways: boolean): void {
  const { headLabel: head, tailLabel: tail } = edge;
  if (head?.placed === false && placeEndLabel(edge, "head")) growToLabel(bounds, head, sideways);
  if (tail?.placed === false && placeEndLabel(edge, "tail")) growToLabel(bounds, tail, sideways);
}

/**
 * Places a head or tail label by `labelangle` and `labeldistance`, and returns whether it did.
 * An edge that has neither leaves these labels to be placed with the external ones.
 */
export function placeEndLabel(edge: DrawnEdge, end: "head" | "tail"): boolean {
  const { attributes } = edge.source;
  const label = end === "head" ? edge.headLabel : edge.tailLabel;
  const spline = edge.splines.at(end === "head" ? -1 : 0);
  if (!label || !spline) return false;
  if (!attributes.get("labelangle") && !attributes.get("labeldistance")) return false;

  const { points } = spline;
  const [arrow, outermost, inner] = end === "head"
    ? [spline.endArrow, points[points.length - 1], pointOn(cubicAt(points, points.length - 4), 0.9)]
    : [spline.startArrow, points[0], pointOn(cubicAt(points, 0), 0.1)];
  const [tip, behind] = arrow ? [arrow.tip, outermost] : [outermost, inner];
  const turn = attributes.number("labelangle", -25, -180) / 180 * Math.PI;
  const angle = atan2(behind.y - tip.y, behind.x - tip.x) + turn;
  const distance = 10 * attributes.number("labeldistance", 1, 0);
  placeLabel(label, { x: tip.x + distance * cos(angle), y: tip.y + distance * sin(angle) });
  return true;
}
