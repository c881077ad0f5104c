import type { Point } from "../../math/geometry.ts";
import type { Figure } from "../../model/drawn/shape.ts";

export function polygon(points: readonly Point[], filled = true): Figure {
  return { kind: "polygon", points, filled };
}

export function polyline(...points: Point[]): Figure {
  return { kind: "polyline", points, filled: false };
}

export function bezier(points: readonly Point[], filled = true): Figure {
  return { kind: "bezier", points, filled };
}
