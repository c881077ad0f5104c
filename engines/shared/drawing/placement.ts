/** Node positions while an engine still works on them, and the means to move and measure them. */

import {
  add,
  boundsOf,
  type Box,
  box,
  boxAround,
  growToBox,
  growToPoint,
  type Point,
  POINTS_PER_INCH,
  type Size,
  transposed,
} from "../../../core/math/geometry.ts";
import {
  appearanceOf,
  type Drawing,
  type DrawnCluster,
  type DrawnEdge,
  type DrawnLabel,
  type DrawnNode,
} from "../../../core/model/drawn/drawing.ts";
import { isSideways } from "../../../core/model/drawn/rank_direction.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { growToLabel } from "../routing/labels.ts";
import { labelsOf, mapParts } from "./transform.ts";

/** The positions of a whole graph, or of some of its connected components. */
export interface Placement {
  /** In creation order. */
  readonly nodes: readonly DrawnNode[];
  /**
   * In inches, as in Graphviz, because converting would change the rounding. Changed in place. Each
   * node has the same number of coordinates, x and y first.
   */
  readonly positions: Float64Array;
  /** The outermost clusters that have a box already. */
  readonly clusters?: readonly DrawnCluster[];
  /** The edge labels that packing must leave room for. It ignores all others. */
  readonly labels?: readonly DrawnLabel[];
}

/** Reads a placement from the nodes' current centres. */
export function placementOf(
  nodes: readonly DrawnNode[],
  clusters: readonly DrawnCluster[],
): Placement {
  const positions = new Float64Array(2 * nodes.length);
  nodes.forEach(({ center }, index) => {
    positions[2 * index] = center.x / POINTS_PER_INCH;
    positions[2 * index + 1] = center.y / POINTS_PER_INCH;
  });
  return { nodes, positions, clusters };
}

/** Merges parts, which together hold every node, into one placement in two dimensions. */
export function joinPlacements({ nodes }: Drawing, parts: readonly Placement[]): Placement {
  const positions = new Float64Array(2 * nodes.length);
  for (const part of parts) {
    const stride = strideOf(part);
    part.nodes.forEach(({ source }, index) => {
      positions[2 * source.index] = part.positions[stride * index];
      positions[2 * source.index + 1] = part.positions[stride * index + 1];
    });
  }
  return { nodes, positions, clusters: parts.flatMap(({ clusters }) => clusters ?? []) };
}

function strideOf({ nodes, positions }: Placement): number {
  return positions.length / nodes.length;
}

/** Where the placement puts one of its nodes, in points. */
export function centerOf(placement: Placement, index: number): Point {
  const { positions } = placement;
  const at = index * strideOf(placement);
  return { x: positions[at] * POINTS_PER_INCH, y: positions[at + 1] * POINTS_PER_INCH };
}

/** Moves the nodes to their positions. */
export function applyPlacement(placement: Placement): void {
  placement.nodes.forEach((node, index) => node.center = centerOf(placement, index));
}

/** In points, in the rank frame. */
export function nodeSize(node: DrawnNode, sideways = false): Size {
  const { left, bottom, right, top } = appearanceOf(node).box;
  const size = { width: right - left, height: top - bottom };
  return sideways ? transposed(size) : size;
}

/** The edges that leave some nodes, in the order in which Graphviz visits them. */
export function edgesFrom({ edges }: Drawing, nodes: readonly DrawnNode[]): DrawnEdge[] {
  const found: DrawnEdge[] = [];
  for (const { source } of nodes) for (const { index } of source.outEdges) found.push(edges[index]);
  return found;
}

/**
 * The bounding box of the nodes, clusters, control points and placed labels. Matches Graphviz's
 * `compute_bb`.
 */
export function placementBounds(drawing: Drawing, placement: Placement): Box {
  const { nodes, clusters = [] } = placement;
  if (nodes.length + clusters.length === 0) return box(0, 0, 0, 0);
  const sideways = isSideways(drawing.rankDirection);
  const bounds = boundsOf([]);
  const include = (label: DrawnLabel | undefined): void => {
    if (label?.placed) growToLabel(bounds, label, sideways);
  };
  nodes.forEach((node, index) => {
    growToBox(bounds, boxAround(centerOf(placement, index), nodeSize(node, sideways)));
    include(node.externalLabel);
  });
  for (const edge of edgesFrom(drawing, nodes)) {
    for (const { points } of edge.splines) for (const point of points) growToPoint(bounds, point);
    if (edge.splines.length > 0) labelsOf(edge).forEach(include);
  }
  for (const cluster of clusters) growToBox(bounds, cluster.box);
  return bounds;
}

/** Moves a placement with its nodes, edges, labels and clusters. The offset is in points. */
export function shiftPlacement(drawing: Drawing, placement: Placement, offset: Point): void {
  const { nodes, positions, clusters = [] } = placement;
  for (let at = 0, stride = strideOf(placement); at < positions.length; at += stride) {
    positions[at] += offset.x / POINTS_PER_INCH;
    positions[at + 1] += offset.y / POINTS_PER_INCH;
  }
  mapParts({ nodes, edges: edgesFrom(drawing, nodes), clusters }, (point) => add(point, offset));
}

/** Multiplies the positions, and the boxes of the clusters, by a factor along each axis. */
export function stretchPlacement(placement: Placement, factors: Size): void {
  const { positions, clusters = [] } = placement;
  for (let at = 0, stride = strideOf(placement); at < positions.length; at += stride) {
    positions[at] *= factors.width;
    positions[at + 1] *= factors.height;
  }
  for (const cluster of preorder(clusters, ({ clusters }) => clusters)) {
    cluster.box = stretchedBox(cluster.box, factors);
    if (cluster.title?.placed) cluster.title.center = stretched(cluster.title.center, factors);
  }
}

export function stretched({ x, y }: Point, { width, height }: Size): Point {
  return { x: x * width, y: y * height };
}

export function stretchedBox({ left, bottom, right, top }: Box, { width, height }: Size): Box {
  return box(left * width, bottom * height, right * width, top * height);
}
