/** Links as a PDF holds them: rectangles, and addresses in ASCII. */

import { cubicAt, pointOn } from "../../core/math/bezier.ts";
import { boundsOf, type Box, distance, padded, type Point } from "../../core/math/geometry.ts";
import { nodeBox } from "../../render/bounds.ts";
import type { Subject } from "../../render/subject.ts";

/** In points: how much of an edge one rectangle covers, and how far it reaches to the sides. */
const STRETCH = 24;
const REACH = 2;

const MOST_STRETCHES = 32;

/** One rectangle around a whole edge would also catch clicks on whatever is near it. */
export function outlineAreas({ kind, drawn }: Subject): Box[] {
  if (kind === "node") return [nodeBox(drawn)];
  if (kind !== "edge") return [];
  return drawn.splines.flatMap(({ points }) => {
    const path = stepsAlong(points, STRETCH);
    return path.slice(1).map((end, index) => padded(boundsOf([path[index], end]), REACH));
  });
}

/** Points on a piecewise cubic curve, from end to end and about `step` apart. */
export function stepsAlong(points: readonly Point[], step: number): Point[] {
  const path = [points[0]];
  for (let at = 0; at + 3 < points.length; at += 3) {
    const curve = cubicAt(points, at);
    const [a, b, c, d] = curve;
    const length = distance(a, b) + distance(b, c) + distance(c, d);
    const count = Math.min(Math.ceil(length / step), MOST_STRETCHES);
    for (let i = 1; i <= count; i++) path.push(pointOn(curve, i / count));
  }
  return path;
}

/** Whatever is not printable ASCII becomes the escaped bytes of its UTF-8. */
export function asciiUrl(url: string): string {
  return url.trim().replace(/[^!-~]+/g, (run) => encodeURI(run.toWellFormed()));
}
