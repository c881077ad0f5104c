/** Makes a laid-out cluster a box with ports. */

import {
  add,
  type Box,
  boxAround,
  boxCenter,
  growToBox,
  nearestIn,
  ORIGIN,
  padded,
  type Point,
  scaled,
  subtract,
} from "../../../core/math/geometry.ts";
import { atan2 } from "../../../core/math/trigonometry.ts";
import { type RankDirection, toRankFrame } from "../../../core/model/drawn/rank_direction.ts";
import { CENTER_PORT, Side } from "../../../core/model/drawn/shape.ts";
import { toInches } from "../../../core/shapes/node/dimensions.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { Cluster } from "../graph.ts";
import type { Approach } from "./approaches.ts";
import type { CourseOf } from "./courses.ts";
import { HEADINGS } from "./lattice.ts";
import type { Crossing, StandIn } from "./levels.ts";
import { addTitle } from "./titles.ts";

/** The least margin of a cluster that edges enter, so that their arrowheads are within it. */
const ENTERED_MARGIN = 16;
/** The room round each bend of an approach. */
const BEND_ROOM = { width: 20, height: 20 };
/** How far within the border a port is, since its edge needs no straight run for an arrowhead. */
const INSET = 5;
/** The gap between two ports that is enough for an edge to end in. */
const STOP_ROOM = 24;
/** Keeps the ports of different approaches from being equal, or `concentrate` would merge them. */
const HAIR = 1e-6;

/** The cluster's box: round its contents and the bends of its approaches, with its title. */
export function encloseCluster(cluster: Cluster, inner: Box, approaches: readonly Approach[]): Box {
  const { margin } = cluster.group.settings;
  const area = padded(inner, Math.max(margin, approaches.length > 0 ? ENTERED_MARGIN : 0));
  for (const { corners } of approaches) {
    for (const corner of corners.slice(1, -1)) growToBox(area, boxAround(corner, BEND_ROOM));
  }
  addTitle(cluster, area, approaches);
  // Positions are whole points, so only from a whole centre can two ports be exactly in line.
  const { x, y } = boxCenter(area);
  area.right += 2 * (Math.ceil(x) - x);
  area.bottom += 2 * (Math.floor(y) - y);
  return area;
}

/** It is a record without fields, which is the plainest of boxes. */
export function sizeStandIn({ drawn }: StandIn, { left, bottom, right, top }: Box): void {
  const size = { width: right - left, height: top - bottom };
  const root = {
    box: boxAround(ORIGIN, size),
    sides: Side.all,
    port: undefined,
    label: undefined,
    fields: [],
    horizontal: true,
  };
  drawn.shape = { kind: "record", name: "record", inches: toInches(size), root, penWidth: 0 };
}

/** @param offset From the stand-in's centre. It is in the picture's frame, as is `heading`. */
export function setPort(
  { edge, end }: Crossing,
  direction: RankDirection,
  offset: Point,
  heading?: Point,
): void {
  const normal = heading && toRankFrame(heading, direction);
  edge.drawn[`${end}Port`] = {
    ...CENTER_PORT,
    offset: toRankFrame(offset, direction),
    angle: normal && atan2(normal.y, normal.x),
    defined: true,
    clip: false,
  };
}

export function openPorts(
  approaches: readonly Approach[],
  area: Box,
  direction: RankDirection,
): void {
  approaches.forEach((approach, index) => {
    const { x, y } = subtract(portOf(approach, area), boxCenter(area));
    const offset = { x: x + index * HAIR, y: y + index * HAIR };
    const { crossings, side } = approach.exit;
    for (const crossing of crossings) setPort(crossing, direction, offset, HEADINGS[side]);
  });
}

/** Puts the edges that end at the border between the ports. On a side without any, they need none. */
export function spaceStops(
  stops: readonly Crossing[],
  approaches: readonly Approach[],
  courseOf: CourseOf,
  area: Box,
  direction: RankDirection,
): void {
  const half = subtract({ x: area.right, y: area.top }, boxCenter(area));
  for (const [side, group] of groupBy(stops, (stop) => courseOf(stop).side)) {
    const ported = approaches.filter(({ exit }) => exit.side === side);
    if (ported.length === 0) continue;
    const heading = HEADINGS[side];
    const axis = heading.x === 0 ? "x" : "y";
    const ports = ported.map(({ corners }) => corners.at(-1)![axis] - boxCenter(area)[axis]);
    const posts = [-half[axis], ...ports.sort((a, b) => a - b), half[axis]];
    const places = ported.map(({ exit }) => courseOf(exit.crossings[0]).place);
    const gapOf = (stop: Crossing): number => {
      const { place } = courseOf(stop);
      const gap = places.filter((other) => other < place).length;
      const isWide = (at: number): boolean => posts[at + 1] - posts[at] >= STOP_ROOM;
      return [gap, gap - 1, gap + 1].find(isWide) ?? gap;
    };
    group.sort((a, b) => courseOf(a).place - courseOf(b).place);
    for (const [gap, between] of groupBy(group, gapOf)) {
      between.forEach((stop, at) => {
        const along = posts[gap] + (posts[gap + 1] - posts[gap]) * (at + 1) / (between.length + 1);
        const offset = { x: heading.x * half.x, y: heading.y * half.y, [axis]: Math.round(along) };
        setPort(stop, direction, offset, heading);
      });
    }
  }
}

/** Where an approach is about to leave its cluster's box. */
export function portOf({ exit, corners }: Approach, area: Box): Point {
  const beyond = scaled(HEADINGS[exit.side], area.right - area.left + area.top - area.bottom);
  return nearestIn(padded(area, -INSET), add(corners.at(-1)!, beyond));
}
