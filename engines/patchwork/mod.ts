/**
 * patchwork: a treemap of the clusters and nodes, without edges. Bruls, Huizing and van Wijk,
 * "Squarified Treemaps", Data Visualization 2000.
 */

import { fixed } from "../../math/format.ts";
import { box } from "../../math/geometry.ts";
import type { Context } from "../../model/context.ts";
import type { Drawing, DrawnEdge, DrawnNode } from "../../model/drawn/drawing.ts";
import { CENTER_PORT, type Shape } from "../../model/drawn/shape.ts";
import { plainValue } from "../../model/source/attributes.ts";
import { amendNodes } from "../../model/source/rebuild.ts";
import type { SourceGraph } from "../../model/source/source_graph.ts";
import { sizeTitle } from "../../shapes/mod.ts";
import { toInches, toPoints } from "../../shapes/node/dimensions.ts";
import { clusterTree } from "../clusters.ts";
import { finishDrawing } from "../finish.ts";
import { stretched } from "../placement.ts";
import { sizeNodes, upright } from "../start.ts";
import type { Tile } from "./squarify.ts";
import { divideArea } from "./treemap.ts";

/** A font size that is declared but not given is this share of the tile's height. */
const FONT_SHARE = 0.7;

export function layOutPatchwork(source: SourceGraph, context: Context): Drawing {
  context.meter.report("tiling");
  const { tiles, boxes } = divideArea(source);
  const graph = withBoxNodes(source, tiles);
  const sizing = upright(graph, context);
  const title = sizeTitle(graph, sizing);
  const nodes = sizeNodes(sizing);
  nodes.forEach((node, index) => node.center = { x: tiles[index].x, y: tiles[index].y });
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
  // External labels go by the sizes that the nodes' own labels ask for, not by the tiles.
  if (!isEmpty) finishDrawing(drawing, context, { edgeLabelsDone: true });
  nodes.forEach((node, index) => stretchTo(node, tiles[index]));
  return drawing;
}

function withBoxNodes(graph: SourceGraph, tiles: readonly Tile[]): SourceGraph {
  const boxShape = new Map([["shape", plainValue("box")]]);
  return amendNodes(graph, boxShape, ({ index, attributes }) => {
    if (attributes.get("fontsize") !== "") return boxShape;
    const fontSize = fixed(tiles[index].height * FONT_SHARE, 3);
    return new Map(boxShape).set("fontsize", plainValue(fontSize));
  });
}

function stretchTo(node: { shape: Shape }, { width, height }: Tile): void {
  const { shape } = node;
  if (shape.kind !== "polygon") return;
  const own = toPoints(shape.inches);
  const factors = { width: width / (own.width || 1), height: height / (own.height || 1) };
  const rings = shape.rings.map((ring) => ring.map((corner) => stretched(corner, factors)));
  node.shape = { ...shape, rings, inches: toInches({ width, height }) };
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
