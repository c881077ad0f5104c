/** Where on the rank above a flat edge its label goes. */

import type { Meter } from "../../../core/model/meter.ts";
import type { Accidents } from "../accidents.ts";
import type { DraftVertex } from "../draft/elements.ts";
import type { Link, Vertex } from "../graph.ts";

/** The orders of a flat link's ends. */
export interface Interval {
  readonly left: number;
  readonly right: number;
}

export function intervalOf({ tail, head }: Link): Interval {
  return { left: Math.min(tail.order, head.order), right: Math.max(tail.order, head.order) };
}

/**
 * The place for a new label on the rank above its link. Bends whose edges pass outside the link's
 * ends set hard bounds, and labels whose links overlap it set soft ones. The place is in the middle
 * of the hard bounds, or of the soft ones if the hard ones contradict each other.
 */
export function slotAbove(vertices: readonly Vertex[], { left, right }: Interval): number {
  const hard = { left: -1, right: vertices.length };
  const soft = { ...hard };
  const narrow = ({ isVirtual, flatLink, outgoing, order }: Vertex): void => {
    if (flatLink) {
      const other = intervalOf(flatLink);
      if (other.right <= left) soft.left = hard.left = order;
      else if (other.left >= right) soft.right = hard.right = order;
      else if (other.left >= left || other.right <= right) {
        if (other.left < left || (other.left === left && other.right < right)) soft.left = order;
        if (other.right > right || (other.right === right && other.left > left)) soft.right = order;
      }
    } else if (isVirtual) {
      const goesLeft = outgoing.some(({ head }) => head.order <= left);
      const goesRight = outgoing.some(({ head }) => head.order >= right);
      if (goesLeft && !goesRight) hard.left = order + 1;
      if (goesRight && !goesLeft) hard.right = order - 1;
    }
  };
  for (let low = 0, high = vertices.length - 1; low <= high; low++, high--) {
    narrow(vertices[low]);
    if (low !== high) narrow(vertices[high]);
    if (hard.right - hard.left <= 1) break;
  }
  const bounds = hard.left <= hard.right ? hard : soft;
  return Math.trunc((bounds.left + bounds.right + 1) / 2);
}

interface FlatLabel extends Interval {
  readonly bend: DraftVertex;
}

function precedes(first: Interval, second: Interval): boolean {
  return first.right <= second.left;
}

/** Each label will be held between its edge's ends, so labels must come in their edges' order. */
export function untangleLabels(layer: DraftVertex[], meter: Meter, accidents: Accidents): void {
  const labels = layer.flatMap((bend): FlatLabel[] =>
    bend.flatLink ? [{ ...intervalOf(bend.flatLink), bend }] : []
  );
  const anyPair = (
    among: readonly FlatLabel[],
    test: (earlier: FlatLabel, later: FlatLabel) => boolean,
  ): boolean => among.some((earlier, i) => among.some((later, j) => j > i && test(earlier, later)));
  if (!anyPair(labels, (earlier, later) => precedes(later, earlier))) return;

  const ungrouped = new Set(labels);
  for (const seed of ungrouped) {
    const related = new Set([seed]);
    for (const label of related) {
      ungrouped.delete(label);
      meter.spend(ungrouped.size);
      for (const other of ungrouped) {
        if (precedes(label, other) || precedes(other, label)) related.add(other);
      }
    }
    const group = labels.filter((label) => related.has(label));
    if (!accidents.skipsReversedLabels || anyPair(group, precedes)) sortLabels(layer, group, meter);
  }
}

function sortLabels(layer: DraftVertex[], group: FlatLabel[], meter: Meter): void {
  for (const order of group.map(({ bend }) => bend.order)) {
    meter.spend(5 * group.length);
    const firstEnd = group.reduce((least, { right }) => Math.min(least, right), Infinity);
    const next = group.findIndex(({ left }) => left < firstEnd);
    const [{ bend }] = group.splice(next, 1);
    layer[order] = bend;
    bend.order = order;
  }
}
