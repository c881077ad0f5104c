/** The last steps of every engine. Matches Graphviz's `gv_postprocess`. */

import { type Point, subtract } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Drawing } from "../../../core/model/drawn/drawing.ts";
import { isSideways, toPictureFrame } from "../../../core/model/drawn/rank_direction.ts";
import { correctEdges } from "../corrections/edges.ts";
import { correctLabels } from "../corrections/labels.ts";
import { type Given, Scene } from "../corrections/scene.ts";
import { encloseText } from "../corrections/text_bounds.ts";
import { placeExternalLabels, type Routing } from "../external_labels/mod.ts";
import { placeLabel } from "../routing/labels.ts";
import { makeRoomForTitle, placeClusterTitles, titleCenter } from "./titles.ts";
import { mapBox, mapParts } from "./transform.ts";

/** By default, edges have the drawing's style and their main labels are still to be placed. */
export interface Finish extends Partial<Routing> {
  /** Whether the drawing stays where it is, for engines that honour given positions. */
  readonly keepOrigin?: boolean;
  /** The routes and labels that the source has placed itself, which no correction moves. */
  readonly given?: Given;
}

/** Places the remaining labels, and turns and shifts the drawing to the origin. */
export function finishDrawing(drawing: Drawing, context: Context, finish: Finish = {}): void {
  const { edgeStyle = drawing.edgeStyle, edgeLabelsDone = false, keepOrigin } = finish;
  const { rankDirection } = drawing;
  placeClusterTitles(drawing.clusters, isSideways(rankDirection));
  const scene = new Scene(drawing, context, finish.given);
  const rerouted = correctEdges(scene);
  placeExternalLabels(drawing, { edgeStyle, edgeLabelsDone }, context);
  correctLabels(scene, rerouted);
  frameDrawing(drawing, context, keepOrigin);
}

/** The end of `finishDrawing`, for an engine that has placed all but the graph's title itself. */
export function frameDrawing(drawing: Drawing, context: Context, keepOrigin = false): void {
  const { rankDirection } = drawing;
  const title = drawing.title?.placed ? undefined : drawing.title;
  if (title) makeRoomForTitle(drawing.box, title, rankDirection);

  if (!keepOrigin) {
    const { left, bottom } = mapBox(drawing.box, (point) => toPictureFrame(point, rankDirection));
    const corner = { x: left, y: bottom };
    if (rankDirection !== "TB" || left !== 0 || bottom !== 0) {
      const map = (point: Point): Point => subtract(toPictureFrame(point, rankDirection), corner);
      mapParts(drawing, map);
      drawing.box = mapBox(drawing.box, map);
    }
  }
  if (title) placeLabel(title, titleCenter(title, drawing.box));
  encloseText(drawing, context, keepOrigin);
}
