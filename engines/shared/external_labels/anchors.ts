/** The points of an edge that its labels are put beside. */

import { type Cubic, cubicAt, pointNear } from "../../../core/math/bezier.ts";
import {
  coincide,
  distance,
  midpoint,
  type Point,
  squaredDistance,
} from "../../../core/math/geometry.ts";
import type { EdgeStyle, Spline } from "../../../core/model/drawn/drawing.ts";

export function tailPoint([{ startArrow, points }]: readonly Spline[]): Point {
  return startArrow?.tip ?? points[0];
}

export function headPoint(splines: readonly Spline[]): Point {
  const { endArrow, points } = splines[splines.length - 1];
  return endArrow?.tip ?? points[points.length - 1];
}

/** Matches Graphviz's `edgeMidpoint`. */
export function middlePoint(splines: readonly Spline[], style: EdgeStyle): Point {
  const from = tailPoint(splines);
  const to = headPoint(splines);
  if (coincide(from, to)) return from;
  if (style !== "spline" && style !== "curved") return halfwayAlongChords(splines) ?? from;
  const goal = midpoint(from, to);
  return pointNear(segmentNear(splines, goal), goal);
}

function halfwayAlongChords(splines: readonly Spline[]): Point | undefined {
  const chords: { from: Point; to: Point; length: number }[] = [];
  for (const { points } of splines) {
    for (let i = 3; i < points.length; i += 3) {
      const from = points[i - 3];
      chords.push({ from, to: points[i], length: distance(from, points[i]) });
    }
  }
  let rest = chords.reduce((sum, { length }) => sum + length, 0) / 2;
  for (const { from, to, length } of chords) {
    if (length >= rest && length > 0) {
      return {
        x: (to.x * rest + from.x * (length - rest)) / length,
        y: (to.y * rest + from.y * (length - rest)) / length,
      };
    }
    rest -= length;
  }
  return undefined;
}

/** The segment that has the control point nearest to `goal`. */
function segmentNear(splines: readonly Spline[], goal: Point): Cubic {
  let segment = cubicAt(splines[0].points, 0);
  let least = Infinity;
  for (const { points } of splines) {
    points.forEach((point, index) => {
      if (!(squaredDistance(point, goal) < least)) return;
      least = squaredDistance(point, goal);
      segment = cubicAt(points, Math.min(index - index % 3, points.length - 4));
    });
  }
  return segment;
}
