/**
 * The corrections `text-width` and `text-off-page`: grows clusters and the page to hold text that
 * sticks out of them.
 */

import {
  boundsOf,
  type Box,
  boxAround,
  encloses,
  growToBox,
  padded,
  type Point,
  POINTS_PER_INCH,
  subtract,
} from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Drawing, DrawnCluster, DrawnLabel } from "../../../core/model/drawn/drawing.ts";
import type { Label } from "../../../core/model/drawn/label.ts";
import type { Attributes } from "../../../core/model/source/attributes.ts";
import { postorder, preorder } from "../../../core/model/traversal.ts";
import { scanNumbers } from "../../../core/model/values/scan.ts";
import { keepsToSize, type Run, runsOfLabel, runsOfNode } from "../../../core/shapes/fit/ink.ts";
import { isVisible } from "../../../core/shapes/style.ts";
import { labelsOf, mapBox, mapParts } from "../drawing/transform.ts";

const DEFAULT_PAD = 4;
/** What is left between text and a border that was moved for it, in points. */
const CLEARANCE = 4;

/** The last step of a layout. Changes the drawing in place, in the picture's frame. */
export function encloseText(drawing: Drawing, context: Context, keepOrigin = false): Drawing {
  const { left, bottom } = drawing.box;
  if (context.corrections.allows("text-width")) widenClusters(drawing, context);
  if (context.corrections.allows("text-off-page")) growPage(drawing, context);
  if (!keepOrigin) moveCornerTo(drawing, left, bottom);
  return drawing;
}

function moveCornerTo(drawing: Drawing, left: number, bottom: number): void {
  if (drawing.box.left === left && drawing.box.bottom === bottom) return;
  const shift = { x: drawing.box.left - left, y: drawing.box.bottom - bottom };
  const map = (point: Point): Point => subtract(point, shift);
  mapParts(drawing, map);
  drawing.box = mapBox(drawing.box, map);
  if (drawing.title) drawing.title.center = map(drawing.title.center);
}

/** Needed because neato, among others, sizes a cluster by its nodes and ignores its title. */
function widenClusters(drawing: Drawing, { corrections }: Context): void {
  const widened = new Set<DrawnCluster>();
  for (const cluster of postorder(drawing.clusters, ({ clusters }) => clusters)) {
    const { title, source } = cluster;
    const needs = cluster.clusters.filter((inner) => widened.has(inner)).map(({ box }) => box);
    const outside = runsOf(title).filter(({ ink }) => !encloses(cluster.box, ink));
    if (outside.length > 0 && isVisible(source.attributes)) {
      const message = `the label of "${source.name}" leaves the cluster, which is given room`;
      corrections.report("text-width", message, source.place);
      needs.push(...outside.map(({ ink }) => ink));
    }
    if (needs.length === 0) continue;
    cluster.box = grownAround(cluster.box, needs);
    widened.add(cluster);
  }
  const outermost = drawing.clusters.filter((cluster) => widened.has(cluster));
  drawing.box = grownAround(drawing.box, outermost.map(({ box }) => box));
}

/** The page is the drawing's box and its `pad`. A `viewport` crops on purpose. */
function growPage(drawing: Drawing, { corrections }: Context): void {
  const { attributes } = drawing.graph;
  if (attributes.text("viewport")) return;
  const [x, y = x] = scanNumbers(attributes.text("pad"), 2).values;
  const page = x === undefined
    ? padded(drawing.box, DEFAULT_PAD)
    : padded(drawing.box, Math.max(x, 0) * POINTS_PER_INCH, Math.max(y, 0) * POINTS_PER_INCH);
  const cropped: Box[] = [];
  eachText(drawing, page, (runs, owner) => {
    for (const { ink } of runs) if (!encloses(page, ink) && isVisible(owner)) cropped.push(ink);
  });
  if (cropped.length === 0) return;
  corrections.report("text-off-page", "text runs off the page, which is made larger");
  drawing.box = grownAround(drawing.box, cropped);
}

/** Visits the drawing's text, but skips labels whose boxes are within the page. */
function eachText(
  drawing: Drawing,
  page: Box,
  visit: (runs: readonly Run[], owner: Attributes) => void,
): void {
  const isOnPage = (label: Label, center: Point): boolean =>
    keepsToSize(label) && encloses(page, boxAround(center, label.size));
  const visitLabel = (label: DrawnLabel | undefined, owner: Attributes): void => {
    if (label && !isOnPage(label.content, label.center)) visit(runsOf(label), owner);
  };
  // The title of a graph without nodes is painted even if it was never placed.
  visitLabel(drawing.title && { ...drawing.title, placed: true }, drawing.graph.attributes);
  for (const { title, source } of preorder(drawing.clusters, ({ clusters }) => clusters)) {
    visitLabel(title, source.attributes);
  }
  for (const node of drawing.nodes) {
    const { shape, label, center, source: { attributes } } = node;
    if (shape.kind === "record" || !isOnPage(label, center)) {
      visit(runsOfNode(node, center), attributes);
    }
    visitLabel(node.externalLabel, attributes);
  }
  for (const edge of drawing.edges) {
    for (const label of labelsOf(edge)) visitLabel(label, edge.source.attributes);
  }
}

function runsOf(label: DrawnLabel | undefined): Run[] {
  return label?.placed ? runsOfLabel(label.content, label.center) : [];
}

/** Grows a box to hold the parts. Only the sides that a part crosses move. */
function grownAround(area: Box, parts: readonly Readonly<Box>[]): Box {
  const bounds = boundsOf([]);
  for (const part of parts) growToBox(bounds, part);
  return {
    left: bounds.left < area.left ? bounds.left - CLEARANCE : area.left,
    bottom: bounds.bottom < area.bottom ? bounds.bottom - CLEARANCE : area.bottom,
    right: bounds.right > area.right ? bounds.right + CLEARANCE : area.right,
    top: bounds.top > area.top ? bounds.top + CLEARANCE : area.top,
  };
}
