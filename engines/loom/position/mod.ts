/** Coordinates for a grid. */

import {
  type Box,
  box,
  boxAround,
  boxCenter,
  shiftedBox,
  type Size,
  transposed,
} from "../../../core/math/geometry.ts";
import { trueSize } from "../../shared/corrections/scene.ts";
import { stretchedBox } from "../../shared/drawing/placement.ts";
import type { Grid } from "../grid/grid.ts";
import { stripOf } from "../grid/strips.ts";
import { gapsForTracks } from "../ortho/mod.ts";
import { type Horizontal, placeHorizontally } from "./horizontal.ts";
import type { Places } from "./places.ts";
import { placeVertically, type Vertical } from "./vertical.ts";

/**
 * Guarantees that no two slots overlap, that each cluster's box holds its slots and no others, and
 * that the edges which enter a cluster can pass its title.
 */
export function placeSlots(grid: Grid): Places {
  const across = placeHorizontally(grid);
  const placeWith = (clearances: readonly number[]): Places =>
    placesOf(grid, across, placeVertically(grid, across.x, clearances));
  return placeWith(grid.manner.isSquare ? gapsForTracks(placeWith([])) : []);
}

function placesOf(grid: Grid, across: Horizontal, down: Vertical): Places {
  const { clusters, problem: { sizing } } = grid.graph;
  const boxes = clusters.map(({ index }) => {
    const [sides, borders] = [across.sides[index], down.borders[index]];
    return box(sides.low, borders.low, sides.high, borders.high);
  });
  const titles = clusters.map((cluster) => {
    const strip = stripOf(cluster, sizing.rankDirection);
    if (!strip) return undefined;
    const { border, depth } = strip;
    const inset = boxes[cluster.index][border] +
      (border === "top" || border === "right" ? -1 : 1) * depth / 2;
    const size = trueSize(cluster.title!);
    return grid.sideways
      ? boxAround({ x: inset, y: down.titles[cluster.index]! }, transposed(size))
      : boxAround({ x: across.titles[cluster.index]!, y: inset }, size);
  });
  return { grid, x: across.x, bands: down.bands, boxes, titles };
}

/** Spreads everything out, without making it larger. */
export function stretchPlaces(places: Places, { width, height }: Size): Places {
  const { x, bands, boxes, titles } = places;
  const moved = (area: Box): Box => {
    const center = boxCenter(area);
    return shiftedBox(area, { x: center.x * (width - 1), y: center.y * (height - 1) });
  };
  return {
    ...places,
    x: x.map((value) => value * width),
    bands: bands.map(({ y, top, bottom }) => ({
      y: y * height,
      top: top * height,
      bottom: bottom * height,
    })),
    boxes: boxes.map((area) => stretchedBox(area, { width, height })),
    titles: titles.map((area) => area && moved(area)),
  };
}
