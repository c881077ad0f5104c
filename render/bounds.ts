/** Whether objects are in view, by Graphviz's rough measure of their extent. */

import {
  boundsOf,
  type Box,
  boxAround,
  contains,
  midpoint,
  overlap,
  type Point,
  POINTS_PER_INCH,
} from "../math/geometry.ts";
import { hypot } from "../math/hypot.ts";
import type { DrawnEdge, DrawnLabel, DrawnNode, Spline } from "../model/drawing.ts";

const ARROW_LENGTH = 10;

export function nodeBox({ center, shape: { inches } }: DrawnNode): Box {
  const size = { width: inches.width * POINTS_PER_INCH, height: inches.height * POINTS_PER_INCH };
  return boxAround(center, size);
}

export function labelBox({ center, content }: DrawnLabel): Box {
  return boxAround(center, content.size);
}

export function isEdgeInView(edge: DrawnEdge, clip: Readonly<Box>): boolean {
  const { splines, label, externalLabel } = edge;
  if (splines.length > 0) {
    if (contains(clip, splines[0].points[0])) return true;
    if (overlap(boundsOf(splines.flatMap(landmarks)), clip)) return true;
  }
  if (label && overlap(labelBox(label), clip)) return true;
  return externalLabel !== undefined && externalLabel.placed &&
    overlap(labelBox(externalLabel), clip);
}

function landmarks({ points, startArrow, endArrow }: Spline): Point[] {
  const marks = [points[0]];
  for (let i = 1; i + 2 < points.length; i += 3) {
    marks.push(midpoint(points[i], points[i + 1]), points[i + 2]);
  }
  if (startArrow) marks.push(...arrowBounds(startArrow.tip, points[0]));
  if (endArrow) marks.push(...arrowBounds(endArrow.tip, points[points.length - 1]));
  return marks;
}

/** Two corners of a box around an arrowhead of the default size. */
function arrowBounds(tip: Point, base: Point): Point[] {
  const scale = ARROW_LENGTH / (hypot(base.x - tip.x, base.y - tip.y) + 0.0001);
  const dx = (base.x - tip.x) * scale;
  const dy = (base.y - tip.y) * scale;
  return [
    {
      x: tip.x + Math.min(dx, 0) - Math.abs(dy) / 2,
      y: tip.y + Math.min(dy, 0) - Math.abs(dx) / 2,
    },
    {
      x: tip.x + Math.max(dx, 0) + Math.abs(dy) / 2,
      y: tip.y + Math.max(dy, 0) + Math.abs(dx) / 2,
    },
  ];
}
