/** Packs the components of a region, and puts its border around them. */

import {
  boundsOf,
  type Box,
  box,
  boxAround,
  growToBox,
  ORIGIN,
  type Point,
  POINTS_PER_INCH,
  shiftedBox,
  type Size,
} from "../../core/math/geometry.ts";
import { round } from "../../core/math/rounding.ts";
import type { Context } from "../../core/model/context.ts";
import { arrangeSilhouettes, type Packing, type Silhouette } from "../shared/packing/mod.ts";
import { titleRoom } from "../shared/drawing/titles.ts";
import type { Region } from "../shared/drawing/regions.ts";
import type { PlacedSystem } from "./system.ts";

const USUAL_MARGIN = 8;
/** The size of a region with nothing in it, in points, unless it sets `width` and `height`. */
const EMPTY_SIZE: Size = { width: 54, height: 36 };
const LEAST_EMPTY_SIDE = 3;

/** Moves the parts into a box at the origin, and returns its size in inches. */
export function enclose(
  region: Region,
  parts: readonly PlacedSystem[],
  firstIsPinned: boolean,
  packing: Packing,
  context: Context,
): Size {
  const silhouettes = parts.map(silhouetteOf);
  const offsets = parts.length > 1
    ? arrangeSilhouettes(silhouettes, packing, context, firstIsPinned)
    : [ORIGIN];
  const content = parts.length > 0 ? boundsOf([]) : emptyBox(region);
  silhouettes.forEach(({ bounds }, index) =>
    growToBox(content, shiftedBox(bounds, offsets[index]))
  );

  const { shift, size } = frame(region, content, parts.length === 0);
  parts.forEach(({ positions }, index) => {
    for (let at = 0; at < positions.length; at += 2) {
      positions[at] += (offsets[index].x + shift.x) / POINTS_PER_INCH;
      positions[at + 1] += (offsets[index].y + shift.y) / POINTS_PER_INCH;
    }
  });
  return { width: size.width / POINTS_PER_INCH, height: size.height / POINTS_PER_INCH };
}

function silhouetteOf({ bodies, springs, positions }: PlacedSystem): Silhouette {
  const nodes = bodies.map((body, at) => ({
    center: { x: positions[2 * at] * POINTS_PER_INCH, y: positions[2 * at + 1] * POINTS_PER_INCH },
    size: {
      width: body.inches.width * POINTS_PER_INCH,
      height: body.inches.height * POINTS_PER_INCH,
    },
    group: body.kind === "cluster" ? body.cluster : undefined,
  }));
  const bounds = nodes.length > 0 ? boundsOf([]) : box(0, 0, 0, 0);
  for (const { center, size } of nodes) growToBox(bounds, boxAround(center, size));
  const edges = springs.map(({ tail, head }) => (
    { tail: nodes[tail], head: nodes[head], splines: [] }
  ));
  return { bounds, nodes, edges, clusters: [] };
}

function emptyBox({ source: { attributes } }: Region): Box {
  const side = (name: keyof Size): number =>
    attributes.integer(name, EMPTY_SIZE[name], LEAST_EMPTY_SIDE);
  return box(0, 0, side("width"), side("height"));
}

/**
 * The region's size with its margin and title, and how far its content must move to lie within.
 * The whole graph is only widened for its title: `finishDrawing` adds the height.
 */
function frame(
  { source, title, parent }: Region,
  { left, bottom, right, top }: Box,
  isEmpty: boolean,
): { shift: Point; size: Size } {
  const overhang = Math.max(round(title?.content.size.width ?? 0) - (right - left), 0) / 2;
  const hasMargin = parent && (title || !isEmpty);
  const margin = hasMargin ? source.attributes.integer("margin", USUAL_MARGIN, 0) : 0;
  const strip = (edge: string): number =>
    parent && title?.edge === edge ? titleRoom(title).height : 0;
  const shift = { x: margin - (left - overhang), y: margin - bottom + strip("bottom") };
  const width = right + overhang + (shift.x + margin);
  return { shift, size: { width, height: top + (shift.y + margin + strip("top")) } };
}
