/**
 * Elliptical arcs as Bézier curves, after Maisonobe, "Drawing an elliptical arc using polylines,
 * quadratic or cubic Bézier curves" (2003).
 */

import type { Point, Size } from "../core/math/geometry.ts";
import { atan2, cos, sin, tan } from "../core/math/trigonometry.ts";

const TURN = 2 * Math.PI;
/** The logarithm of the error allowed, which is 10⁻⁵ points. */
const LOG_TOLERANCE = -11.512925464970229;
const MOST_SEGMENTS = 1024;

/** The paper's fit of the error: eight rational functions of the ellipse's aspect. */
// deno-fmt-ignore
const FLAT_FIT = [
  [3.85268, -21.229, -0.330434, 0.0127842], [-1.61486, 0.706564, 0.225945, 0.263682],
  [-0.910164, 0.388383, 0.00551445, 0.00671814], [-0.630184, 0.192402, 0.0098871, 0.0102527],
  [-0.162211, 9.94329, 0.13723, 0.0124084], [-0.253135, 0.00187735, 0.0230286, 0.01264],
  [-0.0695069, -0.0437594, 0.0120636, 0.0163087], [-0.0328856, -0.00926032, -0.00173573, 0.00527385],
];
// deno-fmt-ignore
const ROUND_FIT = [
  [0.0899116, -19.2349, -4.11711, 0.183362], [0.138148, -1.45804, 1.32044, 1.38474],
  [0.230903, -0.450262, 0.219963, 0.414038], [0.0590565, -0.101062, 0.0430592, 0.0204699],
  [0.0164649, 9.89394, 0.0919496, 0.00760802], [0.0191603, -0.0322058, 0.0134667, -0.0825018],
  [0.0156192, -0.017535, 0.00326508, -0.228157], [-0.0236752, 0.0405821, -0.0173086, 0.176187],
];
const SAFETY_FIT = [0.001, 4.98, 0.207, 0.0067];

/** The slice of an ellipse between two angles, as a closed curve from its centre. */
export function wedge(center: Point, radii: Size, from: number, to: number): Point[] {
  const rim = arc(center, radii, from, to);
  return [center, center, rim[0], ...rim, rim[rim.length - 1], center, center];
}

/** The part of an ellipse that runs anticlockwise between two angles. */
export function arc(center: Point, radii: Size, from: number, to: number): Point[] {
  const { width, height } = radii;
  const start = atan2(sin(from) / height, cos(from) / width);
  let end = atan2(sin(to) / height, cos(to) / width);
  end -= TURN * Math.floor((end - start) / TURN);
  if (to - from > Math.PI && end - start < Math.PI) end += TURN;

  const count = segmentCount(radii, start, end);
  const step = (end - start) / count;
  const slope = tan(0.5 * step);
  const reach = sin(step) * (Math.sqrt(4 + 3 * slope * slope) - 1) / 3;
  const points: Point[] = [];
  for (let i = 0, angle = start; i <= count; i++, angle += step) {
    const cosine = cos(angle);
    const sine = sin(angle);
    const x = center.x + width * cosine;
    const y = center.y + height * sine;
    const dx = reach * -(width * sine);
    const dy = reach * (height * cosine);
    if (i > 0) points.push({ x: x - dx, y: y - dy });
    points.push({ x, y });
    if (i < count) points.push({ x: x + dx, y: y + dy });
  }
  return points;
}

/** Twice the least power of two that is accurate enough, as Graphviz has it. */
function segmentCount(radii: Size, start: number, end: number): number {
  for (let count = 1; count < MOST_SEGMENTS; count *= 2) {
    const step = (end - start) / count;
    let accurate = step <= 0.5 * Math.PI;
    for (let i = 0; accurate && i < count; i++) {
      accurate = isAccurate(radii, start + (i + 0.5) * step, step);
    }
    if (accurate) return 2 * count;
  }
  return MOST_SEGMENTS;
}

function isAccurate({ width, height }: Size, middle: number, sweep: number): boolean {
  const aspect = height / width;
  const rational = ([a, b, c, d]: number[]) => (aspect * (aspect * a + b) + c) / (aspect + d);
  const fit = aspect < 0.25 ? FLAT_FIT : ROUND_FIT;
  let exponent = 0;
  for (let harmonic = 0; harmonic < 4; harmonic++) {
    const amplitude = rational(fit[harmonic]) + rational(fit[harmonic + 4]) * sweep;
    exponent += cos(2 * harmonic * middle) * amplitude;
  }
  return roughLog(rational(SAFETY_FIT) * width) + exponent <= LOG_TOLERANCE;
}

/** Good to about 12 digits, and the same on every runtime without the tables of `core/math/pow.ts`. */
function roughLog(value: number): number {
  let root = value;
  for (let halvings = 0; halvings < 10; halvings++) root = Math.sqrt(root);
  const z = (root - 1) / (root + 1);
  return 2048 * (z + z * z * z * (1 / 3 + z * z / 5));
}
