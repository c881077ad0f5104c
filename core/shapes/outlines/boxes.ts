import type { Box, Point } from "../../math/geometry.ts";
import type { Figure } from "../../model/drawn/shape.ts";
import { polyline } from "./figures.ts";

/** Anticlockwise from the lower left, so that side n runs from corner n, as its `Side` bit is 2ⁿ. */
export function cornersOf({ left, bottom, right, top }: Readonly<Box>): Point[] {
  return [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ];
}

/** One line for each unbroken run of the sides whose `Side` bits are set, which are not all four. */
export function borderLines(area: Readonly<Box>, sides: number): Figure[] {
  const corners = cornersOf(area);
  const has = (side: number): boolean => (sides >> side % 4 & 1) === 1;
  const lines: Figure[] = [];
  // The left side comes first.
  for (const first of [3, 0, 1, 2]) {
    if (!has(first) || has(first + 3)) continue;
    const points = [corners[first]];
    for (let side = first; has(side); side++) points.push(corners[(side + 1) % 4]);
    lines.push(polyline(...points));
  }
  return lines;
}
