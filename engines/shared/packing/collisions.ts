/** Detects overlaps between packed components, for the correction `packing`. */

import { boxAround, padded, type Point, shiftedBox } from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { BoxIndex } from "../structures/box_index.ts";
import type { Silhouette } from "./polyomino.ts";

/** Offsets are rounded to whole points, so an overlap of this depth does not count. */
const ROUNDING = 1;

/** Whether the offsets put a node or cluster of one component on one of another. */
export function collide(
  silhouettes: readonly Silhouette[],
  offsets: readonly Point[],
  meter: Meter,
): boolean {
  const solids = silhouettes.map(({ nodes, clusters }, index) =>
    [...clusters, ...nodes.map(({ center, size }) => boxAround(center, size))]
      .map((box) => ({ box: padded(shiftedBox(box, offsets[index]), -ROUNDING) }))
  );
  const earlier = new BoxIndex(solids.flat(), meter);
  for (const component of solids) {
    if (component.some(({ box }) => earlier.some(box))) return true;
    for (const solid of component) earlier.add(solid);
  }
  return false;
}
