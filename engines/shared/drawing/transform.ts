/** Applies a mapping of points to the nodes, edges, labels and clusters of a drawing. */

import { boundsOf, type Box, type Point } from "../../../core/math/geometry.ts";
import type {
  Drawing,
  DrawnArrow,
  DrawnEdge,
  DrawnLabel,
  Spline,
} from "../../../core/model/drawn/drawing.ts";
import { preorder } from "../../../core/model/traversal.ts";

type PointMap = (point: Point) => Point;

export function labelsOf(edge: DrawnEdge): (DrawnLabel | undefined)[] {
  return [edge.label, edge.externalLabel, edge.headLabel, edge.tailLabel];
}

/** Unplaced labels move too, since some formats print them. Unrouted edges are skipped. */
export function mapParts(
  { nodes, edges, clusters }: Pick<Drawing, "nodes" | "edges" | "clusters">,
  map: PointMap,
): void {
  const mapLabel = (label: DrawnLabel | undefined): void => {
    if (label) label.center = map(label.center);
  };
  for (const node of nodes) {
    node.center = map(node.center);
    mapLabel(node.externalLabel);
  }
  for (const edge of edges) {
    if (edge.splines.length === 0) continue;
    edge.splines = edge.splines.map((spline) => mapSpline(spline, map));
    labelsOf(edge).forEach(mapLabel);
  }
  for (const cluster of preorder(clusters, ({ clusters }) => clusters)) {
    cluster.box = mapBox(cluster.box, map);
    mapLabel(cluster.title);
  }
}

export function mapSpline(
  { points, startArrow, endArrow, headFirst }: Spline,
  map: PointMap,
): Spline {
  const mapArrow = (end: DrawnArrow | undefined): DrawnArrow | undefined =>
    end && { arrow: end.arrow, tip: map(end.tip) };
  return {
    points: points.map(map),
    startArrow: mapArrow(startArrow),
    endArrow: mapArrow(endArrow),
    headFirst,
  };
}

export function mapBox({ left, bottom, right, top }: Box, map: PointMap): Box {
  return boundsOf([map({ x: left, y: bottom }), map({ x: right, y: top })]);
}
