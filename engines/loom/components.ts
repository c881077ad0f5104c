/** Unconnected parts are laid out alone, and then packed. */

import { add, boundsOf, type Box, growToBox, shiftedBox } from "../../core/math/geometry.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { toPictureFrame, toRankFrame } from "../../core/model/drawn/rank_direction.ts";
import type { Meter } from "../../core/model/meter.ts";
import { endsOf, isCluster, type SourceNode } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { Piece } from "../layered/arrange.ts";
import { readRankSetKind } from "../layered/settings.ts";
import { edgesFrom } from "../shared/drawing/placement.ts";
import { mapBox, mapParts } from "../shared/drawing/transform.ts";
import { connectedComponents } from "../shared/packing/components.ts";
import { hasRatio } from "../shared/settings/ratio.ts";
import { packBoxes } from "./packing.ts";

/** A cluster or a rank set keeps its nodes in one part. A set that must be first or last keeps all. */
export function findParts(drawing: Drawing, usesClusters: boolean): DrawnNode[][] {
  const bonds: SourceNode[][] = [];
  let isWhole = hasRatio(drawing.graph) || drawing.graph.attributes.flag("pack", true) === false;
  preorder(drawing.graph.subgraphs, (subgraph) => {
    const kind = readRankSetKind(subgraph.attributes);
    const isBond = kind !== undefined || (usesClusters && isCluster(subgraph));
    if (isBond) bonds.push([...endsOf(subgraph)]);
    isWhole ||= kind !== undefined && kind !== "same" && subgraph.nodes.length > 0;
    return isBond ? [] : subgraph.subgraphs;
  });
  return isWhole ? [[...drawing.nodes]] : connectedComponents(drawing, bonds);
}

/** Moves the pieces into place, and returns the box round them all. */
export function packPieces(
  drawing: Drawing,
  pieces: readonly Piece[],
  gap: number,
  aspect: number | undefined,
  meter: Meter,
): Box {
  if (pieces.length === 1) return pieces[0].box;
  const { rankDirection: direction } = drawing;
  const boxes = pieces.map(({ box }) => mapBox(box, (point) => toPictureFrame(point, direction)));
  const sizes = boxes.map(({ left, bottom, right, top }) => ({
    width: right - left,
    height: top - bottom,
  }));
  const bounds = boundsOf([]);
  packBoxes(sizes, gap, aspect, meter).forEach(({ x, y }, index) => {
    const { nodes, clusters, box } = pieces[index];
    const shift = toRankFrame({ x: x - boxes[index].left, y: -y - boxes[index].top }, direction);
    mapParts({ nodes, clusters, edges: edgesFrom(drawing, nodes) }, (point) => add(point, shift));
    growToBox(bounds, shiftedBox(box, shift));
  });
  return bounds;
}
