/**
 * Removes overlaps, or spare room, by scaling the whole layout. Marriott, Stuckey, Tam and He,
 * "Removing Node Overlapping in Graph Layout Using Constrained Optimization", Constraints 8(2),
 * 2003. Matches Graphviz's `scAdjust`.
 */

import { boxAround, type Point, type Size } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { readNodeMarginInInches } from "./margins.ts";
import { centersOf, type OverlapProblem } from "./problem.ts";
import { someOverlap } from "./sweep.ts";
import { stretch } from "./transform.ts";

/** Two nodes that need a larger factor than this count as coincident. */
const GREATEST_FACTOR = 1e9;

/** Scales up until nothing overlaps, by one factor or two. Returns whether it had to. */
export function scaleUp(
  problem: OverlapProblem,
  method: "scale" | "scalexy",
  meter: Meter,
): boolean {
  const needs: Point[] = [];
  someNeed(extentsOf(problem), meter, (need) => void needs.push(need));
  if (needs.length === 0) return false;
  const { x, y } = method === "scale" ? evenFactors(needs) : leastAreaFactors(needs);
  stretch(problem, x, y);
  return true;
}

/** Scales down until two nodes touch, unless some overlap. Returns whether it did. */
export function compress(problem: OverlapProblem, meter: Meter): boolean {
  const extents = extentsOf(problem);
  if (someNeed(extents, meter, () => true)) return false;
  let factor = 0;
  extents.forEach((extent, index) => {
    meter.spend(extents.length - index);
    for (let later = index + 1; later < extents.length; later++) {
      const { x, y } = touchingFactors(extent, extents[later]);
      factor = Math.max(factor, Math.min(x, y));
    }
  });
  if (!(factor > 0 && factor < GREATEST_FACTOR)) return false;
  stretch(problem, factor, factor);
  return true;
}

/** A node's centre, and its size with the margin. */
interface Extent extends Point, Size {}

function extentsOf(problem: OverlapProblem): Extent[] {
  const margin = readNodeMarginInInches(problem.attributes);
  const padded = (size: number, room: number): number =>
    margin.additive ? size + 2 * room : size * room;
  return centersOf(problem).map(({ x, y }, index) => {
    const { width, height } = problem.bodies[index].inches;
    return { x, y, width: padded(width, margin.x), height: padded(height, margin.y) };
  });
}

/** For each overlapping pair, visits the x and the y factor. Either one alone would separate it. */
function someNeed(
  extents: readonly Extent[],
  meter: Meter,
  visit: (need: Point) => boolean | void,
): boolean {
  return someOverlap(extents.map((extent) => boxAround(extent, extent)), meter, (a, b) => {
    const { x, y } = touchingFactors(extents[a], extents[b]);
    // No factor separates coincident nodes, so they are skipped and the others still get theirs.
    return Math.min(x, y) < GREATEST_FACTOR && visit({ x: Math.max(x, 1), y: Math.max(y, 1) });
  });
}

/** The x and the y factor at which two nodes just touch. It is infinite for equal coordinates. */
function touchingFactors(a: Extent, b: Extent): Point {
  return {
    x: quotient((a.width + b.width) / 2, a.x - b.x),
    y: quotient((a.height + b.height) / 2, a.y - b.y),
  };
}

function quotient(room: number, offset: number): number {
  return offset === 0 ? Infinity : room / Math.abs(offset);
}

function evenFactors(needs: readonly Point[]): Point {
  const factor = needs.reduce((most, { x, y }) => Math.max(most, Math.min(x, y)), 0);
  return { x: factor, y: factor };
}

/**
 * The factors of least product. Each pair's x factor is tried, with the y factor that the pairs
 * which need a greater x then require.
 */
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
