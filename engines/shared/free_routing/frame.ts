/** Moves a placement to the origin, and stretches it to the graph's `ratio`. */

import { add, shiftedBox } from "../../../core/math/geometry.ts";
import type { Drawing } from "../../../core/model/drawn/drawing.ts";
import {
  applyPlacement,
  type Placement,
  shiftPlacement,
  stretched,
  stretchedBox,
  stretchPlacement,
} from "../drawing/placement.ts";
import { hasRatio, readRatio, stretchFactors } from "../settings/ratio.ts";

/** Shifts everything so that the drawing's box starts at the origin. Returns whether it had to. */
export function moveToOrigin(drawing: Drawing, placement: Placement): boolean {
  const { box, title } = drawing;
  if (box.left === 0 && box.bottom === 0) return false;
  const offset = { x: -box.left, y: -box.bottom };
  shiftPlacement(drawing, placement, offset);
  drawing.box = shiftedBox(box, offset);
  if (title?.placed) title.center = add(title.center, offset);
  return true;
}

/**
 * Spreads the nodes of a whole graph to suit its `ratio`, and gives them their centres.
 * `drawing.box` must be set. Returns whether anything moved. Matches Graphviz's `neato_set_aspect`.
 */
export function settleNodes(drawing: Drawing, placement: Placement): boolean {
  const { graph, title } = drawing;
  const shifted = hasRatio(graph) && moveToOrigin(drawing, placement);
  const ratio = readRatio(graph);
  const factors = ratio && stretchFactors(ratio, drawing.box, false);
  const stretches = factors !== undefined && Number.isFinite(factors.width * factors.height);
  if (stretches) {
    stretchPlacement(placement, factors);
    drawing.box = stretchedBox(drawing.box, factors);
    if (title?.placed) title.center = stretched(title.center, factors);
  }
  applyPlacement(placement);
  return shifted || stretches;
}
