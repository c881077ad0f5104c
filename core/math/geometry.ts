/** Points, sizes and boxes. Lengths are in points (1/72 inch), and y points up. */

import { hypot } from "./hypot.ts";

export const POINTS_PER_INCH = 72;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle. Mutable, because bounds grow as a drawing does. */
export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function subtract(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function scaled({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

/** The direction of a vector, at length 1. The zero vector gives the zero vector. */
export function unit({ x, y }: Point): Point {
  const length = hypot(x, y);
  return length === 0 ? ORIGIN : { x: x / length, y: y / length };
}

export function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export function thirdOfTheWay(from: Point, to: Point): Point {
  return { x: (2 * from.x + to.x) / 3, y: (2 * from.y + to.y) / 3 };
}

export function squaredDistance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(squaredDistance(a, b));
}

/** It differs from {@link distance} in the last bit, and Graphviz uses each in its own places. */
export function hypotDistance(a: Point, b: Point): number {
  return hypot(a.x - b.x, a.y - b.y);
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Whether two points are within a thousandth of a point of each other. */
export function coincide(a: Point, b: Point): boolean {
  return squaredDistance(a, b) < 0.001 * 0.001;
}

/**
 * Twice the signed area of a triangle: positive if the path from `a` through `b` to `c` turns left,
 * and negative if it turns right. It rounds as Graphviz's `area2` does.
 */
export function turn(a: Point, b: Point, c: Point): number {
  return turnXY(a.x, a.y, b.x, b.y, c.x, c.y);
}

/** {@link turn}, for code that keeps its coordinates in arrays. */
export function turnXY(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
): number {
  return (ay - by) * (cx - bx) - (cy - by) * (ax - bx);
}

export function transposed(size: Size): Size {
  return { width: size.height, height: size.width };
}

export function box(left: number, bottom: number, right: number, top: number): Box {
  return { left, bottom, right, top };
}

export function boxAround(center: Point, size: Size): Box {
  return {
    left: center.x - size.width / 2,
    bottom: center.y - size.height / 2,
    right: center.x + size.width / 2,
    top: center.y + size.height / 2,
  };
}

export function boxCenter({ left, bottom, right, top }: Readonly<Box>): Point {
  return { x: (left + right) / 2, y: (bottom + top) / 2 };
}

export function areaOf({ left, bottom, right, top }: Readonly<Box>): number {
  return (right - left) * (top - bottom);
}

export function shiftedBox({ left, bottom, right, top }: Readonly<Box>, by: Point): Box {
  return { left: left + by.x, bottom: bottom + by.y, right: right + by.x, top: top + by.y };
}

/** A negative amount shrinks the box. */
export function padded({ left, bottom, right, top }: Readonly<Box>, x: number, y = x): Box {
  return { left: left - x, bottom: bottom - y, right: right + x, top: top + y };
}

/** The smallest box that holds every point. */
export function boundsOf(points: Iterable<Point>): Box {
  const bounds = box(Infinity, Infinity, -Infinity, -Infinity);
  for (const point of points) growToPoint(bounds, point);
  return bounds;
}

/** Whether the point is inside the box or on its border. */
export function contains(area: Readonly<Box>, { x, y }: Point): boolean {
  return area.left <= x && x <= area.right && area.bottom <= y && y <= area.top;
}

/** The point of a box, border included, that is nearest to a given point. */
export function nearestIn(area: Readonly<Box>, point: Point): Point {
  return contains(area, point) ? point : {
    x: Math.min(Math.max(point.x, area.left), area.right),
    y: Math.min(Math.max(point.y, area.bottom), area.top),
  };
}

export function encloses(outer: Readonly<Box>, inner: Readonly<Box>): boolean {
  return !(inner.left < outer.left || inner.right > outer.right || inner.bottom < outer.bottom ||
    inner.top > outer.top);
}

/** Whether two boxes overlap or touch. */
export function overlap(a: Readonly<Box>, b: Readonly<Box>): boolean {
  return a.right >= b.left && b.right >= a.left && a.top >= b.bottom && b.top >= a.bottom;
}

export function growToPoint(bounds: Box, { x, y }: Point): void {
  if (x < bounds.left) bounds.left = x;
  if (x > bounds.right) bounds.right = x;
  if (y < bounds.bottom) bounds.bottom = y;
  if (y > bounds.top) bounds.top = y;
}

export function growToBox(bounds: Box, other: Readonly<Box>): void {
  if (other.left < bounds.left) bounds.left = other.left;
  if (other.right > bounds.right) bounds.right = other.right;
  if (other.bottom < bounds.bottom) bounds.bottom = other.bottom;
  if (other.top > bounds.top) bounds.top = other.top;
}
