/** Nodes as polygons with their margins, and whether two meet. Matches Graphviz's poly.c. */

import {
  add,
  boundsOf,
  type Box,
  contains,
  ORIGIN,
  type Point,
  POINTS_PER_INCH,
  shiftedBox,
  squaredDistance,
  subtract,
} from "../../math/geometry.ts";
import { hypot } from "../../math/hypot.ts";
import { cos, sin } from "../../math/trigonometry.ts";
import { enforceLimit, type Limits } from "../../model/limits.ts";
import type { Ring } from "../../model/shape.ts";
import type { Margin } from "./margins.ts";
import type { Body } from "./scene.ts";

const USUAL_SAMPLES = 20;

/** In inches from the node's centre. */
export interface Outline {
  /** Two boxes or two circles need no closer look at their corners. */
  readonly kind: "box" | "circle" | "other";
  readonly corners: Ring;
  readonly bounds: Box;
}

/** @param margin In inches, if it is additive. */
export function outlineOf(body: Body, margin: Margin, limits: Limits): Outline {
  const { kind, corners } = paddedOutline(body, margin.additive ? margin : ORIGIN, limits);
  const scaled = margin.additive
    ? corners
    : corners.map(({ x, y }) => ({ x: x * margin.x, y: y * margin.y }));
  return { kind, corners: scaled, bounds: boundsOf(scaled) };
}

function paddedOutline(
  { inches, node }: Body,
  pad: Point,
  limits: Limits,
): Omit<Outline, "bounds"> {
  const x = inches.width / 2 + pad.x;
  const y = inches.height / 2 + pad.y;
  if (!node) {
    return { kind: "box", corners: [{ x, y }, { x: -x, y }, { x: -x, y: -y }, { x, y: -y }] };
  }

  const { shape, source } = node;
  const padBox = (ring: Ring, firstSign: number): Ring =>
    ring.map(toInches).map(({ x, y }, i) => ({
      x: x + firstSign * (i % 3 === 0 ? pad.x : -pad.x),
      y: y + firstSign * (i < 2 ? pad.y : -pad.y),
    }));
  if (shape.kind === "record") {
    const { left, bottom, right, top } = shape.root.box;
    const ring = [[left, bottom], [right, bottom], [right, top], [left, top]];
    return { kind: "box", corners: padBox(ring.map(([x, y]) => ({ x, y })), -1) };
  }
  const [ring] = shape.rings;
  if (ring.length < 3) {
    const asked = source.attributes.integer("samplepoints", 0);
    const length = asked < 3 ? USUAL_SAMPLES : asked;
    enforceLimit(limits, "vertices", length, "sample points on a node", source.place);
    const corners = Array.from({ length }, (_, i) => i / length * Math.PI * 2)
      .map((angle) => ({ x: x * cos(angle), y: y * sin(angle) }));
    return { kind: shape.kind === "point" || shape.regular ? "circle" : "other", corners };
  }
  if (shape.name === "box" || (shape.name === "polygon" && isUprightBox(ring))) {
    return { kind: "box", corners: padBox(ring, 1).slice(0, 4) };
  }
  // Graphviz adds these inches to points, so other polygons get next to no margin.
  const corners = ring.map(({ x, y }) => {
    const radius = hypot(x, y) || 1;
    return toInches({ x: x * (1 + pad.x / radius), y: y * (1 + pad.y / radius) });
  });
  return { kind: "other", corners };
}

function toInches({ x, y }: Point): Point {
  return { x: x / POINTS_PER_INCH, y: y / POINTS_PER_INCH };
}

function isUprightBox(ring: Ring): boolean {
  if (ring.length !== 4) return false;
  const [a, b, c, d] = ring;
  return a.y === b.y
    ? c.y === d.y && a.x === d.x && b.x === c.x
    : a.x === b.x && c.x === d.x && a.y === d.y && b.y === c.y;
}

/** Whether two placed outlines meet, given that their bounds do. */
export function outlinesMeet(a: Outline, atA: Point, b: Outline, atB: Point): boolean {
  if (a.kind === "box" && b.kind === "box") return true;
  if (a.kind === "circle" && b.kind === "circle") {
    const diameters = a.bounds.right - a.bounds.left + b.bounds.right - b.bounds.left;
    return squaredDistance(atA, atB) <= diameters * diameters / 4;
  }
  const first = a.corners.map((corner) => add(corner, atA));
  const second = b.corners.map((corner) => add(corner, atB));
  return bordersCross(first, second) ||
    (contains(shiftedBox(b.bounds, atB), first[0]) && encloses(second, first[0])) ||
    (contains(shiftedBox(a.bounds, atA), second[0]) && encloses(first, second[0]));
}

/**
 * Lets a side of each polygon chase the other. O'Rourke, Chien, Olson and Naddor, "A New Linear
 * Algorithm for Intersecting Convex Polygons" (1982).
 */
function bordersCross(first: Ring, second: Ring): boolean {
  const n = first.length;
  const m = second.length;
  for (let i = 0, j = 0; (i < n || j < m) && i < 2 * n && j < 2 * m;) {
    const a = first[(i + n - 1) % n], b = first[i % n];
    const c = second[(j + m - 1) % m], d = second[j % m];
    if (segmentsCross(a, b, c, d)) return true;
    const bend = turn(ORIGIN, subtract(b, a), subtract(d, c));
    const secondAhead = turn(a, b, d) > 0;
    const firstAhead = turn(c, d, b) > 0;
    if (bend < 0 ? !firstAhead : secondAhead || (bend === 0 && !firstAhead)) i++;
    else j++;
  }
  return false;
}

function turn(a: Point, b: Point, c: Point): number {
  return (a.y - b.y) * (c.x - b.x) - (c.y - b.y) * (a.x - b.x);
}

/** Parallel segments never count. */
function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  const skew = a.x * (d.y - c.y) + b.x * (c.y - d.y) + d.x * (b.y - a.y) + c.x * (a.y - b.y);
  const alongFirst = (a.x * (d.y - c.y) + c.x * (a.y - d.y) + d.x * (c.y - a.y)) / skew;
  const alongSecond = -(a.x * (c.y - b.y) + b.x * (a.y - c.y) + c.x * (b.y - a.y)) / skew;
  return alongFirst >= 0 && alongFirst <= 1 && alongSecond >= 0 && alongSecond <= 1;
}

/** Counts the sides that a ray to the right crosses. One that it only touches counts half. */
function encloses(ring: Ring, point: Point): boolean {
  let crossings = 0;
  let from = subtract(ring.at(-1)!, point);
  for (const corner of ring) {
    const to = subtract(corner, point);
    if (from.y === 0 && to.y === 0) {
      if (from.x * to.x < 0) return true;
    } else if (Math.sign(from.y) !== Math.sign(to.y)) {
      const x = (to.x * from.y - from.x * to.y) / (from.y - to.y);
      if (x === 0) return true;
      if (x > 0) crossings += from.y === 0 || to.y === 0 ? 0.5 : 1;
    }
    from = to;
  }
  return Math.trunc(crossings) % 2 === 1;
}
