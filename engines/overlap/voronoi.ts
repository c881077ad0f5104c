/**
 * Moves nodes to the centroids of their Voronoi cells until none overlap. Gansner and North,
 * "Improved Force-Directed Layouts" (1998). Graphviz finds the cells by Fortune's sweep; here the
 * window is cut down by each Delaunay neighbour, which gives the same cells.
 */

import {
  type Box,
  box,
  growToBox,
  midpoint,
  type Point,
  shiftedBox,
  subtract,
} from "../../math/geometry.ts";
import type { Context } from "../../model/context.ts";
import type { Meter } from "../../model/meter.ts";
import type { Ring } from "../../model/shape.ts";
import { triangulate } from "../delaunay/mod.ts";
import { Crowd, GROWTH } from "./crowd.ts";
import { moveTo, type Scene } from "./scene.ts";

/** Ends a search that Graphviz would never end, while the window is still of a finite size. */
const MOST_GROWTHS = 1000;

/** Returns whether anything overlapped. */
export function spreadOverCells(scene: Scene, context: Context): boolean {
  const crowd = new Crowd(scene, context);
  let overlaps = crowd.countOverlaps();
  if (overlaps === 0) return false;

  const extent = box(Infinity, Infinity, -Infinity, -Infinity);
  crowd.outlines.forEach(({ bounds }, i) =>
    growToBox(extent, shiftedBox(bounds, crowd.centers[i]))
  );
  let window = widened(extent, scene.attributes.number("voro_margin", 0.05));
  for (let round = 0, growths = 0; overlaps > 0 && growths < MOST_GROWTHS; round++) {
    crowd.partCoincident();
    const cells = voronoiCells(crowd.centers, window, context.meter);
    crowd.centers = crowd.centers.map((site, i) =>
      round > 0 || crowd.crowded.has(i) ? centroid(cells[i], site) : site
    );
    const before = overlaps;
    overlaps = crowd.countOverlaps();
    if (overlaps < before) continue;
    window = widened(window, GROWTH);
    growths++;
  }
  moveTo(scene, crowd.centers);
  return true;
}

function widened({ left, bottom, right, top }: Box, share: number): Box {
  const x = share * (right - left);
  const y = share * (top - bottom);
  return box(left - x, bottom - y, right + x, top + y);
}

function voronoiCells(sites: readonly Point[], window: Box, meter: Meter): Ring[] {
  const { left, bottom, right, top } = window;
  const whole = [[left, bottom], [right, bottom], [right, top], [left, top]];
  const cells = new Array<Ring>(sites.length).fill(whole.map(([x, y]) => ({ x, y })));
  // With the window's corners in view, the enclosing triangle is too far off to hide a neighbour.
  const { corner, twin } = triangulate(
    Float64Array.from(sites.flatMap(({ x, y }) => [x, y])),
    meter,
    whole.flat(),
  );
  corner.forEach((site, side) => {
    const rival = twin[side] < 0 ? sites.length : corner[twin[side]];
    if (Math.max(site, rival) >= sites.length) return;
    cells[site] = nearerPart(cells[site], sites[site], sites[rival]);
  });
  return cells;
}

/** The part of a convex polygon that is nearer to `site` than to `rival`. */
function nearerPart(polygon: Ring, site: Point, rival: Point): Ring {
  const middle = midpoint(site, rival);
  const away = subtract(rival, site);
  const beyond = polygon.map(({ x, y }) => (x - middle.x) * away.x + (y - middle.y) * away.y);
  const part: Point[] = [];
  polygon.forEach((from, i) => {
    const next = (i + 1) % polygon.length;
    if (beyond[i] <= 0) part.push(from);
    if (beyond[i] * beyond[next] >= 0) return;
    const share = beyond[i] / (beyond[i] - beyond[next]);
    const to = polygon[next];
    part.push({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
  });
  return part;
}

/**
 * The corners are taken by their angle from the site, starting straight down. As in Graphviz, that
 * is not their order along the border if the site is outside the window. An empty cell keeps its site.
 */
function centroid(cell: Ring, site: Point): Point {
  const slope = ({ x, y }: Point): number => (y - site.y) / (x - site.x);
  const [a, ...fan] = cell.toSorted((p, q) =>
    Number(p.x < site.x) - Number(q.x < site.x) || slope(p) - slope(q)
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
