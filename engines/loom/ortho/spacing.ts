/** The distances that right-angled edges keep. */

import { arrowLength, readArrowPen } from "../../../core/shapes/arrows/geometry.ts";
import type { CompoundGraph } from "../graph.ts";
import type { Manner } from "../grid/grid.ts";

/** The least distance between two stretches that run side by side, and from a bend to a node. */
export const TRACK_GAP = 8;
/** The least distance between two ends on one side of a node, if it has the room. */
export const END_GAP = 12;
/** A step aside that is shorter than this looks like a slip of the pen. */
export const LEAST_JOG = 8;

/** The length of a plain arrowhead. */
const USUAL_ARROW = 10;

/** An edge runs straight out of a node far enough for any arrowhead, and a rounded corner. */
export function squareManner({ edges, nodes }: CompoundGraph): Manner {
  let [longest, behind] = [USUAL_ARROW, TRACK_GAP];
  for (const edge of edges.map(({ drawn }) => drawn).concat(nodes.flatMap(({ loops }) => loops))) {
    behind = Math.max(behind, edge.source.attributes.number("radius", 0));
    for (const arrow of [edge.tailArrow, edge.headArrow]) {
      if (!arrow) continue;
      longest = Math.max(longest, arrowLength(arrow, readArrowPen(edge.source.attributes)));
    }
  }
  return { isSquare: true, stub: Math.round(longest + behind), laneGap: END_GAP };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Evenly apart, and as near to being round the centre as the limits allow. */
export function spread(count: number, center: number, low: number, high: number): number[] {
  const widest = (high - low) / Math.max(count - 1, 1);
  const step = clamp((high - low) / count, Math.min(END_GAP, widest), widest);
  const width = step * (count - 1);
  const first = clamp(center - width / 2, low, high - width);
  return Array.from({ length: count }, (_, index) => first + step * index);
}
