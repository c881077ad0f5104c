/** Moves the titles of clusters along their borders, out of the way of the edges that enter. */

import type { Box, Point } from "../../../core/math/geometry.ts";
import type { Title } from "../../../core/model/drawn/drawing.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { placeLabel } from "../../shared/routing/labels.ts";
import { type Cluster, isWithin } from "../graph.ts";
import { stripOf } from "../grid/strips.ts";
import { chooseOpening } from "../position/titles.ts";
import type { Approach } from "./approaches.ts";
import { type Contents, tracesIn } from "./contents.ts";
import type { Exit } from "./exits.ts";
import { HEADINGS } from "./lattice.ts";

/** Gives a box a strip for the cluster's title, and widens it if the edges leave that no opening. */
export function addTitle(cluster: Cluster, area: Box, approaches: readonly Approach[]): void {
  const strip = stripOf(cluster, "TB");
  if (!strip) return;
  const title = cluster.title!;
  const xs = approaches.filter(({ exit }) => passes(exit, title)).map(({ corners }) =>
    corners.at(-1)!.x
  );
  const spare = Math.max(strip.length - (area.right - area.left), 0) / 2;
  area.left -= spare;
  area.right += spare;
  if (openingFor(cluster, area, xs).lack > 1) {
    const lacks = [
      strip.length - (xs.reduce((a, b) => Math.min(a, b)) - area.left),
      strip.length - (area.right - xs.reduce((a, b) => Math.max(a, b))),
    ];
    if (lacks[0] <= lacks[1] + 1) area.left -= lacks[0];
    else area.right += lacks[1];
  }
  const outwards = title.edge === "top" ? 1 : -1;
  const y = area[title.edge] + outwards * strip.depth / 2;
  area[title.edge] += outwards * strip.depth;
  placeLabel(title, { x: openingFor(cluster, area, xs).center, y });
}

/** Clears the straight way out of inner clusters, for each title that finds another opening. */
export function slideTitles(contents: Contents, exits: readonly Exit[], meter: Meter): void {
  let traces: Point[][] | undefined;
  for (const [cluster, { box, title }] of contents.clusters) {
    if (!title) continue;
    meter.spend(exits.length * cluster.depth);
    const xs = exits.filter((exit) =>
      passes(exit, title) && isWithin(exit.crossings[0].target.cluster, cluster)
    ).map(({ start }) => start.x);
    if (xs.length === 0) continue;
    const { y } = title.center;
    const reach = stripOf(cluster, "TB")!.depth / 2;
    for (const trace of traces ??= tracesIn(contents)) {
      meter.spend(10 * trace.length);
      for (const level of [y - reach, y, y + reach]) xs.push(...crossingsOf(trace, level));
    }
    const { center, lack } = openingFor(cluster, box, xs);
    if (lack <= 1) placeLabel(title, { x: center, y });
  }
}

function passes({ side }: Exit, { edge }: Title): boolean {
  return HEADINGS[side].y === (edge === "top" ? 1 : -1);
}

function crossingsOf(trace: readonly Point[], y: number): number[] {
  return trace.slice(1).flatMap((to, at) => {
    const from = trace[at];
    return from.y < y === to.y < y ? [] : from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
  });
}

/** @param xs Where edges pass the title's strip. */
function openingFor(
  cluster: Cluster,
  { left, right }: Box,
  xs: readonly number[],
): ReturnType<typeof chooseOpening> {
  const stops = [left, ...xs.filter((x) => x > left && x < right).sort((a, b) => a - b), right];
  const openings = stops.slice(1).map((high, at) => ({ low: stops[at], high }));
  return chooseOpening(openings, stripOf(cluster, "TB")!, { low: left, high: right });
}
