/** Unconnected parts are laid out alone, and then packed. */

import {
  add,
  boundsOf,
  type Box,
  growToBox,
  type Point,
  shiftedBox,
} from "../../core/math/geometry.ts";
import type { Drawing, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { toPictureFrame, toRankFrame } from "../../core/model/drawn/rank_direction.ts";
import type { Memory } from "../../core/model/memory.ts";
import type { Meter } from "../../core/model/meter.ts";
import { endsOf, isCluster, type SourceNode } from "../../core/model/source/source_graph.ts";
import { preorder } from "../../core/model/traversal.ts";
import type { Piece } from "../layered/arrange.ts";
import { readRankSetKind, type Settings } from "../layered/settings.ts";
import { edgesFrom } from "../shared/drawing/placement.ts";
import { mapBox, mapParts } from "../shared/drawing/transform.ts";
import { connectedComponents } from "../shared/packing/components.ts";
import { hasRatio } from "../shared/settings/ratio.ts";
import { packBoxes } from "./packing.ts";
import { entangledParts } from "./steady/pieces.ts";

/** A cluster or a rank set keeps its nodes in one part. A set that must be first or last keeps all. */
export function findParts(
  drawing: Drawing,
  { usesClusters, sizing: { context: { meter } } }: Settings,
  memory: Memory | undefined,
): DrawnNode[][] {
  const bonds: SourceNode[][] = [];
  let isWhole = hasRatio(drawing.graph) || drawing.graph.attributes.flag("pack", true) === false;
  preorder(drawing.graph.subgraphs, (subgraph) => {
    const kind = readRankSetKind(subgraph.attributes);
    const isBond = kind !== undefined || (usesClusters && isCluster(subgraph));
    if (isBond) bonds.push([...endsOf(subgraph)]);
    isWhole ||= kind !== undefined && kind !== "same" && subgraph.nodes.length > 0;
    return isBond ? [] : subgraph.subgraphs;
  });
  if (isWhole) return [[...drawing.nodes]];
  let parts = connectedComponents(drawing, bonds);
  for (let count = Infinity; memory && parts.length < count;) {
    count = parts.length;
    for (const bond of entangledParts(parts, memory, meter)) bonds.push(bond);
    parts = connectedComponents(drawing, bonds);
  }
  return parts;
}

/** By piece: the shift that packs it on the page. */
export function packPieces(
  { rankDirection: direction }: Drawing,
  pieces: readonly Piece[],
  gap: number,
  aspect: number | undefined,
  meter: Meter,
): Point[] {
  const boxes = pieces.map(({ box }) => mapBox(box, (point) => toPictureFrame(point, direction)));
  const sizes = boxes.map(({ left, bottom, right, top }) => ({
    width: right - left,
    height: top - bottom,
  }));
  return packBoxes(sizes, gap, aspect, meter).map(({ x, y }, index) =>
    toRankFrame({ x: x - boxes[index].left, y: -y - boxes[index].top }, direction)
  );
}

/** Returns the box round them all. */
export function movePieces(
  drawing: Drawing,
  pieces: readonly Piece[],
  shifts: readonly Point[],
): Box {
  const bounds = boundsOf([]);
  pieces.forEach(({ nodes, clusters, box }, index) => {
    const shift = shifts[index];
    mapParts({ nodes, clusters, edges: edgesFrom(drawing, nodes) }, (point) => add(point, shift));
    growToBox(bounds, shiftedBox(box, shift));
  });
  return bounds;
}
