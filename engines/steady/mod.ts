/**
 * Draws a graph whose nodes have places already: pins, or those of an earlier picture. Whatever has
 * not been disturbed is drawn as it was.
 *
 * - `sketch.ts`: sizes, as the engine would have them
 * - `places.ts`: a place for each node, for which new ones `relax.ts` among the others, out of the
 *   way of the `clutter.ts`
 * - `settle.ts`: room for what has grown or moved, and the clusters' boxes
 * - `keep.ts`: the routes and labels that still fit
 * - `route.ts`: the other routes, most of which `bypass.ts` finds
 * - `untangle.ts`: whether a spring model's picture has been held for long enough
 */

import {
  boundsOf,
  type Box,
  boxCenter,
  growToBox,
  growToPoint,
  ORIGIN,
  type Point,
  subtract,
} from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnCluster } from "../../core/model/drawn/drawing.ts";
import { type Memory, statesTheSame } from "../../core/model/memory.ts";
import { Scene } from "../shared/corrections/scene.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { placementBounds, placementOf } from "../shared/drawing/placement.ts";
import { noteLosses, type Region, type Regions } from "../shared/drawing/regions.ts";
import { labelsOf, mapBox, mapParts } from "../shared/drawing/transform.ts";
import { growToSpline } from "../shared/routing/attach.ts";
import { growToLabel, placeLabel } from "../shared/routing/labels.ts";
import { keepWhatFits } from "./keep.ts";
import { findStops, routeAnew } from "./route.ts";
import { isSameShift, nodesWithin, settle, type Shifts } from "./settle.ts";
import { fitsAsBefore, type Sketch } from "./sketch.ts";

export { placesAmong, placesCarried } from "./places.ts";
export { fitsAsBefore, hasSize, type Sketch, sketchOf } from "./sketch.ts";
export { untangledIfDue } from "./untangle.ts";

/** @param places By index. */
export function redraw(sketch: Sketch, places: readonly Point[], memory: Memory): Drawing {
  const { drawing, regions, ends } = sketch;
  const { nodes, edges, title } = drawing;
  // There is no picture of Graphviz's to depart from, so nothing here counts as a correction.
  const context: Context = {
    ...sketch.context,
    corrections: { allows: () => true, report: () => {} },
  };
  ends.forEach((end, index) => end.center = places[index]);
  const shifts = settle(sketch, memory);
  drawClusters(drawing, regions);
  for (const end of ends.slice(nodes.length)) {
    end.center = boxCenter(regions.homeOf(end.source).box);
  }

  const scene = new Scene(drawing, context);
  const stopOf = findStops(sketch);
  const unrouted = keepWhatFits(sketch, scene, memory, shifts, stopOf);
  if (unrouted.length === 0 && isAsBefore(drawing, memory, shifts)) {
    drawing.box = { ...memory.page };
    if (title && memory.title) placeLabel(title, boxCenter(memory.title));
  } else {
    drawing.box = boundsOfParts(drawing);
    if (unrouted.length > 0) routeAnew(sketch, scene, unrouted, stopOf);
    drawing.box = boundsOfParts(drawing);
    finishDrawing(drawing, context, { keepOrigin: true, given: new Set(edges) });
  }
  return framed({ ...drawing, debt: memory.debt }, sketch);
}

function isAsBefore(
  { graph, nodes, edges, title }: Drawing,
  memory: Memory,
  shifts: Shifts,
): boolean {
  const hasSameParts = edges.length === memory.edges.length && nodes.length === memory.nodes.size &&
    shifts.size === nodes.length + memory.clusters.size;
  return memory.isIntact && hasSameParts &&
    [...shifts.values()].every((shift) => isSameShift(shift, ORIGIN)) &&
    nodes.every(({ source }) =>
      statesTheSame(source.attributes, memory.nodes.get(source.givenName)!.attributes)
    ) &&
    statesTheSame(graph.attributes, memory.attributes) && fitsAsBefore(title, memory.title);
}

function drawClusters(drawing: Drawing, regions: Regions): void {
  const drawn = new Map<Region, DrawnCluster>();
  for (const region of regions.all.toReversed()) {
    const { source, box, title, children } = region;
    const clusters = children.flatMap((child) => drawn.get(child) ?? []);
    if (!region.parent) drawing.clusters = clusters;
    else if (nodesWithin(region).length > 0) drawn.set(region, { source, box, title, clusters });
  }
  noteLosses(drawing, regions);
}

function boundsOfParts(drawing: Drawing): Box {
  const { nodes, edges, clusters } = drawing;
  // Control points can lie far outside their curve.
  const unrouted = { ...drawing, edges: edges.map((edge) => ({ ...edge, splines: [] })) };
  const bounds = boundsOf([]);
  growToBox(bounds, placementBounds(unrouted, placementOf(nodes, clusters)));
  for (const edge of edges) {
    for (const { points } of edge.splines) growToSpline(bounds, points);
    for (const label of labelsOf(edge)) if (label?.placed) growToLabel(bounds, label, false);
  }
  return bounds;
}

/** Moves the page's corner to the origin. An anchored page reaches to the caller's origin. */
function framed(drawing: Drawing, { isAnchored, context: { pins } }: Sketch): Drawing {
  if (isAnchored) growToPoint(drawing.box, ORIGIN);
  const corner = { x: drawing.box.left, y: drawing.box.bottom };
  const map = (point: Point): Point => subtract(point, corner);
  mapParts(drawing, map);
  drawing.box = mapBox(drawing.box, map);
  if (drawing.title) drawing.title.center = map(drawing.title.center);
  return isAnchored ? { ...drawing, pinning: { origin: map(ORIGIN), pins } } : drawing;
}
