/** Divides a square among clusters and nodes, by their `area`. */

import { type Box, box } from "../../core/math/geometry.ts";
import type { Attributes } from "../../core/model/source/attributes.ts";
import type {
  SourceGraph,
  SourceNode,
  SourceSubgraph,
} from "../../core/model/source/source_graph.ts";
import { postorder } from "../../core/model/traversal.ts";
import { clustersIn } from "../shared/drawing/clusters.ts";
import { squarify, type Tile } from "./squarify.ts";

export interface Treemap {
  /** By node index. */
  readonly tiles: readonly Tile[];
  /** By subgraph index, for the graph and its clusters. */
  readonly boxes: readonly Box[];
}

/** A node or a cluster. */
interface Region {
  readonly area: number;
  /** What its parts take up, which is less than `area` by the `inset`. */
  readonly usedArea: number;
  readonly parts: readonly Region[];
  tile: Tile;
}

/** The square points in one unit of `area`. */
const AREA_UNIT = 1000;
const NO_TILE: Tile = { x: 0, y: 0, width: 0, height: 0 };

export function divideArea(graph: SourceGraph): Treemap {
  const ofNode: (Region | undefined)[] = graph.nodes.map(() => undefined);
  const ofCluster: Region[] = [];
  const insideOut = postorder<SourceSubgraph>([graph], (outer) => clustersIn(outer));
  for (const cluster of insideOut) {
    const parts = clustersIn(cluster).map(({ index }) => ofCluster[index]);
    // A node that is in two clusters goes to the first.
    const isFree = ({ index }: SourceNode): boolean => !ofNode[index];
    for (const { index, attributes } of cluster.nodes.filter(isFree)) {
      const region = regionOf(attributes, []);
      ofNode[index] = region;
      parts.push(region);
    }
    ofCluster[cluster.index] = regionOf(cluster.attributes, parts);
  }

  const whole = ofCluster[graph.index];
  const side = Math.sqrt(whole.area + 0.1);
  whole.tile = { x: 0, y: 0, width: side, height: side };
  for (const { index } of insideOut.reverse()) divide(ofCluster[index]);
  return {
    tiles: ofNode.map((region) => region!.tile),
    boxes: ofCluster.map(({ tile }) => boxOf(tile)),
  };
}

function regionOf(attributes: Attributes, parts: readonly Region[]): Region {
  const usedArea = parts.reduce((sum, { area }) => sum + area, 0);
  if (parts.length === 0) {
    return {
      area: (attributes.number("area", 1, 0) || 1) * AREA_UNIT,
      usedArea,
      parts,
      tile: NO_TILE,
    };
  }
  const side = 2 * attributes.number("inset", 0, 0) + Math.sqrt(usedArea);
  return { area: side * side, usedArea, parts, tile: NO_TILE };
}

/** Leaves a border of even width around the parts. */
function divide({ tile: { x, y, width, height }, usedArea, parts }: Region): void {
  const excess = height - width;
  const border = (height + width - Math.sqrt(excess * excess + 4 * usedArea)) / 2;
  const largestFirst = parts.toSorted((a, b) => b.area - a.area);
  const inner = { x, y, width: width - border, height: height - border };
  squarify(largestFirst.map(({ area }) => area), inner)
    .forEach((tile, index) => largestFirst[index].tile = tile);
}

function boxOf({ x, y, width, height }: Tile): Box {
  const left = x - width / 2;
  const bottom = y - height / 2;
  return box(left, bottom, left + width, bottom + height);
}
