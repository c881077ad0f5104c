/** Rotates a finished layout. Matches Graphviz's `pcp_rotate` and `rotate`. */

import { cos, sin } from "../../core/math/trigonometry.ts";
import type { Points } from "../shared/sparse/points.ts";

/** With Graphviz's value of π. */
const RADIANS_PER_DEGREE = 3.14159 / 180;

/** Aligns a 2D layout's principal axis with x, and then rotates any layout by `degrees`. */
export function orient(points: Points, degrees: number): void {
  if (points.dimensions === 2) {
    subtractMean(points);
    const slope = principalSlope(points.coordinates);
    const length = Math.sqrt(1 + slope * slope);
    alignWith(points, slope / length, 1 / length);
  }
  if (degrees === 0) return;
  subtractMean(points);
  alignWith(points, cos(-degrees * RADIANS_PER_DEGREE), sin(-degrees * RADIANS_PER_DEGREE));
}

function subtractMean({ dimensions, coordinates }: Points): void {
  for (let axis = 0; axis < dimensions; axis++) {
    let total = 0;
    for (let at = axis; at < coordinates.length; at += dimensions) total += coordinates[at];
    const mean = total / (coordinates.length / dimensions);
    for (let at = axis; at < coordinates.length; at += dimensions) coordinates[at] -= mean;
  }
}

/** The ratio of x to y along the principal axis of centred points. */
function principalSlope(coordinates: Float64Array): number {
  let xx = 0, xy = 0, yy = 0;
  for (let at = 0; at < coordinates.length; at += 2) {
    xx += coordinates[at] * coordinates[at];
    xy += coordinates[at] * coordinates[at + 1];
    yy += coordinates[at + 1] * coordinates[at + 1];
  }
  const slope = -(yy - xx - Math.sqrt(xx * xx + 4 * xy * xy - 2 * xx * yy + yy * yy)) / (2 * xy);
  return Number.isFinite(slope) ? slope : 0;
}

/** Turns the points so that a unit vector becomes the x axis. */
function alignWith({ dimensions, coordinates }: Points, unitX: number, unitY: number): void {
  for (let at = 0; at < coordinates.length; at += dimensions) {
    const x = coordinates[at], y = coordinates[at + 1];
    coordinates[at] = x * unitX + y * unitY;
    coordinates[at + 1] = y * unitX - x * unitY;
  }
}
