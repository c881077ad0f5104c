/**
 * Moves nodes to the centroids of their Voronoi cells until none overlap. Gansner and North,
 * "Improved Force-Directed Layouts" (1998). Matches Graphviz's `vAdjust`.
 */

import {
  boundsOf,
  type Box,
  growToBox,
  isSamePoint,
  padded,
  type Point,
  shiftedBox,
  squaredDistance,
} from "../../../../core/math/geometry.ts";
import type { Context } from "../../../../core/model/context.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { GROWTH, OutlinedNodes } from "../outlines/outlined_nodes.ts";
import { moveTo, type OverlapProblem } from "../problem.ts";
import { clip } from "./bisector.ts";
import { voronoiEdges } from "./sweep_line.ts";

/** Graphviz has no limit, and may loop for ever. This one stops before the window overflows. */
const MOST_GROWTHS = 1000;

/** Returns whether anything overlapped. */
export function separateByVoronoi(problem: OverlapProblem, context: Context): boolean {
  const nodes = new OutlinedNodes(problem, context);
  let overlaps = nodes.countOverlaps();
  if (overlaps === 0) return false;

  const extent = boundsOf([]);
  nodes.outlines.forEach(({ bounds }, i) =>
    growToBox(extent, shiftedBox(bounds, nodes.centers[i]))
  );
  let window = widened(extent, problem.attributes.number("voro_margin", 0.05));
  for (let round = 0, growths = 0; overlaps > 0 && growths < MOST_GROWTHS; round++) {
    nodes.separateCoincident();
    const cells = voronoiCells(nodes.centers, window, context.meter);
    nodes.centers = nodes.centers.map((site, i) =>
      round > 0 || nodes.overlapping.has(i) ? centroid(cells[i], site) : site
    );
    const before = overlaps;
    overlaps = nodes.countOverlaps();
    if (overlaps < before) continue;
    window = widened(window, GROWTH);
    growths++;
  }
  moveTo(problem, nodes.centers);
  return true;
}

function widened(area: Box, share: number): Box {
  return padded(area, share * (area.right - area.left), share * (area.top - area.bottom));
}

/** The corners of each site's cell, in the order in which the sweep finds them. */
function voronoiCells(sites: readonly Point[], window: Box, meter: Meter): Point[][] {
  const cells = new Map<Point, Point[]>(sites.map((site) => [site, []]));
  const addCorner = (site: Point, corner: Point): void => {
    const cell = cells.get(site)!;
    if (!cell.some((known) => isSamePoint(known, corner))) cell.push(corner);
  };
  for (const edge of voronoiEdges(sites, meter)) {
    for (const end of clip(edge, window)) {
      addCorner(edge.lower, end);
      addCorner(edge.upper, end);
    }
  }
  for (const x of [window.left, window.right]) {
    for (const corner of [{ x, y: window.bottom }, { x, y: window.top }]) {
      const nearest = sites.reduce((best, site) =>
        squaredDistance(site, corner) < squaredDistance(best, corner) ? site : best
      );
      addCorner(nearest, corner);
    }
  }
  return [...cells.values()];
}

/** Sorts the corners by angle around the site, from straight down. An empty cell gives the site. */
function centroid(cell: Point[], site: Point): Point {
  const slope = ({ x, y }: Point): number => (y - site.y) / (x - site.x);
  const halfSize = ({ x, y }: Point): number => Math.abs(x - site.x || y - site.y);
  const [a, ...fan] = cell.sort((p, q) =>
    Number(p.x < site.x) - Number(q.x < site.x) || slope(p) - slope(q) || halfSize(p) - halfSize(q)
  );
  let x = 0, y = 0, total = 0;
  for (let i = 1; i < fan.length; i++) {
    const b = fan[i - 1], c = fan[i];
    const area = Math.abs(a.x * (b.y - c.y) + b.x * (c.y - a.y) + c.x * (a.y - b.y)) / 2;
    x += area * ((a.x + b.x + c.x) / 3);
    y += area * ((a.y + b.y + c.y) / 3);
    total += area;
  }
  return total > 0 ? { x: x / total, y: y / total } : site;
}
