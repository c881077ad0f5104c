/** `compound`: edges that stop at the border of the cluster named by `lhead` or `ltail`. */

import { cubicAt } from "../../../core/math/bezier.ts";
import { type Box, contains, midpoint, ORIGIN, type Point } from "../../../core/math/geometry.ts";
import type { Warn } from "../../../core/model/diagnostics.ts";
import type {
  DrawnArrow,
  DrawnCluster,
  DrawnEdge,
  Spline,
} from "../../../core/model/drawn/drawing.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { fitArrows } from "../../../core/shapes/mod.ts";
import type { End } from "../../layered/graph.ts";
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
function clipEnd(edge: DrawnEdge, end: End, box: Box | undefined): string | undefined {
  const other = end === "head" ? "tail" : "head";
  const [spline] = edge.splines;
  if (!box) return "there is no such cluster";
  if (edge.splines.length > 1) return "the edge is concentrated with others";
  if (!contains(box, edge[end].center)) return `the ${end} is not in that cluster`;
  const startsInside = contains(box, spline.points.at(end === "head" ? 0 : -1)!);
  if (startsInside && contains(box, edge[other].center)) {
    return `the ${other} is in that cluster too`;
  }
  edge.splines = [{ ...spline, ...clipped(edge, spline, end, box) }];
  return undefined;
}

function clipped(edge: DrawnEdge, spline: Spline, end: End, box: Box): Spline {
  const { points, startArrow, endArrow } = spline;
  const isHead = end === "head";
  const inward = isHead ? points : points.toReversed();
  // Graphviz takes the tip of a missing tail arrow to be at the origin.
  const farTip = isHead ? startArrow?.tip ?? ORIGIN : endArrow?.tip;
  const startsInside = contains(box, inward[0]);
  const kept = startsInside ? farTip && stub(inward[0], farTip, box) : upToBorder(inward, box);
  if (kept) {
    const fit = (start?: DrawnArrow, end?: DrawnArrow): Spline =>
      fitArrows(edge, kept, { startArrow: start?.arrow, endArrow: end?.arrow });
    if (isHead) return { ...fit(undefined, endArrow), startArrow };
    kept.reverse();
    return { ...fit(startArrow), endArrow };
  }
  const key = isHead ? "endArrow" : "startArrow";
  const near = spline[key];
  if (!near || startsInside) return spline;
  // Only the arrowhead reaches into the cluster.
  return { ...spline, [key]: { ...near, tip: exitPoint(near.tip, inward.at(-1)!, box) } };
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
