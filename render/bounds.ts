/** Whether objects are in view, by Graphviz's rough measure of their extent. */

import {
  boundsOf,
  type Box,
  boxAround,
  contains,
  growToBox,
  growToPoint,
  midpoint,
  overlap,
  shiftedBox,
} from "../core/math/geometry.ts";
import {
  appearanceOf,
  type DrawnEdge,
  type DrawnLabel,
  type DrawnNode,
  type Spline,
} from "../core/model/drawn/drawing.ts";
import { arrowBounds } from "../core/shapes/arrows/geometry.ts";

export function nodeBox(node: DrawnNode): Box {
  return shiftedBox(appearanceOf(node).box, node.center);
}

export function labelBox({ center, content }: DrawnLabel): Box {
  return boxAround(center, content.size);
}

export function isEdgeInView(edge: DrawnEdge, clip: Readonly<Box>): boolean {
  const { splines, label, externalLabel } = edge;
  if (splines.length > 0) {
    if (contains(clip, splines[0].points[0])) return true;
    const bounds = boundsOf([]);
    for (const spline of splines) growToSpline(bounds, spline);
    if (overlap(bounds, clip)) return true;
  }
  if (label && overlap(labelBox(label), clip)) return true;
  return externalLabel !== undefined && externalLabel.placed &&
    overlap(labelBox(externalLabel), clip);
}

/** Grows bounds by the knots, the middle of each pair of control points, and the arrowheads. */
function growToSpline(bounds: Box, { points, startArrow, endArrow }: Spline): void {
  growToPoint(bounds, points[0]);
  for (let i = 1; i + 2 < points.length; i += 3) {
    growToPoint(bounds, midpoint(points[i], points[i + 1]));
    growToPoint(bounds, points[i + 2]);
  }
  if (startArrow) growToBox(bounds, arrowBounds(startArrow.tip, points[0], 1));
  if (endArrow) growToBox(bounds, arrowBounds(endArrow.tip, points[points.length - 1], 1));
}
