/** Divides a rectangle into rows of nearly square tiles. Matches Graphviz's `tree_map`. */

import type { Point, Size } from "../../core/math/geometry.ts";

export interface Tile extends Point, Size {}

/** A tile for each area. The areas are in descending order, and add up to the whole. */
export function squarify(areas: readonly number[], whole: Tile): Tile[] {
  const tiles: Tile[] = [];
  let { x, y, width, height } = whole;
  while (tiles.length < areas.length) {
    const side = Math.min(width, height);
    const row = nextRow(areas, tiles.length, side);
    const depth = row.reduce((sum, area) => sum + area) / side;
    if (width <= height) {
      let left = x - width / 2;
      for (const area of row) {
        const length = area / depth;
        tiles.push({
          x: left + length / 2,
          y: y + height / 2 - depth / 2,
          width: length,
          height: depth,
        });
        left += length;
      }
      y -= depth / 2;
      height -= depth;
    } else {
      let top = y + height / 2;
      for (const area of row) {
        const length = area / depth;
        tiles.push({
          x: x - width / 2 + depth / 2,
          y: top - length / 2,
          width: depth,
          height: length,
        });
        top -= length;
      }
      x += depth / 2;
      width -= depth;
    }
  }
  return tiles;
}

/** The areas to lay along one side: as many as improve the worst aspect ratio among them. */
function nextRow(areas: readonly number[], first: number, side: number): number[] {
  const largest = areas[first];
  let worst = Math.max(largest / (side * side), side * side / largest);
  let end = first + 1;
  for (let total = largest; end < areas.length; end++) {
    total += areas[end];
    const depth = total / side;
    const elongation = Math.max(depth / (areas[end] / depth), largest / depth / depth);
    if (!(elongation <= worst)) break;
    worst = elongation;
  }
  return areas.slice(first, end);
}
