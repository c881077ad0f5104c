import type { Box, Point } from "../../core/math/geometry.ts";
import { cos, sin } from "../../core/math/trigonometry.ts";

export function centerOf({ left, bottom, right, top }: Readonly<Box>): Point {
  return { x: left + (right - left) / 2, y: bottom + (top - bottom) / 2 };
}

/** The ends of a linear gradient across a figure's bounds, at an angle in degrees. */
export function gradientLine(bounds: Readonly<Box>, degrees: number): [Point, Point] {
  const angle = degrees * Math.PI / 180;
  const { x, y } = centerOf(bounds);
  const dx = (bounds.right - x) * cos(angle);
  const dy = (bounds.top - y) * sin(angle);
  return [{ x: x - dx, y: y - dy }, { x: x + dx, y: y + dy }];
}
