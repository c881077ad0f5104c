import { type Point, shiftedBox } from "../../../../core/math/geometry.ts";
import type { Context } from "../../../../core/model/context.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { readNodeMarginInInches } from "../margins.ts";
import { centersOf, moveTo, type OverlapProblem } from "../problem.ts";
import { someOverlap } from "../sweep.ts";
import { outlinesMeet } from "./intersection.ts";
import { type NodePolygon, nodePolygonOf } from "./outline.ts";

/** How much room each round adds. */
export const GROWTH = 0.05;

/** Nodes with their true outlines, for the methods that go on until none of those meet. */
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

  /** Lines up nodes that share a place: as far as the next node at that height, or side by side. */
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

/** Grows the layout by a twentieth at a time until nothing overlaps. Returns whether it had to. */
export function growUntilClear(problem: OverlapProblem, context: Context): boolean {
  const nodes = new OutlinedNodes(problem, context);
  if (nodes.countOverlaps() === 0) return false;
  nodes.separateCoincident();
  const factor = 1 + GROWTH;
  // Nodes that rounding keeps together would otherwise go on for ever.
  for (let rounds = 1000; rounds > 0; rounds--) {
    nodes.centers = nodes.centers.map(({ x, y }) => ({ x: x * factor, y: y * factor }));
    if (nodes.countOverlaps() === 0) break;
  }
  moveTo(problem, nodes.centers);
  return true;
}
