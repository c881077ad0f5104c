/**
 * The outline of each shape of arrowhead. A part starts at `tip`, next to the node or the part
 * before, and runs along `shaft` towards the edge. It backs off so that its stroke just touches.
 */

import { type Cubic, split } from "../../math/bezier.ts";
import { add, ORIGIN, type Point, subtract } from "../../math/geometry.ts";
import { hypot } from "../../math/hypot.ts";
import type { ArrowPart, ArrowShape, Figure } from "../../model/shape.ts";
import { bezier, polygon, polyline } from "../outlines/figures.ts";
import { across, joinAt, overhang, scaled, unit } from "./stroke.ts";

/** The edge's `arrowsize` and `penwidth`. */
export interface ArrowPen {
  readonly scale: number;
  readonly width: number;
}

interface Outline {
  readonly figures: readonly Figure[];
  /** Where the stroke ends, and the next part starts. */
  readonly end: Point;
}

/** An outline that comes to a point, with the size of that point's triangle before stroking. */
interface PointedOutline extends Outline {
  readonly apex: Point;
  readonly base: readonly [Point, Point];
}

type Draw<T = Outline> = (tip: Point, shaft: Point, part: ArrowPart, pen: ArrowPen) => T;

interface PartRule {
  /** In standard arrow lengths. */
  readonly length: number;
  readonly draw: Draw;
  /** How much of the edge the part replaces, given its length before stroking. */
  readonly reach: (length: number, part: ArrowPart, pen: ArrowPen) => number;
}

/** Half the pen's width, along the shaft. */
function halfStroke(shaft: Point, pen: ArrowPen): Point {
  return scaled(unit(shaft), pen.width / 2);
}

function reversed(vector: Point): Point {
  return scaled(vector, -1);
}

const triangle: Draw<PointedOutline> = (tip, shaft, part, pen) => {
  const wing = across(shaft, pen.width > 4 ? 0.35 * (pen.width / 4) : 0.35);
  const left = part.right ? ORIGIN : reversed(wing);
  const right = part.left ? ORIGIN : wing;
  const point = part.inverted ? shaft : reversed(shaft);
  const join = part.inverted
    ? joinAt(right, point, left, pen.width)
    : joinAt(left, point, right, pen.width);
  const mitre = part.left || part.right
    ? overhang(point, part.left ? join.arriving : join.leaving, unit(point))
    : subtract(join.tip, point);
  const stroke = halfStroke(shaft, pen);
  const setBack = part.inverted ? stroke : reversed(mitre);
  const near = add(tip, setBack);
  const far = add(add(tip, shaft), setBack);
  const [apex, foot] = part.inverted ? [far, near] : [near, far];
  const base = [subtract(foot, wing), add(foot, wing)] as const;
  const corners = part.left
    ? [foot, base[0], apex]
    : part.right
    ? [apex, base[1], foot]
    : [base[0], apex, base[1]];
  return {
    figures: [polygon(corners, !part.open)],
    end: add(far, part.inverted ? mitre : stroke),
    apex,
    base,
  };
};

/** Three toes that point at the node or, as a vee, a barbed point with a notch. */
const crow: Draw<PointedOutline> = (tip, shaft, part, pen) => {
  const vee = part.inverted;
  const thick = vee && pen.scale > 0;
  const wing = across(
    shaft,
    thick && pen.width > 4 * pen.scale ? 0.45 * (pen.width / (4 * pen.scale)) : 0.45,
  );
  const stem = across(shaft, thick && pen.width > 1 ? 0.05 * (pen.width - 1) / pen.scale : 0);
  const back = add(tip, shaft);
  const middle = add(tip, scaled(shaft, 0.5));
  const mitre = crowMitre(shaft, wing, part, pen);

  const toe = subtract(wing, shaft);
  const setBack = reversed(
    vee
      ? mitre
      : overhang(toe, joinAt(subtract(middle, back), toe, ORIGIN, pen.width).arriving, unit(shaft)),
  );
  const near = add(tip, setBack);
  const far = add(back, setBack);
  const [apex, foot] = vee ? [near, far] : [far, near];
  const heel = vee ? foot : add(foot, setBack);
  const base = [subtract(foot, wing), add(foot, wing)] as const;
  const leftHalf = [apex, base[0], subtract(middle, stem), subtract(heel, stem), heel];
  const rightHalf = [add(heel, stem), add(middle, stem), base[1]];
  const corners = part.left
    ? leftHalf
    : part.right
    ? [heel, ...rightHalf, apex]
    : [...leftHalf, ...rightHalf];
  return {
    figures: [polygon(corners)],
    end: add(far, vee ? halfStroke(shaft, pen) : mitre),
    apex,
    base,
  };
};

function crowMitre(shaft: Point, wing: Point, part: ArrowPart, pen: ArrowPen): Point {
  const left = part.right ? ORIGIN : wing;
  const right = part.left ? ORIGIN : reversed(wing);
  const point = part.inverted ? reversed(shaft) : shaft;
  const join = part.inverted
    ? joinAt(right, point, left, pen.width)
    : joinAt(left, point, right, pen.width);
  if (!part.left && !part.right) return subtract(join.tip, point);
  const leaves = part.inverted ? part.left : part.right;
  return overhang(point, leaves ? join.leaving : join.arriving, unit(point));
}

const diamond: Draw<PointedOutline> = (tip, shaft, part, pen) => {
  const wing = { x: -shaft.y / 3, y: shaft.x / 3 };
  const waist = scaled(shaft, -0.5);
  const point = reversed(shaft);
  const left = part.right ? ORIGIN : subtract(waist, wing);
  const right = part.left ? ORIGIN : add(waist, wing);
  const mitre = subtract(joinAt(left, point, right, pen.width).tip, point);
  const apex = subtract(tip, mitre);
  const middle = subtract(subtract(tip, waist), mitre);
  const far = subtract(add(tip, shaft), mitre);
  const base = [subtract(middle, wing), add(middle, wing)] as const;
  const corners = part.left
    ? [apex, base[0], far]
    : part.right
    ? [far, base[1], apex]
    : [far, base[1], apex, base[0]];
  return { figures: [polygon(corners, !part.open)], end: subtract(far, mitre), apex, base };
};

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

/** How far from its stroked point an outline that lies along x is as wide as the pen. */
function taper({ apex, base }: PointedOutline, strokedLength: number, pen: ArrowPen): number {
  const strokedWidth = (base[1].y - base[0].y) * strokedLength / Math.abs(base[0].x - apex.x);
  return strokedLength * pen.width / strokedWidth;
}

// The edge runs a little way into each of these three, so that no gap shows between them.

function triangleReach(length: number, part: ArrowPart, pen: ArrowPen): number {
  const outline = triangle(ORIGIN, { x: length, y: 0 }, part, pen);
  return outline.end.x - (part.inverted ? taper(outline, outline.end.x, pen) : pen.width / 2);
}

function crowReach(length: number, part: ArrowPart, pen: ArrowPen): number {
  const outline = crow(ORIGIN, { x: length, y: 0 }, part, pen);
  if (part.inverted) return outline.end.x - pen.width / 2;
  // The toes are set back from the origin, and the heel as far again.
  return outline.end.x - taper(outline, outline.end.x + outline.base[0].x, pen);
}

function diamondReach(length: number, part: ArrowPart, pen: ArrowPen): number {
  const outline = diamond(ORIGIN, { x: length, y: 0 }, part, pen);
  return outline.end.x - taper(outline, outline.end.x / 2, pen);
}

function teeReach(length: number, _part: ArrowPart, pen: ArrowPen): number {
  const behind = pen.width / 2 - (1 - 0.6) * length;
  return behind > 0 ? length + behind + (pen.width / 2 - 0.2 * length) : length;
}

export const PART_RULES: Readonly<Record<ArrowShape, PartRule>> = {
  normal: { length: 1, draw: triangle, reach: triangleReach },
  crow: { length: 1, draw: crow, reach: crowReach },
  diamond: { length: 1.2, draw: diamond, reach: diamondReach },
  tee: { length: 0.5, draw: tee, reach: teeReach },
  box: { length: 1, draw: box, reach: (length, _, pen) => length + pen.width / 2 },
  dot: { length: 0.8, draw: dot, reach: (length, _, pen) => length + pen.width },
  curve: { length: 1, draw: curve, reach: (length, _, pen) => length + pen.width / 2 },
  gap: { length: 0.5, draw: gap, reach: (length) => length },
};
