/** The parts without a point, which the pen widens evenly. */

import { type Cubic, split } from "../../math/bezier.ts";
import { add, ORIGIN, type Point, scaled, subtract, unit } from "../../math/geometry.ts";
import { hypot } from "../../math/hypot.ts";
import type { ArrowPart } from "../../model/drawn/shape.ts";
import { bezier, polygon, polyline } from "../outlines/figures.ts";
import { type ArrowPen, type Draw, halfStroke, type PartRule } from "./parts.ts";
import { across } from "./stroke.ts";

/** The rectangle from `near` to `far` that reaches `wing` to either side, or to one. */
function bar(near: Point, far: Point, wing: Point, part: ArrowPart): Point[] {
  const right = part.left ? ORIGIN : wing;
  const left = part.right && !part.left ? ORIGIN : wing;
  return [add(near, right), subtract(near, left), subtract(far, left), add(far, right)];
}

const tee: Draw = (tip, shaft, part, pen) => {
  const excess = pen.width / 2 - 0.2 * hypot(shaft.x, shaft.y);
  const setBack = scaled(unit(shaft), Math.max(excess, 0));
  const at = (share: number): Point => add(add(tip, scaled(shaft, share)), setBack);
  const corners = bar(at(0.2), at(0.6), across(shaft, 1), part);
  return { figures: [polygon(corners), polyline(at(0), at(1))], end: at(1) };
};

const box: Draw = (tip, shaft, part, pen) => {
  const setBack = halfStroke(shaft, pen);
  const at = (share: number): Point => add(add(tip, scaled(shaft, share)), setBack);
  const corners = bar(at(0), at(0.8), across(shaft, 0.4), part);
  return { figures: [polygon(corners, !part.open), polyline(at(0.8), at(1))], end: at(1) };
};

const dot: Draw = (tip, shaft, part, pen) => {
  const radius = hypot(shaft.x, shaft.y) / 2;
  const stroke = halfStroke(shaft, pen);
  const near = add(tip, stroke);
  const { x, y } = add(near, scaled(shaft, 0.5));
  const points = [{ x: x - radius, y: y - radius }, { x: x + radius, y: y + radius }];
  return {
    figures: [{ kind: "ellipse", points, filled: !part.open }],
    end: add(add(near, shaft), stroke),
  };
};

/** A half circle across the shaft, as one Bézier curve. */
const curve: Draw = (tip, shaft, part, pen) => {
  const near = part.inverted ? tip : add(tip, halfStroke(shaft, pen));
  const end = add(near, shaft);
  const radius = pen.width > 4 ? 0.5 * pen.width / 4 : 0.5;
  const wing = across(shaft, radius);
  const along = scaled(shaft, radius);
  const bulge = part.inverted ? 4 : -4;
  const horn = (side: number): Point => add(add(near, scaled(wing, side)), along);
  // Graphviz draws the handles in towards the shaft in x, but not in y.
  const handle = (side: number): Point => ({
    x: horn(0.95 * side).x + along.x * bulge / 3,
    y: horn(side).y + along.y * bulge / 3,
  });
  const whole: Cubic = [horn(1), handle(1), handle(-1), horn(-1)];
  const arc = part.left || part.right ? split(whole, 0.5)[part.left ? 1 : 0] : whole;
  return { figures: [polyline(tip, end), bezier(arc, false)], end };
};

const gap: Draw = (tip, shaft) => {
  const end = add(tip, shaft);
  return { figures: [polyline(tip, end)], end };
};

function teeReach(length: number, _part: ArrowPart, pen: ArrowPen): number {
  const behind = pen.width / 2 - (1 - 0.6) * length;
  return behind > 0 ? length + behind + (pen.width / 2 - 0.2 * length) : length;
}

function halfStrokeReach(length: number, _part: ArrowPart, pen: ArrowPen): number {
  return length + pen.width / 2;
}

export const TEE: PartRule = { length: 0.5, draw: tee, reach: teeReach };
export const BOX: PartRule = { length: 1, draw: box, reach: halfStrokeReach };
export const DOT: PartRule = {
  length: 0.8,
  draw: dot,
  reach: (length, _, pen) => length + pen.width,
};
export const CURVE: PartRule = { length: 1, draw: curve, reach: halfStrokeReach };
export const GAP: PartRule = { length: 0.5, draw: gap, reach: (length) => length };
