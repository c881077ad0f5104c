/** Packs each cluster's contents, and then packs the cluster as one box among its siblings. */

import {
  add,
  boundsOf,
  type Box,
  box,
  boxCenter,
  growToBox,
  type Point,
  shiftedBox,
} from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnCluster, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { postorder } from "../../core/model/traversal.ts";
import { sizeTitle, type Sizing } from "../../core/shapes/mod.ts";
import { clusterTree } from "../shared/drawing/clusters.ts";
import { nodeSize } from "../shared/drawing/placement.ts";
import { titleRoom } from "../shared/drawing/titles.ts";
import { arrangeBoxes, type Packing, readPacking } from "../shared/packing/mod.ts";

const USUAL_MARGIN = 4;
const EMPTY_SIDE = 18;

/** Gives the nodes their centres, and the drawing its box and clusters. */
export function nestBoxes(drawing: Drawing, sizing: Sizing): void {
  const { graph, title } = drawing;
  const clusters = clusterTree(graph, (source) => (
    { box: box(0, 0, 0, 0), title: sizeTitle(source, sizing) }
  ));
  const root: DrawnCluster = { source: graph, box: drawing.box, title, clusters };
  const insideOut = postorder([root], ({ clusters }) => clusters);

  // A node that is in two clusters goes to the first.
  const unassigned = new Set(drawing.nodes);
  const directNodes = insideOut.map((cluster) => {
    const nodes = directNodeCount(cluster) > 0 ? cluster.source.nodes : [];
    return nodes.map(({ index }) => drawing.nodes[index]).filter((node) => unassigned.delete(node));
  });
  insideOut.forEach((cluster, index) => packCluster(cluster, directNodes[index], sizing.context));

  for (let index = insideOut.length - 1; index >= 0; index--) {
    const { left, bottom } = insideOut[index].box;
    shiftContents(insideOut[index], directNodes[index], { x: left, y: bottom });
  }
  drawing.box = root.box;
  drawing.clusters = clusters;
}

/** The number of nodes in no inner cluster. As in Graphviz, it is too low if those share nodes. */
function directNodeCount({ source, clusters }: DrawnCluster): number {
  return clusters.reduce((rest, inner) => rest - inner.source.nodes.length, source.nodes.length);
}

/** Sizes a cluster, and places its contents relative to its lower left corner. */
function packCluster(cluster: DrawnCluster, nodes: readonly DrawnNode[], context: Context): void {
  const { source, title, clusters } = cluster;
  const isEmpty = nodes.length + clusters.length === 0;
  if (isEmpty && !title) {
    cluster.box = box(0, 0, EMPTY_SIDE, EMPTY_SIDE);
    return;
  }
  const packing = readPacking(source.attributes, "array", USUAL_MARGIN);
  const nodeBoxes = nodes.map((node) => nodeSize(node)).map((size) =>
    box(0, 0, size.width, size.height)
  );
  const boxes = clusters.map((inner) => inner.box).concat(nodeBoxes);
  const offsets = arrangeBoxes(boxes, packing, context, sortValues(cluster, nodes, packing));

  const bounds = isEmpty ? box(0, 0, 0, title!.content.size.height) : boundsOf([]);
  boxes.forEach((unplaced, index) => {
    const placed = shiftedBox(unplaced, offsets[index]);
    growToBox(bounds, placed);
    if (index < clusters.length) clusters[index].box = placed;
    else nodes[index - clusters.length].center = boxCenter(placed);
  });
  addBorder(bounds, cluster, packing.margin / 2);
  const corner = { x: -bounds.left, y: -bounds.bottom };
  shiftContents(cluster, nodes, corner);
  cluster.box = shiftedBox(bounds, corner);
}

/**
 * The `sortv` of each cluster and then of each node. Graphviz lists none for clusters if no cluster
 * declares it, so by accident the nodes' values then shift to the clusters.
 */
function sortValues(
  { clusters }: DrawnCluster,
  nodes: readonly DrawnNode[],
  { flags }: Packing,
): number[] | undefined {
  if (!flags.includes("u")) return undefined;
  const contents = [...clusters, ...nodes].map(({ source }) => source.attributes);
  const values = contents.filter((attributes) => attributes.value("sortv"))
    .map((attributes) => attributes.integer("sortv", 0, 0));
  return values.length > 0 ? contents.map((_, index) => values[index] ?? 0) : undefined;
}

/**
 * Adds the margin and room for the title. The root graph is only widened, since `finishDrawing`
 * adds its title's strip.
 */
function addBorder(bounds: Box, { source, title }: DrawnCluster, margin: number): void {
  const overhang = Math.max((title?.content.size.width ?? 0) - (bounds.right - bounds.left), 0) / 2;
  bounds.left -= overhang;
  bounds.right += overhang;
  if (!source.parent) return;
  bounds.left -= margin;
  bounds.right += margin;
  bounds.bottom -= margin + (title?.edge === "bottom" ? titleRoom(title).height : 0);
  bounds.top += margin + (title?.edge === "top" ? titleRoom(title).height : 0);
}

function shiftContents({ clusters }: DrawnCluster, nodes: readonly DrawnNode[], by: Point): void {
  for (const cluster of clusters) cluster.box = shiftedBox(cluster.box, by);
  for (const node of nodes) node.center = add(node.center, by);
}
