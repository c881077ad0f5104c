import { type Point, shiftedBox } from "../../../../core/math/geometry.ts";
import type { Context } from "../../../../core/model/context.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { readNodeMarginInInches } from "../margins.ts";
import { centersOf, moveTo, type Scene } from "../problem.ts";
import { someOverlap } from "../sweep.ts";
import { outlinesMeet } from "./intersection.ts";
import { type Outline, outlineOf } from "./outline.ts";

/** How much room each round adds. */
export const GROWTH = 0.05;

/** Nodes with their true outlines, for the methods that go on until none of those meet. */
export class Crowd {
  readonly outlines: readonly Outline[];
  centers: Point[];
  /** The nodes that the last count found in an overlap. */
  readonly crowded = new Set<number>();
  readonly #meter: Meter;

  constructor(scene: Scene, { limits, meter }: Context) {
    const margin = readNodeMarginInInches(scene.attributes);
    this.outlines = scene.bodies.map((body) => outlineOf(body, margin, limits));
    this.centers = centersOf(scene);
    this.#meter = meter;
  }

  countOverlaps(): number {
    const { outlines, centers, crowded } = this;
    const boxes = outlines.map(({ bounds }, i) => shiftedBox(bounds, centers[i]));
    let count = 0;
    crowded.clear();
    someOverlap(boxes, this.#meter, (a, b) => {
      this.#meter.spend(outlines[a].corners.length + outlines[b].corners.length);
      if (!outlinesMeet(outlines[a], centers[a], outlines[b], centers[b])) return;
      crowded.add(a).add(b);
      count++;
    });
    return count;
  }

  /** Lines up nodes that share a place: as far as the next node at that height, or side by side. */
  partCoincident(): void {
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
export function growUntilClear(scene: Scene, context: Context): boolean {
  const crowd = new Crowd(scene, context);
  if (crowd.countOverlaps() === 0) return false;
  crowd.partCoincident();
  const factor = 1 + GROWTH;
  // Nodes that rounding keeps together would otherwise go on for ever.
  for (let rounds = 1000; rounds > 0; rounds--) {
    crowd.centers = crowd.centers.map(({ x, y }) => ({ x: x * factor, y: y * factor }));
    if (crowd.countOverlaps() === 0) break;
  }
  moveTo(scene, crowd.centers);
  return true;
}
