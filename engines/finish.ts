/** The last steps of every engine. Matches Graphviz's `gv_postprocess`. */

import { boundsOf, type Box, type Point, subtract } from "../math/geometry.ts";
import type { Context } from "../model/context.ts";
import type { Drawing, DrawnArrow, DrawnLabel, EdgeStyle, Spline } from "../model/drawing.ts";
import { isSideways, toPictureFrame } from "../model/rank_direction.ts";
import { preorder } from "../model/traversal.ts";
import { placeExternalLabels } from "./external_labels/mod.ts";
import { placeLabel } from "./routing/labels.ts";
import { makeRoomForTitle, placeClusterTitles, titleCenter } from "./titles.ts";

export interface Routing {
  /** How the edges were routed, as far as placing labels along them is concerned. */
  readonly edgeStyle: EdgeStyle;
  /** Whether the engine has dealt with the edges' main labels. */
  readonly edgeLabelsDone: boolean;
}

/** Places the remaining labels, and turns and shifts the drawing so that it starts at the origin. */
export function finishDrawing(drawing: Drawing, routing: Routing, context: Context): void {
  const { title, rankDirection } = drawing;
  placeClusterTitles(drawing.clusters, isSideways(rankDirection));
  placeExternalLabels(drawing, routing, context);
  if (title) makeRoomForTitle(drawing.box, title, rankDirection);

  const { left, bottom } = mapBox(drawing.box, (point) => toPictureFrame(point, rankDirection));
  const corner = { x: left, y: bottom };
  mapDrawing(drawing, (point) => subtract(toPictureFrame(point, rankDirection), corner));
  if (title) placeLabel(title, titleCenter(title, drawing.box));
}

type PointMap = (point: Point) => Point;

export function mapSpline({ points, startArrow, endArrow }: Spline, map: PointMap): Spline {
  const mapArrow = (end: DrawnArrow | undefined): DrawnArrow | undefined =>
    end && { arrow: end.arrow, tip: map(end.tip) };
  return {
    points: points.map(map),
    startArrow: mapArrow(startArrow),
    endArrow: mapArrow(endArrow),
  };
}

function mapBox({ left, bottom, right, top }: Box, map: PointMap): Box {
  return boundsOf([map({ x: left, y: bottom }), map({ x: right, y: top })]);
}

function mapDrawing(drawing: Drawing, map: PointMap): void {
  const mapLabel = (label: DrawnLabel | undefined): void => {
    if (label) label.center = map(label.center);
  };
  for (const node of drawing.nodes) {
    node.center = map(node.center);
    mapLabel(node.externalLabel);
  }
  for (const edge of drawing.edges) {
    if (edge.splines.length === 0) continue;
    edge.splines = edge.splines.map((spline) => mapSpline(spline, map));
    [edge.label, edge.externalLabel, edge.headLabel, edge.tailLabel].forEach(mapLabel);
  }
  for (const cluster of preorder(drawing.clusters, ({ clusters }) => clusters)) {
    cluster.box = mapBox(cluster.box, map);
    mapLabel(cluster.title);
  }
  drawing.box = mapBox(drawing.box, map);
}
