/** Where a segment or a curve meets the border of a box. */

import { type Cubic, split } from "../../../core/math/bezier.ts";
import type { Box, Point } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";

/** One side of a box: the line on which `axis` has the value `at`, between `low` and `high`. */
interface Border {
  readonly axis: "x" | "y";
  readonly across: "x" | "y";
  readonly at: number;
  readonly low: number;
  readonly high: number;
  /** 1 if the outside has the greater values. */
  readonly outward: 1 | -1;
}

function bordersOf({ left, bottom, right, top }: Box): Border[] {
  const upright = { axis: "x", across: "y", low: bottom, high: top } as const;
  const level = { axis: "y", across: "x", low: left, high: right } as const;
  return [
    { ...upright, at: left, outward: -1 },
    { ...upright, at: right, outward: 1 },
    { ...level, at: bottom, outward: -1 },
    { ...level, at: top, outward: 1 },
  ];
}

/** Where the way from a point inside to one outside leaves the box, in whole points from the first. */
export function exitPoint(inside: Point, outside: Point, box: Box): Point {
  for (const { axis, across, at, low, high, outward } of bordersOf(box)) {
    if ((outside[axis] - at) * outward <= 0) continue;
    const run = (at - inside[axis]) * (inside[across] - outside[across]) /
      (inside[axis] - outside[axis]);
    const along = inside[across] + round(run);
    if (along < low || along > high) continue;
    return axis === "x" ? { x: at, y: along } : { x: along, y: at };
  }
  return inside;
}

/** The part of a curve before it first meets the border, if it does. */
export function cutAtBorder(curve: Cubic, box: Box): Cubic | undefined {
  let cut: Cubic | undefined;
  let earliest = 1;
  for (const border of bordersOf(box)) {
    const t = firstCrossing(cut ?? curve, 0, earliest, border);
    if (t === undefined || (cut && t >= earliest)) continue;
    [cut] = split(curve, t);
    earliest = t;
  }
  return cut;
}

/** Bisects until the parameter runs out of digits, so its depth does not depend on the graph. */
function firstCrossing(curve: Cubic, from: number, to: number, border: Border): number | undefined {
  const middle = (from + to) / 2;
  const { axis, across, at, low, high } = border;
  const signs = curve.map((point) => Math.sign(point[axis] - at));
  const crossings =
    signs.filter((sign, i) => i === 0 ? sign === 0 : sign !== signs[i - 1] && signs[i - 1] !== 0)
      .length;
  if (crossings === 0) return undefined;
  const end = curve[3];
  if ((crossings === 1 && Math.abs(end[axis] - at) <= 0.005) || middle === from || middle === to) {
    return low <= end[across] && end[across] <= high ? to : undefined;
  }
  const [first, second] = split(curve, 0.5);
  return firstCrossing(first, from, middle, border) ?? firstCrossing(second, middle, to, border);
}
