/** The `striped` and `wedged` styles, which fill a figure with every colour of a list. */

import { midpoint, type Point } from "../core/math/geometry.ts";
import type { Pen } from "./pen.ts";
import { wedge } from "./wedge.ts";

const DIVIDER_WIDTH = 0.5;

/** Fills a box with upright stripes. Its corners run anticlockwise from the lower left. */
export function paintStripes(pen: Pen, corners: readonly Point[], colors: string): void {
  const [start, end, upperEnd, upperStart] = corners;
  let from = start.x;
  // A turned box has a slanted first side, which the first stripe keeps.
  let upperFrom = upperStart.x;
  forEachShare(pen, colors, (share, isLast) => {
    const to = isLast ? end.x : from + (end.x - start.x) * share;
    pen.polygon([
      { x: from, y: start.y },
      { x: to, y: end.y },
      { x: to, y: upperEnd.y },
      { x: upperFrom, y: upperStart.y },
    ], "solid");
    from = upperFrom = to;
  });
}

/** Fills the ellipse that fits the box with these two corners, as a pie chart. */
export function paintWedges(pen: Pen, lowerLeft: Point, upperRight: Point, colors: string): void {
  const center = midpoint(lowerLeft, upperRight);
  const radii = { width: upperRight.x - center.x, height: upperRight.y - center.y };
  let from = 0;
  forEachShare(pen, colors, (share, isLast) => {
    const to = isLast ? 2 * Math.PI : from + 2 * Math.PI * share;
    pen.curve(wedge(center, radii, from, to), "solid");
    from = to;
  });
}

function forEachShare(
  pen: Pen,
  colors: string,
  paint: (share: number, isLast: boolean) => void,
): void {
  const shares = pen.shares(colors) ?? [];
  const width = pen.width;
  pen.width = Math.min(width, DIVIDER_WIDTH);
  for (const [index, { name, share }] of shares.entries()) {
    if (!name) break;
    if (share <= 0) continue;
    pen.setFillColor(name);
    paint(share, index === shares.length - 1);
  }
  pen.width = width;
}
