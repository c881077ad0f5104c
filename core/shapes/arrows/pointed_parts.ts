/** The parts that come to a point, where the pen's mitre reaches well past the outline. */

import { add, ORIGIN, type Point, scaled, subtract, unit } from "../../math/geometry.ts";
import type { ArrowPart } from "../../model/drawn/shape.ts";
import { polygon } from "../outlines/figures.ts";
import { type ArrowPen, type Draw, halfStroke, type Outline, type PartRule } from "./parts.ts";
import { across, joinAt, overhang } from "./stroke.ts";

/** An outline that comes to a point, with the size of that point's triangle before stroking. */
interface PointedOutline extends Outline {
  readonly apex: Point;
  readonly base: readonly [Point, Point];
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
  const apex = part.inverted ? far : near;
  const foot = part.inverted ? near : far;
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

export const TRIANGLE: PartRule = { length: 1, draw: triangle, reach: triangleReach };
export const CROW: PartRule = { length: 1, draw: crow, reach: crowReach };
export const DIAMOND: PartRule = { length: 1.2, draw: diamond, reach: diamondReach };
