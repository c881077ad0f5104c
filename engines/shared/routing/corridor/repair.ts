/**
 * Mends a corridor so that each box touches the next without overlap. Matches Graphviz's
 * `checkpath`.
 */

import type { Box } from "../../../../core/math/geometry.ts";

/** A box thinner than this is dropped. */
const THINNEST = 0.01;

interface Axis {
  readonly low: "left" | "bottom";
  readonly high: "right" | "top";
}

const HORIZONTAL: Axis = { low: "left", high: "right" };
const VERTICAL: Axis = { low: "bottom", high: "top" };

/**
 * Returns how many boxes are kept, or 0 if there is none or one is inside out.
 *
 * The kept boxes move to the front, and the array keeps its length. That matches an accident of
 * Graphviz, which also routes through the stale boxes left at the end.
 */
export function repairCorridor(boxes: Box[]): number {
  let count = 0;
  for (const box of boxes) {
    if (Math.abs(box.top - box.bottom) < THINNEST) continue;
    if (Math.abs(box.right - box.left) < THINNEST) continue;
    if (boxes[count] !== box) Object.assign(boxes[count], box);
    count++;
  }
  for (let index = 0; index < count; index++) {
    const box = boxes[index];
    if (box.left > box.right || box.bottom > box.top) return 0;
    if (index > 0) join(boxes[index - 1], box);
  }
  return count;
}

function join(a: Box, b: Box): void {
  const apartX = a.right < b.left || a.left > b.right;
  const apartY = a.top < b.bottom || a.bottom > b.top;
  if (apartX) stretchAcrossGap(a, b, HORIZONTAL);
  if (apartY) (apartX ? meetInGap : stretchAcrossGap)(a, b, VERTICAL);

  const overlapY = overlap(a.bottom, a.top, b.bottom, b.top);
  const overlapX = overlap(a.left, a.right, b.left, b.right);
  if (overlapX > 0 && overlapY > 0) trimLarger(a, b, overlapX < overlapY ? HORIZONTAL : VERTICAL);
}

/** Each box grows to where the other began. */
function stretchAcrossGap(a: Box, b: Box, { low, high }: Axis): void {
  const [lower, upper] = a[high] < b[low] ? [a, b] : [b, a];
  [lower[high], upper[low]] = [upper[low], lower[high]];
}

function meetInGap(a: Box, b: Box, { low, high }: Axis): void {
  const [lower, upper] = a[high] < b[low] ? [a, b] : [b, a];
  lower[high] = upper[low] = (lower[high] + upper[low]) / 2 + 0.5;
}

function trimLarger(a: Box, b: Box, { low, high }: Axis): void {
  const [lower, upper] = a[high] < b[high] ? [a, b] : [b, a];
  const larger = a[high] - a[low] > b[high] - b[low] ? a : b;
  if (larger === lower) lower[high] = upper[low];
  else upper[low] = lower[high];
}

/** The length that two ranges share. As in Graphviz, nested ranges give the outer one's length. */
function overlap(lowA: number, highA: number, lowB: number, highB: number): number {
  if (highA <= lowB || lowA >= highB) return 0;
  if (lowA <= lowB && highA >= highB) return highA - lowA;
  if (lowB <= lowA && highB >= highA) return highB - lowB;
  return lowB <= lowA ? highB - lowA : highA - lowB;
}
