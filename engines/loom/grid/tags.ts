/** Labels that are placed as one, such as an edge's `label` and `xlabel`. */

import {
  type Box,
  boxAround,
  type Point,
  type Size,
  transposed,
} from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import { trueSize } from "../../shared/corrections/scene.ts";
import { placeLabel } from "../../shared/routing/labels.ts";

export interface Tag {
  readonly labels: readonly DrawnLabel[];
  /** Each label's, and that of them all side by side. In the rank frame. */
  readonly sizes: readonly Size[];
  readonly size: Size;
}

/** Between a label and what it belongs to. */
export const LABEL_GAP = 5;

export function tagOf(
  given: readonly (DrawnLabel | undefined)[],
  sideways: boolean,
): Tag | undefined {
  const labels = given.filter((label) => label !== undefined);
  if (labels.length === 0) return undefined;
  const sizes = labels.map((label) => sideways ? transposed(trueSize(label)) : trueSize(label));
  const width = sizes.reduce((sum, { width }) => sum + LABEL_GAP + width, -LABEL_GAP);
  return { labels, sizes, size: { width, height: Math.max(...sizes.map(({ height }) => height)) } };
}

export function edgeTag(edge: DrawnEdge, sideways: boolean): Tag | undefined {
  return (edge.label ?? edge.externalLabel) && tagOf([edge.label, edge.externalLabel], sideways);
}

/** Returns the box that the labels take. */
export function placeTag({ labels, sizes, size }: Tag, center: Point): Box {
  let left = center.x - size.width / 2;
  labels.forEach((label, index) => {
    placeLabel(label, { x: left + sizes[index].width / 2, y: center.y });
    left += sizes[index].width + LABEL_GAP;
  });
  return boxAround(center, size);
}
