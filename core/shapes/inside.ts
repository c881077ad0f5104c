/** Whether a point is inside a node: what edges are clipped by. */

import {
  boundsOf,
  type Box,
  box,
  contains,
  ORIGIN,
  type Point,
  type Size,
  transposed,
} from "../math/geometry.ts";
import { hypot } from "../math/hypot.ts";
import type { DrawnNode } from "../model/drawn/drawing.ts";
import { isSideways, type RankDirection, toPictureFrame } from "../model/drawn/rank_direction.ts";
import type { PolygonShape, Ring, Shape } from "../model/drawn/shape.ts";
import { toPoints } from "./node/dimensions.ts";

type Region = (point: Point) => boolean;

/**
 * The test for a point in the rank frame, from the node's centre. With `portBox`, the edge ends at
 * that field or cell. Use a new test for each end of an edge: it remembers the side it last met.
 */
export function insideTest(
  node: DrawnNode,
  direction: RankDirection,
  portBox?: Readonly<Box>,
): Region {
  const isInside = regionOf(node.shape, portBox, isSideways(direction));
  return direction === "TB" ? isInside : (point) => isInside(toPictureFrame(point, direction));
}

function regionOf(shape: Shape, portBox: Readonly<Box> | undefined, sideways: boolean): Region {
  if (shape.kind === "point") {
    const radius = shape.outline[1].x;
    return ({ x, y }) => hypot(x, y) <= radius;
  }
  if (shape.kind === "record") {
    const { left, bottom, right, top } = portBox ?? shape.root.box;
    const stroke = shape.penWidth / 2;
    const area = box(left - stroke, bottom - stroke, right + stroke, top + stroke);
    return (point) => contains(area, point);
  }
  if (portBox) return (point) => contains(portBox, point);
  return shape.name === "star" ? starRegion(shape.outline) : convexRegion(shape, sideways);
}

function convexRegion(shape: PolygonShape, sideways: boolean): Region {
  const { width, height } = shape.fixedShape ? outermostSize(shape) : toPoints(shape.outlineInches);
  const reachX = width / 2;
  const reachY = height / 2;
  const isWithin: Region = shape.outline.length === 2
    ? ({ x, y }) => hypot(x / reachX, y / reachY) < 1
    : polygonRegion(shape.outline);
  // Graphviz scales points to the node's size, so a node without width is infinitely wide. It turns
  // the size of a fixed shape once too often.
  const size = shape.fixedShape ? { width, height } : shape.inches;
  const measure = shape.fixedShape && sideways ? transposed(size) : size;
  const scaleX = size.width / (measure.width || 1);
  const scaleY = size.height / (measure.height || 1);
  return (given) => {
    const point = scaleX === 1 && scaleY === 1
      ? given
      : { x: given.x * scaleX, y: given.y * scaleY };
    return Math.abs(point.x) <= reachX && Math.abs(point.y) <= reachY && isWithin(point);
  };
}

function outermostSize({ rings }: PolygonShape): Size {
  const { left, bottom, right, top } = boundsOf(rings[rings.length - 1]);
  return { width: right - left, height: top - bottom };
}

/**
 * Tries the side that decided the last point first, as bisection keeps meeting the same one. That
 * shortcut can change the answer where a ring is not convex or repeats a corner.
 */
function polygonRegion(ring: Ring): Region {
  const count = ring.length;
  let side = 0;
  return (point) => {
    const start = ring[side];
    const end = ring[(side + 1) % count];
    if (!onSameSide(point, ORIGIN, start, end)) return false;
    const beforeEnd = onSameSide(point, start, end, ORIGIN);
    if (beforeEnd && onSameSide(point, end, ORIGIN, start)) return true;
    for (let tried = 1; tried < count; tried++) {
      side = (side + (beforeEnd ? 1 : count - 1)) % count;
      if (!onSameSide(point, ORIGIN, ring[side], ring[(side + 1) % count])) return false;
    }
    return true;
  };
}

/** A point of a pentagram is beyond at most one of its five lines. */
function starRegion(ring: Ring): Region {
  return (point) => {
    let beyond = 0;
    for (let i = 0; i < ring.length; i += 2) {
      if (!onSameSide(point, ORIGIN, ring[i], ring[(i + 4) % ring.length])) beyond++;
    }
    return beyond < 2;
  };
}

/** Whether `a` and `b` are on the same side of the line through `from` and `to`. */
function onSameSide(a: Point, b: Point, from: Point, to: Point): boolean {
  const normalX = from.y - to.y;
  const normalY = to.x - from.x;
  const offset = normalX * from.x + normalY * from.y;
  return (normalX * a.x + normalY * a.y >= offset) === (normalX * b.x + normalY * b.y >= offset);
}
