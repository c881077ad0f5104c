/** From an order to a picture. */

import type { Box } from "../../core/math/geometry.ts";
import type { DrawnLabel } from "../../core/model/drawn/drawing.ts";
import { stretchFactors } from "../shared/settings/ratio.ts";
import { buildGrid } from "./grid/mod.ts";
import type { Order } from "./order/mod.ts";
import { placeSlots, stretchPlaces } from "./position/mod.ts";
import type { Places } from "./position/places.ts";
import { routeEdges } from "./route/mod.ts";

/** How often the labels that found no place are given room, before all labels at ends are. */
const ATTEMPTS = 2;

/**
 * Writes to the drawing, as `routeEdges` does. A label at the end of an edge looks best close to its
 * node, so it gets room in a row of its own only if it has found no free place there.
 */
export function drawOrder(order: Order): { places: Places; bounds: Box } {
  const { edges, past, problem: { ratio, sizing: { context: { meter } } } } = order.ranks.graph;
  const reserved = new Set<DrawnLabel | undefined>();
  for (let attempt = 1;; attempt++) {
    meter.report("positioning");
    const grid = buildGrid(order, reserved);
    let places = placeSlots(grid);
    // An earlier picture was stretched already.
    const factors = ratio && !past && stretchFactors(ratio, places.boxes[0], grid.sideways);
    if (factors) places = stretchPlaces(places, factors);
    meter.report("routing");
    const { bounds, crowded } = routeEdges(places);
    if (crowded.length === 0 || attempt > ATTEMPTS) return { places, bounds };
    const all = edges.flatMap(({ drawn }) => [drawn.tailLabel, drawn.headLabel]);
    for (const label of attempt < ATTEMPTS ? crowded : all) reserved.add(label);
  }
}
