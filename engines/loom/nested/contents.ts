/** What has been laid out so far of a cluster, at every depth. */

import { cubicAt, traceCurve } from "../../../core/math/bezier.ts";
import { type Box, boxAround, type Point, transposed } from "../../../core/math/geometry.ts";
import type {
  DrawnCluster,
  DrawnEdge,
  DrawnLabel,
  DrawnNode,
} from "../../../core/model/drawn/drawing.ts";
import { trueSize } from "../../shared/corrections/scene.ts";
import { nodeSize } from "../../shared/drawing/placement.ts";
import { labelsOf, mapBox, mapParts } from "../../shared/drawing/transform.ts";
import type { Cluster } from "../graph.ts";
import type { Obstacle } from "../grid/grid.ts";
import { squarenessOf } from "../grid/mod.ts";

export interface Contents {
  /** Holds all of it. */
  box: Box;
  readonly nodes: readonly DrawnNode[];
  readonly edges: readonly DrawnEdge[];
  /** None of them lists those inside it. */
  readonly clusters: ReadonlyMap<Cluster, DrawnCluster>;
}

export function moveContents(contents: Contents, map: (point: Point) => Point): void {
  mapParts({ ...contents, clusters: [...contents.clusters.values()] }, map);
  contents.box = mapBox(contents.box, map);
}

/** The nodes, and the labels and titles that have a place. */
export function obstaclesIn({ nodes, edges, clusters }: Contents, sideways = false): Obstacle[] {
  const labels = [
    ...nodes.map(({ externalLabel }) => externalLabel),
    ...edges.flatMap(labelsOf),
    ...[...clusters.values()].map(({ title }) => title),
  ].filter((label): label is DrawnLabel => label?.placed === true);
  return [
    ...nodes.map((node) => (
      { box: boxAround(node.center, nodeSize(node, sideways)), squareness: squarenessOf(node) }
    )),
    ...labels.map((label) => ({
      box: boxAround(label.center, sideways ? transposed(trueSize(label)) : trueSize(label)),
      squareness: 1,
    })),
  ];
}

/** Each edge as a line of straight pieces, with its arrowheads. */
export function tracesIn({ edges }: Contents): Point[][] {
  return edges.flatMap(({ splines }) => splines).map(({ points, startArrow, endArrow }) => {
    const path = [startArrow?.tip ?? points[0], points[0]];
    for (let at = 0; at + 3 < points.length; at += 3) traceCurve(path, cubicAt(points, at));
    return endArrow ? [...path, endArrow.tip] : path;
  });
}
