import { type Box, hypotDistance, type Point } from "../../core/math/geometry.ts";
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

/** The circles that a radial gradient runs between: a small one at `focus`, and one around it all. */
export function gradientCircles(
  bounds: Readonly<Box>,
  degrees: number,
): { focus: Point; inner: number; center: Point; outer: number } {
  const center = centerOf(bounds);
  const outer = hypotDistance(center, { x: bounds.left, y: bounds.bottom });
  const inner = outer / 4;
  const angle = degrees * Math.PI / 180;
  const focus = degrees === 0
    ? center
    : { x: center.x + inner * cos(angle), y: center.y + inner * sin(angle) };
  return { focus, inner, center, outer };
}
