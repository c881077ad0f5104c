/** `packmode=array`: boxes in rows and columns. Matches Graphviz's `arrayRects`. */

import type { Box, Point } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import type { Packing } from "./settings.ts";

/**
 * How far to move each box. Alignment to a side assumes that a box starts at the origin.
 *
 * @param sortValues Orders the boxes, which otherwise go by size or, under the flag `i`, as given.
 */
export function arrangeInTable(
  boxes: readonly Box[],
  { margin, flags, lineLength }: Packing,
  sortValues: readonly number[] | undefined,
): Point[] {
  const widths = boxes.map(({ left, right }) => right - left + margin);
  const heights = boxes.map(({ bottom, top }) => top - bottom + margin);
  const order = boxes.map((_, index) => index);
  if (sortValues) order.sort((a, b) => sortValues[a] - sortValues[b]);
  else if (!flags.includes("i")) {
    order.sort((a, b) => (heights[b] + widths[b]) - (heights[a] + widths[a]));
  }

  const perLine = lineLength || Math.ceil(Math.sqrt(boxes.length));
  const columnOf = new Int32Array(boxes.length);
  const rowOf = new Int32Array(boxes.length);
  const [along, across] = flags.includes("c") ? [rowOf, columnOf] : [columnOf, rowOf];
  order.forEach((index, turn) => {
    along[index] = turn % perLine;
    across[index] = Math.floor(turn / perLine);
  });
  const xs = rulesBetween(largestIn(columnOf, widths));
  const ys = rulesBetween(largestIn(rowOf, heights).reverse()).reverse();

  return boxes.map(({ left, bottom, right, top }, index) => {
    const [west, east] = [xs[columnOf[index]], xs[columnOf[index] + 1]];
    const [north, south] = [ys[rowOf[index]], ys[rowOf[index] + 1]];
    let x = (west + east - right - left) / 2;
    let y = (north + south - top - bottom) / 2;
    if (flags.includes("l")) x = west;
    else if (flags.includes("r")) x = east - (right - left);
    if (flags.includes("t")) y = north - (top - bottom);
    else if (flags.includes("b")) y = south;
    return { x: round(x), y: round(y) };
  });
}

/** The largest extent in each row or column. */
function largestIn(lineOf: Int32Array, extents: readonly number[]): number[] {
  const largest: number[] = [];
  lineOf.forEach((line, index) => largest[line] = Math.max(largest[line] ?? 0, extents[index]));
  return largest;
}

function rulesBetween(extents: readonly number[]): number[] {
  const rules = [0];
  extents.forEach((extent, index) => rules.push(rules[index] + extent));
  return rules;
}
