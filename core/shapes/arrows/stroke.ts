/** How far a pen's stroke reaches past the corner of an arrowhead, which must not enter the node. */

import { midpoint, ORIGIN, type Point, scaled, subtract, unit } from "../../math/geometry.ts";

/** SVG's default: a mitre that is longer than this many pen widths is bevelled. */
const MITRE_LIMIT = 4;

/** The outside of a stroked corner. */
export interface Join {
  /** The mitre's point, or the middle of the bevel. */
  readonly tip: Point;
  /** Where the outer edges of the arriving and the leaving stroke end. */
  readonly arriving: Point;
  readonly leaving: Point;
}

/** The vector at a right angle to the left, `factor` times as long. */
export function across({ x, y }: Point, factor: number): Point {
  return { x: -y * factor, y: x * factor };
}

/** The join of a path that turns right at `corner`. */
export function joinAt(from: Point, corner: Point, to: Point, penWidth: number): Join {
  const inward = unit(subtract(corner, from));
  const outward = unit(subtract(to, corner));
  if (inward === ORIGIN || outward === ORIGIN) {
    return { tip: corner, arriving: corner, leaving: corner };
  }
  const half = penWidth / 2;
  const arriving = { x: corner.x - half * inward.y, y: corner.y + half * inward.x };
  const leaving = { x: corner.x - half * outward.y, y: corner.y + half * outward.x };
  // The two strokes meet at an angle whose half has the squared sine `opening` / 2.
  const opening = 1 + inward.x * outward.x + inward.y * outward.y;
  if (opening * MITRE_LIMIT * MITRE_LIMIT < 2) {
    return { tip: midpoint(arriving, leaving), arriving, leaving };
  }
  const reach = half * (inward.y * outward.x - inward.x * outward.y) / opening;
  const tip = { x: arriving.x + reach * inward.x, y: arriving.y + reach * inward.y };
  return { tip, arriving, leaving };
}

/** The part of the way from `corner` to `edge` that runs along the unit vector `axis`. */
export function overhang(corner: Point, edge: Point, axis: Point): Point {
  const offset = subtract(edge, corner);
  return scaled(axis, offset.x * axis.x + offset.y * axis.y);
}
