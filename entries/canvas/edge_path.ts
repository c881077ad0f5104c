/** Where an edge runs, for the text and the links along it. */

import { cubicAt, pointOn } from "../../core/math/bezier.ts";
import { type Box, contains, distance, type Point, subtract } from "../../core/math/geometry.ts";
import { atan2 } from "../../core/math/trigonometry.ts";
import type { DrawnEdge, Spline } from "../../core/model/drawn/drawing.ts";

const MOST_STEPS_A_CURVE = 64;

/** Points from one end of a spline to the other, arrowheads included, about `step` apart. */
export function stepsAlong({ points, startArrow, endArrow }: Spline, step: number): Point[] {
  const path = startArrow ? [startArrow.tip, points[0]] : [points[0]];
  for (let at = 0; at + 3 < points.length; at += 3) {
    const curve = cubicAt(points, at);
    const [a, b, c, d] = curve;
    const length = distance(a, b) + distance(b, c) + distance(c, d);
    const count = Math.min(Math.ceil(length / step), MOST_STEPS_A_CURVE);
    for (let i = 1; i <= count; i++) path.push(pointOn(curve, i / count));
  }
  return endArrow ? [...path, endArrow.tip] : path;
}

export function runsThrough({ splines }: DrawnEdge, area: Readonly<Box>): boolean {
  return splines.some((spline) => stepsAlong(spline, 2).some((point) => contains(area, point)));
}

/** Halfway along a labelled edge, and the angle at which text there reads from left to right. */
export function middleOf({ splines, label }: DrawnEdge): { center: Point; angle: number } {
  const path = splines.length > 0 ? stepsAlong(splines[0], 1) : [];
  if (path.length < 2) return { center: label!.center, angle: 0 };
  const steps = path.slice(1).map((point, index) => distance(path[index], point));
  let rest = steps.reduce((sum, step) => sum + step) / 2;
  const index = steps.findIndex((step) => (rest -= step) <= 0);
  const { x, y } = subtract(path[index + 1], path[index]);
  return { center: path[index + 1], angle: x < 0 ? atan2(-y, -x) : atan2(y, x) };
}
