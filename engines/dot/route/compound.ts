/** `compound`: edges that stop at the border of the cluster named by `lhead` or `ltail`. */

import { cubicAt } from "../../../math/bezier.ts";
import { type Box, contains, midpoint, ORIGIN, type Point } from "../../../math/geometry.ts";
import type { Warn } from "../../../model/diagnostics.ts";
import type { DrawnCluster, DrawnEdge, Spline } from "../../../model/drawing.ts";
import { preorder } from "../../../model/traversal.ts";
import { fitArrows } from "../../../shapes/mod.ts";
import { cutAtBorder, exitPoint } from "./border_crossing.ts";

export function clipToClusters(
  edges: readonly DrawnEdge[],
  clusters: readonly DrawnCluster[],
  warn: Warn,
): void {
  // Of two clusters with one name, the first counts.
  const all = preorder(clusters, ({ clusters }) => clusters).reverse();
  const boxes = new Map(all.map(({ source, box }) => [source.name, box]));
  for (const edge of edges) {
    for (const end of ["head", "tail"] as const) {
      const name = edge.source.attributes.text(`l${end}`);
      if (name === "" || edge.splines.length === 0) continue;
      const problem = clipEnd(edge, end, boxes.get(name));
      const place = edge.source.attributes.place(`l${end}`);
      if (problem) warn("layout", `l${end}="${name}" is ignored: ${problem}`, place);
    }
  }
}

/** Returns what stood in the way, if anything did. */
function clipEnd(edge: DrawnEdge, end: "head" | "tail", box: Box | undefined): string | undefined {
  const other = end === "head" ? "tail" : "head";
  const [spline] = edge.splines;
  if (!box) return "there is no such cluster";
  if (edge.splines.length > 1) return "the edge is concentrated with others";
  if (!contains(box, edge[end].center)) return `the ${end} is not in that cluster`;
  const startsInside = contains(box, spline.points.at(end === "head" ? 0 : -1)!);
  if (startsInside && contains(box, edge[other].center)) {
    return `the ${other} is in that cluster too`;
  }
  edge.splines = [end === "head" ? clipHead(edge, spline, box) : clipTail(edge, spline, box)];
  return undefined;
}

function clipHead(edge: DrawnEdge, spline: Spline, box: Box): Spline {
  const { points, startArrow, endArrow } = spline;
  const kept = contains(box, points[0])
    ? stub(points[0], startArrow?.tip ?? ORIGIN, box)
    : upToBorder(points, box);
  if (kept) {
    const fitted = fitArrows(edge, kept, 0, kept.length - 4, undefined, endArrow?.arrow, false);
    return { ...fitted, startArrow };
  }
  if (!endArrow || contains(box, points[0])) return spline;
  // Only the arrowhead reaches into the cluster.
  const tip = exitPoint(endArrow.tip, points[points.length - 1], box);
  return { ...spline, endArrow: { ...endArrow, tip } };
}

function clipTail(edge: DrawnEdge, spline: Spline, box: Box): Spline {
  const { points, startArrow, endArrow } = spline;
  const last = points[points.length - 1];
  const kept = contains(box, last)
    ? endArrow && stub(last, endArrow.tip, box)
    : upToBorder(points.toReversed(), box);
  if (kept) {
    const route = kept.reverse();
    const fitted = fitArrows(edge, route, 0, route.length - 4, startArrow?.arrow, undefined, false);
    return { ...fitted, endArrow };
  }
  if (!startArrow || contains(box, last)) return spline;
  return {
    ...spline,
    startArrow: { ...startArrow, tip: exitPoint(startArrow.tip, points[0], box) },
  };
}

function upToBorder(points: readonly Point[], box: Box): Point[] | undefined {
  for (let start = 0; start + 3 < points.length; start += 3) {
    const cut = cutAtBorder(cubicAt(points, start), box);
    if (cut) return points.slice(0, start).concat(cut);
  }
  return undefined;
}

/** When the whole curve is in the cluster: a short one from near the far tip to the border. */
function stub(inside: Point, tip: Point, box: Box): Point[] | undefined {
  if (contains(box, tip)) return undefined;
  const border = exitPoint(inside, tip, box);
  const middle = midpoint(border, tip);
  return [midpoint(middle, tip), middle, midpoint(middle, border), border];
}
