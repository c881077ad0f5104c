/** Where the labels of clusters and of the graph go. */

import type { Box, Point, Size } from "../../../core/math/geometry.ts";
import type { DrawnCluster, Title } from "../../../core/model/drawn/drawing.ts";
import { isSideways, type RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { TITLE_MARGIN } from "../../../core/shapes/title.ts";
import { placeLabel } from "../routing/labels.ts";

/** A title with its padding, in the picture's frame. */
export function titleRoom({ content: { size } }: Title): Size {
  return { width: size.width + 2 * TITLE_MARGIN, height: size.height + 8 };
}

/** The centre of a title that sits inside a box in the picture's frame. */
export function titleCenter(title: Title, { left, bottom, right, top }: Box): Point {
  const { width, height } = titleRoom(title);
  const x = { left: left + width / 2, center: (left + right) / 2, right: right - width / 2 };
  return {
    x: x[title.justification],
    y: title.edge === "top" ? top - height / 2 : bottom + height / 2,
  };
}

/**
 * Works in the rank frame. Like Graphviz, it assumes that the picture is then rotated, so for a
 * `rankdir` that reflects it, a title ends up at the opposite border.
 */
export function placeClusterTitles(clusters: readonly DrawnCluster[], sideways: boolean): void {
  for (const { title, box } of preorder(clusters, ({ clusters }) => clusters)) {
    if (!title || title.placed) continue;
    const turned = { left: -box.top, bottom: box.left, right: -box.bottom, top: box.right };
    const { x, y } = titleCenter(title, sideways ? turned : box);
    placeLabel(title, sideways ? { x: y, y: -x } : { x, y });
  }
}

/** Grows the drawing's box, in the rank frame, by a strip for the graph's title. */
export function makeRoomForTitle(bounds: Box, title: Title, direction: RankDirection): void {
  const { width, height } = titleRoom(title);
  const sideways = isSideways(direction);
  const [low, high] = sideways ? ["left", "right"] as const : ["bottom", "top"] as const;
  if ((title.edge === "top") === (direction !== "BT")) bounds[high] += height;
  else bounds[low] -= height;

  const [start, end] = sideways ? ["bottom", "top"] as const : ["left", "right"] as const;
  const overhang = Math.max(width - (bounds[end] - bounds[start]), 0) / 2;
  bounds[start] -= overhang;
  bounds[end] += overhang;
}
