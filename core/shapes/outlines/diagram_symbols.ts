/** The symbols of software diagrams. */

import { add, subtract } from "../../math/geometry.ts";
import { polygon, polyline } from "./figures.ts";
import type { DrawSymbol } from "./frame.ts";

export const DIAGRAM_SYMBOLS: Readonly<Record<string, DrawSymbol>> = {
  note({ topRight, topLeft, bottomLeft, bottomRight, top, right }) {
    const fold = add(top.start, subtract(right.end, topRight));
    return [
      polygon([top.start, topLeft, bottomLeft, bottomRight, right.end]),
      polyline(top.start, fold),
      polyline(right.end, fold),
    ];
  },

  tab({ topRight, topLeft, bottomLeft, bottomRight, top, left, unit }) {
    const rise = { x: (topLeft.x - left.start.x) / 3, y: unit.y / 3 };
    return [
      polygon([topRight, top.end, add(top.end, rise), add(topLeft, rise), bottomLeft, bottomRight]),
      polyline(topLeft, top.end),
    ];
  },

  folder({ topRight, topLeft, bottomLeft, bottomRight, top, unit }) {
    const inset = topRight.x - top.start.x;
    const y = topRight.y + unit.y / 3;
    const flap = [
      { x: topRight.x - inset / 4, y },
      { x: topRight.x - 2 * inset, y },
      { x: topRight.x - 2.25 * inset, y: topLeft.y },
    ];
    return [polygon([topRight, ...flap, topLeft, bottomLeft, bottomRight])];
  },

  box3d({ topRight, bottomLeft, top, left, bottom, right }) {
    const front = add(top.start, subtract(right.end, topRight));
    return [
      polygon([topRight, top.end, left.start, bottomLeft, bottom.end, right.start]),
      polyline(front, left.start),
      polyline(front, bottom.end),
      polyline(front, topRight),
    ];
  },

  component({ topRight, topLeft, bottomLeft, bottomRight, top, left, bottom }) {
    const out = subtract(topLeft, top.end);
    const down = subtract(left.start, topLeft);
    const lowerOut = subtract(bottomLeft, bottom.start);
    // The top of each of the two lugs, where it crosses the left side.
    const upper = left.start;
    const lower = add(left.end, subtract(left.end, bottomLeft));
    const upperEnd = add(upper, down);
    const outside = [
      [upper, add(upper, out), add(upperEnd, out), upperEnd],
      [lower, add(lower, lowerOut), add(left.end, lowerOut), left.end],
    ];
    return [
      polygon([topRight, topLeft, ...outside.flat(), bottomLeft, bottomRight]),
      polyline(upper, subtract(upper, out), subtract(upperEnd, out), upperEnd),
      polyline(lower, subtract(lower, lowerOut), subtract(left.end, lowerOut), left.end),
    ];
  },
};
