/**
 * Removes overlaps, or spare room, by scaling the whole layout. Marriott, Stuckey, Tam and He,
 * "Removing Node Overlapping in Graph Layout Using Constrained Optimization", Constraints 8(2), 2003.
 */

import { boxAround, type Point } from "../../math/geometry.ts";
import type { Meter } from "../../model/meter.ts";
import { readNodeMarginInInches } from "./margins.ts";
import { centersOf, type Scene } from "./scene.ts";
import { someOverlap } from "./sweep.ts";
import { stretch } from "./transform.ts";

/** Nodes that need more than this are as good as at one place. */
const GREATEST_FACTOR = 1e9;

/** Returns whether it changed the scale. `compress` does so only if nothing overlaps. */
export function rescale(
  scene: Scene,
  method: "scale" | "scalexy" | "compress",
  meter: Meter,
): boolean {
  const { additive, x, y } = readNodeMarginInInches(scene.attributes);
  const sizes = scene.bodies.map(({ inches: { width, height } }) =>
    additive
      ? { width: width + 2 * x, height: height + 2 * y }
      : { width: width * x, height: height * y }
  );
  const centers = centersOf(scene);
  /** Either factor makes two nodes touch. It is infinite along an axis on which they are level. */
  const touching = (a: number, b: number): Point => ({
    x: quotient((sizes[a].width + sizes[b].width) / 2, centers[a].x - centers[b].x),
    y: quotient((sizes[a].height + sizes[b].height) / 2, centers[a].y - centers[b].y),
  });
  const needs: Point[] = [];
  someOverlap(centers.map((center, i) => boxAround(center, sizes[i])), meter, (a, b) => {
    const { x, y } = touching(a, b);
    // No scale parts two nodes at one place, and they must not keep it from parting the others.
    if (Math.min(x, y) < GREATEST_FACTOR) needs.push({ x: Math.max(x, 1), y: Math.max(y, 1) });
    return method === "compress" && needs.length > 0;
  });
  if ((method === "compress") === (needs.length > 0)) return false;

  const factors = method === "compress"
    ? tightestFactors(centers.length, touching, meter)
    : method === "scale"
    ? evenFactors(needs)
    : leastAreaFactors(needs);
  if (factors.x === 0) return false;
  stretch(scene, factors.x, factors.y);
  return true;
}

function quotient(room: number, offset: number): number {
  return offset === 0 ? Infinity : room / Math.abs(offset);
}

function evenFactors(needs: readonly Point[]): Point {
  const factor = needs.reduce((most, { x, y }) => Math.max(most, Math.min(x, y)), 0);
  return { x: factor, y: factor };
}

/** Tries each need's x, with the y that the needs with a greater x then ask for. */
function leastAreaFactors(needs: Point[]): Point {
  needs.sort((a, b) => b.x - a.x || b.y - a.y);
  let best = { x: Infinity, y: Infinity };
  let y = 1;
  for (const need of [...needs, { x: 1, y: Infinity }]) {
    if (need.x * y <= best.x * best.y) best = { x: need.x, y };
    y = Math.max(y, need.y);
  }
  return best;
}

function tightestFactors(
  count: number,
  touching: (a: number, b: number) => Point,
  meter: Meter,
): Point {
  let factor = 0;
  for (let a = 0; a < count; a++) {
    meter.spend(count - a);
    for (let b = a + 1; b < count; b++) {
      const { x, y } = touching(a, b);
      factor = Math.max(factor, Math.min(x, y));
    }
  }
  return factor < GREATEST_FACTOR ? { x: factor, y: factor } : { x: 0, y: 0 };
}
