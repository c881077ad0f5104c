/**
 * patchwork: a treemap of the clusters and nodes, without edges. Bruls, Huizing and van Wijk,
 * "Squarified Treemaps", Data Visualization 2000.
 */

import { fixed } from "../../core/math/format.ts";
import { box } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing, DrawnEdge, DrawnNode } from "../../core/model/drawn/drawing.ts";
import { CENTER_PORT, type Shape } from "../../core/model/drawn/shape.ts";
import { plainValue } from "../../core/model/source/attributes.ts";
import { amendNodes } from "../../core/model/source/rebuild.ts";
import type { SourceGraph } from "../../core/model/source/source_graph.ts";
import { fitFixedNode, sizeTitle, type Sizing } from "../../core/shapes/mod.ts";
import { toInches, toPoints } from "../../core/shapes/node/dimensions.ts";
import { encloseText } from "../shared/corrections/text_bounds.ts";
import { clusterTree } from "../shared/drawing/clusters.ts";
import { finishDrawing } from "../shared/drawing/finish.ts";
import { stretched } from "../shared/drawing/placement.ts";
import { sizeNodes, upright } from "../shared/drawing/start.ts";
import { recordAsTable } from "./records.ts";
import type { Tile } from "./squarify.ts";
import { divideArea } from "./treemap.ts";

/** Where `fontsize` is declared but empty, it is this share of the tile's height. */
const FONT_SHARE = 0.7;

export function layOutPatchwork(source: SourceGraph, context: Context): Drawing {
  context.meter.report("tiling");
  const { tiles, boxes } = divideArea(source);
  context.meter.check();
  const graph = withBoxNodes(upright(source, context), tiles);
  const sizing = upright(graph, context);
  const title = sizeTitle(graph, sizing);
  const natural = sizeNodes(sizing);
  const shapes = natural.map(({ shape }, index) => stretchedTo(shape, tiles[index]));
  const nodes = natural.map((node, index) => {
    context.meter.spend(200);
    const { label } = fitFixedNode({ ...node, shape: shapes[index] }, sizing);
    return { ...node, label, center: { x: tiles[index].x, y: tiles[index].y } };
  });
  const clusters = clusterTree(graph, ({ index }) => ({ box: boxes[index], title: undefined }));
  const isEmpty = nodes.length + clusters.length === 0;
  const drawing: Drawing = {
    graph,
    box: isEmpty ? box(0, 0, 0, 0) : boxes[graph.index],
    title,
    nodes,
    edges: bareEdges(graph, nodes),
    clusters,
    rankDirection: "TB",
    edgeStyle: "none",
    members: new Map(),
  };
  if (isEmpty) return encloseText(drawing, context);
  // As in Graphviz, external labels are placed by the nodes' natural sizes, before stretching.
  finishDrawing(drawing, context, { edgeLabelsDone: true });
  context.meter.check();
  nodes.forEach((node, index) => node.shape = shapes[index]);
  return drawing;
}

function withBoxNodes(sizing: Sizing, tiles: readonly Tile[]): SourceGraph {
  const boxShape = new Map([["shape", plainValue("box")]]);
  return amendNodes(sizing.graph, boxShape, (node) => {
    const table = recordAsTable(node, sizing);
    const changes = table ? new Map(boxShape).set("label", table) : boxShape;
    if (node.attributes.get("fontsize") !== "") return changes;
    const fontSize = fixed(tiles[node.index].height * FONT_SHARE, 3);
    return new Map(changes).set("fontsize", plainValue(fontSize));
  });
}

function stretchedTo(shape: Shape, { width, height }: Tile): Shape {
  if (shape.kind !== "polygon") return shape;
  const own = toPoints(shape.inches);
  const factors = { width: width / (own.width || 1), height: height / (own.height || 1) };
  const rings = shape.rings.map((ring) => ring.map((corner) => stretched(corner, factors)));
  return { ...shape, rings, inches: toInches({ width, height }) };
}

function bareEdges({ edges }: SourceGraph, nodes: readonly DrawnNode[]): DrawnEdge[] {
  return edges.map((source) => ({
    source,
    tail: nodes[source.tail.index],
    head: nodes[source.head.index],
    tailPort: CENTER_PORT,
    headPort: CENTER_PORT,
    tailArrow: undefined,
    headArrow: undefined,
    label: undefined,
    externalLabel: undefined,
    tailLabel: undefined,
    headLabel: undefined,
    splines: [],
  }));
}
