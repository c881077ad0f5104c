/** The last steps of every engine. Matches Graphviz's `gv_postprocess`. */

import { boundsOf, type Box, type Point, subtract } from "../math/geometry.ts";
import type { Context } from "../model/context.ts";
import type { Drawing, DrawnArrow, DrawnLabel, Spline } from "../model/drawing.ts";
import { isSideways, toPictureFrame } from "../model/rank_direction.ts";
import { preorder } from "../model/traversal.ts";
import { placeExternalLabels, type Routing } from "./external_labels/mod.ts";
import { placeLabel } from "./routing/labels.ts";
import { makeRoomForTitle, placeClusterTitles, titleCenter } from "./titles.ts";

export interface Finish extends Routing {
  /** Whether the drawing stays where it is, for engines that honour given positions. */
  readonly keepOrigin?: boolean;
}

/** Places the remaining labels, and turns and shifts the drawing so that it starts at the origin. */
export function finishDrawing(drawing: Drawing, finish: Finish, context: Context): void {
  const { rankDirection } = drawing;
  const title = drawing.title?.placed ? undefined : drawing.title;
  placeClusterTitles(drawing.clusters, isSideways(rankDirection));
  placeExternalLabels(drawing, finish, context);
  if (title) makeRoomForTitle(drawing.box, title, rankDirection);

  if (!finish.keepOrigin) {
    const { left, bottom } = mapBox(drawing.box, (point) => toPictureFrame(point, rankDirection));
    const corner = { x: left, y: bottom };
    if (rankDirection !== "TB" || left !== 0 || bottom !== 0) {
      mapDrawing(drawing, (point) => subtract(toPictureFrame(point, rankDirection), corner));
    }
  }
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
