/** The polygons that edges keep out of. Matches Graphviz's `makeObstacle`. */

import {
  add,
  boundsOf,
  type Box,
  padded,
  type Point,
  POINTS_PER_INCH,
  turn,
} from "../../../core/math/geometry.ts";
import { hypot } from "../../../core/math/hypot.ts";
import { cos, sin } from "../../../core/math/trigonometry.ts";
import type { DrawnNode } from "../../../core/model/drawn/drawing.ts";
import type { PointShape, PolygonShape } from "../../../core/model/drawn/shape.ts";
import type { Margin } from "../overlap/margins.ts";

/** Corners, clockwise. */
export type Obstacle = readonly Point[];

const ELLIPSE_SIDES = 8;

export function nodeObstacle({ shape, center }: DrawnNode, margin: Margin): Obstacle {
  const place = (corner: Point): Point => add(corner, center);
  if (shape.kind === "record") return boxObstacle(shape.root.box, margin).map(place);
  const isEllipse = shape.outline.length < 3;
  const corners = isEllipse ? octagonAround(shape, margin) : grownPolygon(shape.outline, margin);
  return corners.reverse().map(place);
}

/** A node's bounding box, for orthogonal edges. As in Graphviz, only a record gets a margin. */
export function orthogonalObstacle(node: DrawnNode, margin: Margin): Obstacle {
  const { shape, center } = node;
  if (shape.kind === "record") return nodeObstacle(node, margin);
  const { x, y } = halfOutline(shape);
  const bounds = shape.kind === "polygon" && shape.fixedShape
    ? boundsOf(shape.rings[shape.rings.length - 1])
    : { left: -x, bottom: -y, right: x, top: y };
  const [lowerLeft, ...rest] = clockwiseCorners(bounds);
  return [...rest, lowerLeft].map((corner) => add(corner, center));
}

export function boxObstacle(
  area: Box,
  { additive, x, y }: Margin,
): Obstacle {
  if (additive) return clockwiseCorners(padded(area, x, y));

  const { left, bottom, right, top } = area;
  const dx = (x - 1) * ((right + left) / 2);
  const dy = (y - 1) * ((top + bottom) / 2);
  return clockwiseCorners({
    left: x * left - dx,
    bottom: y * bottom - dy,
    right: x * right - dx,
    top: y * top - dy,
  });
}

export function clockwiseCorners({ left, bottom, right, top }: Readonly<Box>): Point[] {
  return [
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
  ];
}

function grownPolygon(corners: readonly Point[], margin: Margin): Point[] {
  return corners.map(({ x, y }, index) => {
    if (!margin.additive) return { x: x * margin.x, y: y * margin.y };
    if (corners.length === 4) {
      // Graphviz treats every quadrilateral as a box whose first corner is the upper right.
      const isRight = index === 0 || index === 3;
      return { x: x + (isRight ? margin.x : -margin.x), y: y + (index < 2 ? margin.y : -margin.y) };
    }
    const reach = hypot(x, y) || Infinity;
    return { x: x * (1 + margin.x / reach), y: y * (1 + margin.y / reach) };
  });
}

function halfOutline({ outlineInches: { width, height } }: PolygonShape | PointShape): Point {
  return { x: width * POINTS_PER_INCH / 2, y: height * POINTS_PER_INCH / 2 };
}

/**
 * The octagon formed by eight tangents of an ellipse. As in Graphviz, an additive margin counts
 * half, and a multiplying one is ignored.
 */
function octagonAround(shape: PolygonShape | PointShape, margin: Margin): Point[] {
  const half = halfOutline(shape);
  const a = half.x + (margin.additive ? margin.x / 2 : 0);
  const b = half.y + (margin.additive ? margin.y / 2 : 0);
  const tangents = Array.from({ length: ELLIPSE_SIDES + 1 }, (_, index) => {
    const angle = 2 * Math.PI * (index - 0.5) / ELLIPSE_SIDES;
    const x = a * cos(angle);
    const y = b * sin(angle);
    return { x, y, slope: (y >= 0 ? -1 : 1) * (b * x) / (a * Math.sqrt(a * a - x * x)) };
  });
  return tangents.slice(1).map((to, index) => {
    const from = tangents[index];
    const x = (from.slope * from.x - from.y - to.slope * to.x + to.y) / (from.slope - to.slope);
    return Number.isFinite(x) ? { x, y: from.y + from.slope * (x - from.x) } : from;
  });
}

/**
 * 1 if the way from `a` through `b` to `c` turns left, -1 if right, and 0 if the points are nearly
 * collinear.
 */
export function winding(a: Point, b: Point, c: Point): number {
  const area = turn(a, b, c);
  return area > 1e-4 ? 1 : area < -1e-4 ? -1 : 0;
}

/** Assumes that the obstacle is convex. */
export function isInObstacle(obstacle: Obstacle, point: Point): boolean {
  return obstacle.every((corner, index) => winding(obstacle.at(index - 1)!, corner, point) !== 1);
}
