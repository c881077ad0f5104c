/** Puts separately drawn components side by side. Matches Graphviz's `libpack`. */

import { add, type Box, ORIGIN, type Point, shiftedBox } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Drawing, DrawnNode } from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import type { Meter } from "../../../core/model/meter.ts";
import {
  centerOf,
  edgesFrom,
  joinPlacements,
  nodeSize,
  type Placement,
  placementBounds,
  shiftPlacement,
} from "../drawing/placement.ts";
import { labelsOf } from "../drawing/transform.ts";
import { labelSize } from "../routing/labels.ts";
import { collide } from "./collisions.ts";
import type { Silhouette, SilhouetteNode } from "./polyomino.ts";
import type { Packing } from "./settings.ts";
import { arrangeInSpiral } from "./spiral.ts";
import { arrangeInTable } from "./table.ts";

export { connectedComponents } from "./components.ts";
export type { Silhouette } from "./polyomino.ts";
export { asksForPacking, type Packing, readPacking } from "./settings.ts";

export interface PackOptions {
  /** Whether the first component holds pinned nodes. */
  readonly firstIsPinned?: boolean;
  /** Whether the edges are still to be routed, in which case their labels are not moved. */
  readonly beforeRouting?: boolean;
  /** Replaces the silhouettes that would be computed from the parts. */
  readonly silhouettes?: readonly Silhouette[];
}

/**
 * Moves the parts, with any routes that their edges have, until they are apart. Sets the drawing's
 * box, and returns the placement of the whole.
 */
export function packPlacements(
  drawing: Drawing,
  parts: readonly Placement[],
  packing: Packing,
  context: Context,
  options: PackOptions = {},
): Placement {
  const silhouettes = options.silhouettes ?? parts.map((part) => silhouetteOf(drawing, part));
  const offsets = arrangeSilhouettes(silhouettes, packing, context, options.firstIsPinned);
  parts.forEach((part, index) => {
    shiftPlacement(drawing, part, offsets[index]);
    if (options.beforeRouting) return;
    // Labels of unrouted edges move too, as their position decides whether the edge is in view.
    const unrouted = edgesFrom(drawing, part.nodes).filter(({ splines }) => splines.length === 0);
    for (const label of unrouted.flatMap(labelsOf)) {
      if (label) label.center = add(label.center, offsets[index]);
    }
  });
  const whole = joinPlacements(drawing, parts);
  drawing.box = placementBounds(drawing, whole);
  return whole;
}

/** The shape to pack for one part. Its nodes are in the placement's order. */
export function silhouetteOf(
  drawing: Drawing,
  part: Placement,
  groupOf?: (node: DrawnNode) => object,
): Silhouette {
  const sideways = isSideways(drawing.rankDirection);
  const nodes = new Map<DrawnNode, SilhouetteNode>();
  part.nodes.forEach((node, index) => {
    const size = nodeSize(node, sideways);
    nodes.set(node, { center: centerOf(part, index), size, group: groupOf?.(node) });
  });
  const labels = new Set(part.labels);
  return {
    bounds: placementBounds(drawing, part),
    nodes: [...nodes.values()],
    edges: edgesFrom(drawing, part.nodes).map(({ tail, head, splines, label }) => ({
      tail: nodes.get(tail)!,
      head: nodes.get(head)!,
      splines,
      label: label && labels.has(label)
        ? { center: label.center, size: labelSize(label, sideways) }
        : undefined,
    })),
    clusters: (part.clusters ?? []).map(({ box }) => box),
  };
}

/** How far to move each component, in whole points. */
export function arrangeSilhouettes(
  silhouettes: readonly Silhouette[],
  packing: Packing,
  { meter, warn, corrections }: Context,
  firstIsPinned = false,
): Point[] {
  meter.report("packing");
  const offsets = arrangeAsAsked(silhouettes, packing, meter, firstIsPinned);
  if (!corrections.allows("packing")) {
    if (packing.mode === "aspect") {
      warn("attribute", 'packmode "aspect" leaves components on top of one another');
    }
    return offsets;
  }
  const isTable = packing.mode === "array" || packing.mode === "aspect";
  // Polyomino packing keeps nodes apart, but under `packmode=node` it ignores clusters.
  const mayCollide = isTable || silhouettes.some(({ clusters }) => clusters.length > 0);
  if (!mayCollide || !collide(silhouettes, offsets, meter)) return offsets;
  corrections.report("packing", "packed components overlap, so they are packed by their boxes");
  return isTable
    ? arrangeFromOrigin(silhouettes, packing)
    : arrangeInSpiral(silhouettes, { ...packing, mode: "graph" }, meter, firstIsPinned);
}

function arrangeAsAsked(
  silhouettes: readonly Silhouette[],
  packing: Packing,
  meter: Meter,
  firstIsPinned: boolean,
): Point[] {
  if (packing.mode === "aspect") return silhouettes.map(() => ORIGIN);
  if (packing.mode !== "array") return arrangeInSpiral(silhouettes, packing, meter, firstIsPinned);
  return tabulate(silhouettes.map(({ bounds }) => bounds), packing);
}

/** Moves each box to the origin first, because `arrangeInTable` assumes that when it aligns. */
function arrangeFromOrigin(silhouettes: readonly Silhouette[], packing: Packing): Point[] {
  const shifts = silhouettes.map(({ bounds }) => ({
    x: -round(bounds.left),
    y: -round(bounds.bottom),
  }));
  const boxes = silhouettes.map(({ bounds }, index) => shiftedBox(bounds, shifts[index]));
  return tabulate(boxes, packing).map((offset, index) => add(offset, shifts[index]));
}

function tabulate(boxes: readonly Box[], packing: Packing): Point[] {
  // Components all inherit the graph's `sortv`, so sorting by it keeps their order.
  return arrangeInTable(
    boxes,
    packing,
    packing.flags.includes("u") ? boxes.map(() => 0) : undefined,
  );
}

/** How far to move each of some plain boxes. Every mode but `array` counts as `graph`. */
export function arrangeBoxes(
  boxes: readonly Box[],
  packing: Packing,
  { meter }: Context,
  sortValues?: readonly number[],
): Point[] {
  if (packing.mode === "array") return arrangeInTable(boxes, packing, sortValues);
  const silhouettes = boxes.map((bounds) => ({ bounds, nodes: [], edges: [], clusters: [] }));
  return arrangeInSpiral(silhouettes, { ...packing, mode: "graph" }, meter, false);
}
