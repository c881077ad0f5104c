/** The strokes that draw one ring of a node. Matches Graphviz's round_corners. */

import type { Point, Size } from "../../math/geometry.ts";
import type { Figure } from "../../model/drawn/shape.ts";
import { roundedOutline, withDiagonals } from "./corners.ts";
import { DIAGRAM_SYMBOLS } from "./diagram_symbols.ts";
import { bezier, polygon, polyline } from "./figures.ts";
import { frameOf } from "./frame.ts";
import { GENETIC_SYMBOLS } from "./genetic_symbols.ts";

export { roundedOutline };

export interface CornerStyle {
  readonly rounded: boolean;
  readonly diagonals: boolean;
}

/** The strokes for a ring of corners. Diagonals win over a symbol, and a symbol over rounding. */
export function outlineOf(shapeName: string, ring: readonly Point[], style: CornerStyle): Figure[] {
  const divisor = insetDivisor(shapeName);
  if (style.diagonals) return withDiagonals(ring, divisor);
  if (shapeName === "cylinder") return cylinder(ring);
  const symbols = Object.hasOwn(DIAGRAM_SYMBOLS, shapeName) ? DIAGRAM_SYMBOLS : GENETIC_SYMBOLS;
  if (Object.hasOwn(symbols, shapeName)) return symbols[shapeName](frameOf(ring, divisor));
  return [style.rounded ? roundedOutline(ring) : polygon(ring)];
}

/** The details of three symbols are smaller than a rounded corner, and so are their diagonals. */
function insetDivisor(shapeName: string): number {
  if (shapeName === "note") return 2;
  return shapeName === "box3d" || shapeName === "component" ? 3 : 1;
}

/** The silhouette, and the near rim of the lid: the far rim's mirror image. */
function cylinder(ring: readonly Point[]): Figure[] {
  const mirrored = ring.slice(1, 6).map(({ x, y }) => ({ x, y: 2 * ring[0].y - y }));
  return [bezier(ring), bezier([ring[0], ...mirrored, ring[6]], false)];
}

/** What diagonals are to an ellipse of this size: a chord near its top, and one near its bottom. */
export function chords(center: Point, size: Size): Figure[] {
  const across = size.width / 2 * 0.6614;
  const up = 0.75 * size.height / 2;
  const x = center.x + across;
  const top = center.y + up;
  return [top, top - 2 * up].map((y) => polyline({ x, y }, { x: x - 2 * across, y }));
}
