/** Nodes as polygons with their margins. Matches Graphviz's `makePoly`. */

import {
  boundsOf,
  type Box,
  ORIGIN,
  type Point,
  POINTS_PER_INCH,
} from "../../../../core/math/geometry.ts";
import { hypot } from "../../../../core/math/hypot.ts";
import { cos, sin } from "../../../../core/math/trigonometry.ts";
import type { Ring } from "../../../../core/model/drawn/shape.ts";
import { enforceLimit, type Limits } from "../../../../core/model/limits.ts";
import type { Margin } from "../margins.ts";
import type { Body } from "../problem.ts";

const USUAL_SAMPLES = 20;

/** In inches from the node's centre. */
export interface NodePolygon {
  /** Two boxes or two circles can be tested without their corners. */
  readonly kind: "box" | "circle" | "other";
  readonly corners: Ring;
  readonly bounds: Box;
}

/** @param margin In inches, if it is additive. */
export function nodePolygonOf(body: Body, margin: Margin, limits: Limits): NodePolygon {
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
): Omit<NodePolygon, "bounds"> {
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
  // Graphviz adds a margin in inches to coordinates in points, so these polygons get almost none.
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
