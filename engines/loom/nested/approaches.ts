/** Routes the *approaches*: the parts of edges between a turned cluster's border and their ends. */

import {
  add,
  boundsOf,
  type Box,
  box,
  boxCenter,
  distance,
  padded,
  type Point,
  scaled,
  subtract,
} from "../../../core/math/geometry.ts";
import type { Meter } from "../../../core/model/meter.ts";
import { isWithin } from "../graph.ts";
import { type Contents, obstaclesIn, tracesIn } from "./contents.ts";
import type { Exit } from "./exits.ts";
import { CLEARANCE, HEADINGS, Lattice, type Start } from "./lattice.ts";

export interface Approach {
  readonly exit: Exit;
  /** From within the target. The last is some way beyond all contents. */
  readonly corners: readonly Point[];
}

/** The tolls in a node or label, close to one, on a line, and on the border of a foreign cluster. */
const SOLID = 1000;
const CLOSE = 1;
const LINE = 3;
const FOREIGN = 50;
/** How far from a node it is close, and how far from a line an edge is on it. */
const CLOSE_REACH = 8;
const LINE_REACH = 5;
/** The cost of each point by which a way starts beside the wanted place. It outweighs the saving. */
const OFF_CENTER = 1.5;
/** The room round the contents: for one edge to pass, for each further one, and at most. */
const FIRST_LANE = 24;
const LANE = 6;
const MOST_LANES = 30;

export function routeApproaches(
  exits: readonly Exit[],
  contents: Contents,
  meter: Meter,
): Approach[] {
  if (exits.length === 0) return [];
  const lattice = new Lattice(
    padded(contents.box, FIRST_LANE + LANE * Math.min(exits.length, MOST_LANES)),
    exits.flatMap(({ start, aim }) => [start, boxCenter(aim)]),
    meter,
  );
  chargeContents(lattice, contents);
  // Those with the shortest way go first, since they are the likeliest to be straight.
  const heightOf = ({ start, side }: Exit): number =>
    start.x * HEADINGS[side].x + start.y * HEADINGS[side].y;
  return exits.toSorted((a, b) => heightOf(b) - heightOf(a)).map((exit) => {
    const home = exit.crossings[0].target.cluster;
    const own = [...contents.clusters].filter(([cluster]) => isWithin(home, cluster));
    meter.spend(contents.clusters.size * home.depth);
    for (const [, { box }] of own) chargeBorder(lattice, box, -FOREIGN);
    const corners = lattice.wayOut(startsOf(exit, lattice), exit.body, exit.side, exit.along);
    for (const [, { box }] of own) chargeBorder(lattice, box, FOREIGN);
    chargeLine(lattice, corners);
    return { exit, corners };
  });
}

function chargeContents(lattice: Lattice, contents: Contents): void {
  // The many short pieces of a curve overlap, but must count once.
  for (const trace of tracesIn(contents)) chargeLine(lattice, trace, Math.max);
  for (const { box } of obstaclesIn(contents)) {
    lattice.charge(box, CLEARANCE, SOLID);
    lattice.charge(box, CLOSE_REACH, CLOSE);
  }
  for (const { box } of contents.clusters.values()) chargeBorder(lattice, box, LINE + FOREIGN);
}

function chargeBorder(lattice: Lattice, { left, bottom, right, top }: Box, toll: number): void {
  for (const x of [left, right]) lattice.charge(box(x, bottom, x, top), LINE_REACH, toll);
  for (const y of [bottom, top]) lattice.charge(box(left, y, right, y), LINE_REACH, toll);
}

/** A slanting piece is charged as a flight of small boxes. */
function chargeLine(lattice: Lattice, path: readonly Point[], combine?: typeof Math.max): void {
  for (let at = 1; at < path.length; at++) {
    const run = subtract(path[at], path[at - 1]);
    const count = Math.ceil(Math.min(Math.abs(run.x), Math.abs(run.y)) / LINE_REACH) || 1;
    const along = (part: number): Point => add(path[at - 1], scaled(run, part / count));
    for (let part = 0; part < count; part++) {
      lattice.charge(boundsOf([along(part), along(part + 1)]), LINE_REACH, LINE, combine);
    }
  }
}

/** One on each line that runs through the aim. */
function startsOf({ aim, headings, start, terminal }: Exit, { xs, ys }: Lattice): Start[] {
  const center = boxCenter(aim);
  const isInside = (point: Point): boolean =>
    distance(point, center) === 0 || terminal.isInside?.(subtract(point, terminal.center)) === true;
  return headings.flatMap((heading) => {
    const points = heading % 2 === 0
      ? ys.filter((y) => y >= aim.bottom && y <= aim.top).map((y) => ({ x: center.x, y }))
      : xs.filter((x) => x >= aim.left && x <= aim.right).map((x) => ({ x, y: center.y }));
    return points.filter(isInside).map((point) => (
      { point, heading, cost: OFF_CENTER * distance(point, start) }
    ));
  });
}
