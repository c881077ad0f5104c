/**
 * Overlap tests on the nodes' true outlines, for `overlap=voronoi` and `oscale`, which repeat until
 * no outlines meet.
 */

import { type Point, shiftedBox } from "../../../../core/math/geometry.ts";
import type { Context } from "../../../../core/model/context.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { readNodeMarginInInches } from "../margins.ts";
import { centersOf, moveTo, type OverlapProblem } from "../problem.ts";
import { someOverlap } from "../sweep.ts";
import { outlinesMeet } from "./intersection.ts";
import { type NodePolygon, nodePolygonOf } from "./outline.ts";

/** The share by which the layout, or the Voronoi window, grows in one round. */
export const GROWTH = 0.05;

export class OutlinedNodes {
  readonly outlines: readonly NodePolygon[];
  centers: Point[];
  /** The nodes that the last count found in an overlap. */
  readonly overlapping = new Set<number>();
  readonly #meter: Meter;

  constructor(problem: OverlapProblem, { limits, meter }: Context) {
    const margin = readNodeMarginInInches(problem.attributes);
    this.outlines = problem.bodies.map((body) => nodePolygonOf(body, margin, limits));
    this.centers = centersOf(problem);
    this.#meter = meter;
  }

  countOverlaps(): number {
    const { outlines, centers, overlapping } = this;
    const boxes = outlines.map(({ bounds }, i) => shiftedBox(bounds, centers[i]));
    let count = 0;
    overlapping.clear();
    someOverlap(boxes, this.#meter, (a, b) => {
      this.#meter.spend(outlines[a].corners.length + outlines[b].corners.length);
      if (!outlinesMeet(outlines[a], centers[a], outlines[b], centers[b])) return;
      overlapping.add(a).add(b);
      count++;
    });
    return count;
  }

  /**
   * Spreads nodes that have the same centre along x: evenly up to the next node with the same y, or
   * else side by side. Matches Graphviz's `rmEquality`.
   */
  separateCoincident(): void {
    const { outlines, centers } = this;
    const width = (node: number): number =>
      outlines[node].bounds.right - outlines[node].bounds.left;
    const compare = (a: number, b: number): number =>
      centers[a].y - centers[b].y || centers[a].x - centers[b].x;
    const order = centers.map((_, index) => index).sort(compare);
    for (let first = 0, end = 1; first < order.length; first = end++) {
      while (end < order.length && compare(order[first], order[end]) === 0) end++;
      const { x, y } = centers[order[first]];
      const next: Point | undefined = centers[order[end]];
      for (let i = first + 1; i < end; i++) {
        const [before, node] = [order[i - 1], order[i]];
        const place = next?.y === y
          ? x + (i - first) * ((next.x - x) / (end - first))
          : centers[before].x + (width(before) + width(node) || 1) / 2;
        centers[node] = { x: place, y };
      }
    }
  }
}

/** `overlap=oscale`: scales up by 5% until nothing overlaps. Returns whether it had to. */
export function growUntilClear(problem: OverlapProblem, context: Context): boolean {
  const nodes = new OutlinedNodes(problem, context);
  if (nodes.countOverlaps() === 0) return false;
  nodes.separateCoincident();
  const factor = 1 + GROWTH;
  // Without a limit, nodes that rounding keeps at one point would make this loop endless.
  for (let rounds = 1000; rounds > 0; rounds--) {
    nodes.centers = nodes.centers.map(({ x, y }) => ({ x: x * factor, y: y * factor }));
    if (nodes.countOverlaps() === 0) break;
  }
  moveTo(problem, nodes.centers);
  return true;
}
