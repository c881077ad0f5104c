/** From an order to a picture. */

import type { Box } from "../../core/math/geometry.ts";
import { stretchFactors } from "../shared/settings/ratio.ts";
import { buildGrid } from "./grid/mod.ts";
import type { Order } from "./order/mod.ts";
import { placeSlots, stretchPlaces } from "./position/mod.ts";
import type { Places } from "./position/places.ts";
import { routeEdges } from "./route/mod.ts";

/** Writes to the drawing, as `routeEdges` does. */
export function drawOrder(order: Order): { places: Places; bounds: Box } {
  const { ratio, sizing: { context: { meter } } } = order.ranks.graph.problem;
  const grid = buildGrid(order);
  meter.report("positioning");
  let places = placeSlots(grid);
  const factors = ratio && stretchFactors(ratio, places.boxes[0], grid.sideways);
  if (factors) places = stretchPlaces(places, factors);
  meter.report("routing");
  return { places, bounds: routeEdges(places).bounds };
}
