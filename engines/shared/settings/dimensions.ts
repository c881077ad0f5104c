/** The attributes `dim` and `dimen`: layouts in more than two dimensions. */

import { POINTS_PER_INCH } from "../../../core/math/geometry.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import type { Placement } from "../drawing/placement.ts";

const MOST_DIMENSIONS = 10;

/** How many coordinates the layout works with. */
export function readDimensions(attributes: Attributes): number {
  return Math.min(attributes.integer("dim", printedDimensions(attributes), 2), MOST_DIMENSIONS);
}

/** Stores on each node its coordinates beyond x and y, as many as `dimen` asks for. */
export function keepFurtherCoordinates(
  { nodes, positions }: Placement,
  attributes: Attributes,
): void {
  const stride = positions.length / nodes.length;
  const kept = Math.min(printedDimensions(attributes), stride);
  if (kept === 2) return;
  nodes.forEach((node, index) => {
    const inches = positions.subarray(index * stride + 2, index * stride + kept);
    node.furtherCoordinates = Array.from(inches, (value) => value * POINTS_PER_INCH);
  });
}

function printedDimensions(attributes: Attributes): number {
  return attributes.integer("dimen", 2, 2);
}
