/** The attributes that record a layout: `pos`, `bb`, `width`, `lp` and their kin. */

import { type Box, type Point, POINTS_PER_INCH, shiftedBox } from "../../../core/math/geometry.ts";
import { cos, sin } from "../../../core/math/trigonometry.ts";
import type { Context } from "../../../core/model/context.ts";
import {
  appearanceOf,
  type Drawing,
  type DrawnCluster,
  type DrawnEdge,
  type DrawnNode,
  type Spline,
} from "../../../core/model/drawn/drawing.ts";
import { enforceLimit } from "../../../core/model/limits.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { padded, rounded } from "../numbers.ts";
import { AnnotatedGraph } from "./annotated_graph.ts";

/** Turns a y of the drawing into the y that is printed. */
export type VerticalAxis = (y: number) => number;

const STEPS_PER_POINT = 100;

/** With `yInvert`, the drawing is mirrored within its own bounds. */
export function verticalAxis({ box }: Drawing, { yInvert }: Context): VerticalAxis {
  const span = box.top + box.bottom;
  return yInvert ? (y) => span - y : (y) => y;
}

export function withPositions(drawing: Drawing, context: Context): AnnotatedGraph {
  const annotated = new AnnotatedGraph(drawing.graph, drawing.members);
  for (const { kind, owner, name, text } of drawing.chosenAttributes ?? []) {
    annotated.set(kind, owner, name, text);
  }
  const axis = verticalAxis(drawing, context);
  const listsVertices = drawing.graph.defaults.node.has("vertices");
  for (const node of drawing.nodes) {
    context.meter.spend(STEPS_PER_POINT);
    annotateNode(annotated, node, axis);
    const outline = listsVertices && vertices(node, axis, context);
    if (outline) annotated.set("node", node.source, "vertices", outline);
  }
  for (const edge of drawing.edges) {
    for (const { points } of edge.splines) context.meter.spend(STEPS_PER_POINT * points.length);
    annotateEdge(annotated, edge, axis);
  }
  const root = { ...drawing, source: drawing.graph };
  for (const cluster of preorder<DrawnCluster>([root], ({ clusters }) => clusters)) {
    annotateCluster(annotated, cluster, axis);
  }
  return annotated;
}

function annotateNode(annotated: AnnotatedGraph, node: DrawnNode, axis: VerticalAxis): void {
  const { source, center, shape, externalLabel } = node;
  const { left, bottom, right, top } = appearanceOf(node).box;
  const further = node.furtherCoordinates?.map((value) => "," + rounded(value, 5)).join("") ?? "";
  annotated.set("node", source, "pos", pair(center, axis) + further);
  annotated.set("node", source, "width", inches(right - left));
  annotated.set("node", source, "height", inches(top - bottom));
  if (externalLabel?.placed) annotated.set("node", source, "xlp", pair(externalLabel.center, axis));
  if (shape.kind !== "record" || shape.name !== "record") return;
  const rects = preorder([shape.root], ({ fields }) => fields)
    .filter(({ fields }) => fields.length === 0)
    .map(({ box }) => corners(shiftedBox(box, center), axis));
  annotated.set("node", source, "rects", rects.join(" "));
}

/** The innermost outline of a polygon, in inches from its centre. An ellipse is sampled. */
function vertices(node: DrawnNode, axis: VerticalAxis, { limits }: Context): string | undefined {
  const { source, shape } = node;
  if (shape.kind !== "polygon") return undefined;
  let [outline] = shape.rings;
  if (outline.length < 3) {
    const asked = source.attributes.integer("samplepoints", 0);
    const length = asked < 3 ? 8 : asked;
    enforceLimit(limits, "vertices", length, "sample points", source.place);
    outline = Array.from({ length }, (_, i) => ({
      x: shape.inches.width / 2 * cos(i / length * Math.PI * 2) * POINTS_PER_INCH,
      y: shape.inches.height / 2 * sin(i / length * Math.PI * 2) * POINTS_PER_INCH,
    }));
  }
  return outline.map(({ x, y }) => `${inches(x)} ${inches(axis(y))}`).join(" ");
}

function annotateEdge(annotated: AnnotatedGraph, edge: DrawnEdge, axis: VerticalAxis): void {
  const { source, splines, label, externalLabel, headLabel, tailLabel } = edge;
  if (splines.length === 0) return;
  annotated.set("edge", source, "pos", splines.map((spline) => route(spline, axis)).join(";"));
  if (label) annotated.set("edge", source, "lp", pair(label.center, axis));
  if (externalLabel?.placed) annotated.set("edge", source, "xlp", pair(externalLabel.center, axis));
  if (headLabel) annotated.set("edge", source, "head_lp", pair(headLabel.center, axis));
  if (tailLabel) annotated.set("edge", source, "tail_lp", pair(tailLabel.center, axis));
}

function route({ points, startArrow, endArrow }: Spline, axis: VerticalAxis): string {
  return (startArrow ? `s,${pair(startArrow.tip, axis)} ` : "") +
    (endArrow ? `e,${pair(endArrow.tip, axis)} ` : "") +
    points.map((point) => pair(point, axis)).join(" ");
}

function annotateCluster(
  annotated: AnnotatedGraph,
  cluster: DrawnCluster,
  axis: VerticalAxis,
): void {
  const { source, box, title } = cluster;
  annotated.set("graph", source, "bb", corners(box, axis));
  if (!title?.content.text) return;
  const { width, height } = title.content.size;
  annotated.set("graph", source, "lp", pair(title.center, axis));
  annotated.set("graph", source, "lwidth", padded(width / POINTS_PER_INCH, 2));
  annotated.set("graph", source, "lheight", padded(height / POINTS_PER_INCH, 2));
}

/** A length in points, printed in inches. */
export function inches(points: number): string {
  return rounded(points / POINTS_PER_INCH, 5);
}

function pair({ x, y }: Point, axis: VerticalAxis): string {
  return rounded(x, 5) + "," + rounded(axis(y), 5);
}

function corners({ left, bottom, right, top }: Readonly<Box>, axis: VerticalAxis): string {
  return pair({ x: left, y: bottom }, axis) + "," + pair({ x: right, y: top }, axis);
}
