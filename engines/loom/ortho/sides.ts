/** The posts of the edges that leave the top or the bottom of a node or a cluster. */

import { groupBy } from "../../shared/structures/grouping.ts";
import { normalOf } from "../grid/ends.ts";
import type { End, Slot } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import type { Opening } from "../position/titles.ts";
import { reachAlong } from "./outline.ts";
import type { Post } from "./post.ts";
import { CLEARANCE, isBare, limitAt, narrowed, titlesAhead, wallBeside } from "./room.ts";
import { END_GAP, LEAST_JOG, spread } from "./spacing.ts";

/** How far an end may slide from the middle of its cell, so that two ports nearly in line are. */
const PORT_PLAY = LEAST_JOG / 2;
/** How far a lane may move towards its node, to make up for the rounding of positions. */
const LANE_PLAY = 2;
/** Half the width of an arrowhead, and a little: ends may come this close to be straight. */
const END_ROOM = 4.5;
const FIRMNESS = { port: 1000, free: 1 };

/** Ends that have one post. */
type Sheaf = readonly End[];

/** Needs the ends to be all the visible ones of one slot with one heading. */
export function postsAtSide(
  places: Places,
  ends: readonly End[],
  anchors: readonly Slot[],
): Map<Sheaf, Post> {
  const [{ slot, heading }] = ends;
  const center = places.x[slot.id];
  const atPorts = groupBy(ends.filter(({ lead }) => lead.length > 0), ({ lead }) => lead.at(-1)!.x);
  const ported = [...atPorts].sort(([a], [b]) => a - b);
  const posts = new Map<Sheaf, Post>(
    ported.map(([offset, sheaf]) => [sheaf, portPost(places, sheaf[0], center + offset)]),
  );
  const free = sheavesOf(places, ends.filter(({ lead }) => lead.length === 0));
  if (free.length === 0) return posts;

  const blocked = titlesAhead(places, slot, heading);
  if (slot.kind !== "anchor") {
    for (const { id } of anchors) blocked.push({ low: places.x[id], high: places.x[id] });
  }
  const side = narrowed(extentOf(places, ends[0], free.length), center, blocked);
  const legs = slot.loops.flatMap(({ points }) => points)
    .filter(({ y }) => heading * y > slot.obstacles[0].box.top).map(({ x }) => center + x);
  const taken = [...ported.map(([offset]) => center + offset), ...legs].sort((a, b) => a - b);
  const openings = openingsBetween(side, taken);
  const openingOf = (sheaf: Sheaf): Opening => {
    const before = ported.filter(([, other]) => bearingOf(other[0]) < bearingOf(sheaf[0])).length +
      legs.filter((x) => x < places.x[sheaf[0].next.id]).length;
    return nearestOpening(openings, before) ?? side;
  };
  for (const [{ low, high }, sheaves] of groupBy(free, openingOf)) {
    spread(sheaves.length, center, low, high).forEach((x, index) =>
      posts.set(sheaves[index], endPost(x, low, high, FIRMNESS.free))
    );
  }
  return posts;
}

export function endPost(x: number, low = x, high = x, firmness = FIRMNESS.port): Post {
  return { x, low, high, isBend: false, firmness, left: END_ROOM, right: END_ROOM };
}

/** Whether an end goes round its node in a lane, since it starts off another way. */
export function isInLane({ port, heading, lead }: End): boolean {
  return lead.length > 1 && normalOf(port).y !== heading;
}

/** A lane may move away from its node, if that side has nothing else. */
function lanePost(places: Places, { slot, heading }: End, x: number): Post {
  const side = x > places.x[slot.id] ? 1 : -1;
  const far = isBare(slot, side)
    ? limitAt(places, wallBeside(slot, side), side)
    : x + side * PORT_PLAY;
  const near = x - side * LANE_PLAY;
  const range = side > 0 ? { low: near, high: far } : { low: far, high: near };
  const { low, high } = narrowed(range, x, titlesAhead(places, slot, heading));
  return endPost(x, low, high);
}

function portPost(places: Places, end: End, x: number): Post {
  if (isInLane(end)) return lanePost(places, end, x);
  const cell = end.port.box;
  if (!cell || normalOf(end.port).x !== 0) return endPost(x);
  const width = places.grid.sideways ? cell.top - cell.bottom : cell.right - cell.left;
  const play = Math.min(PORT_PLAY, width / 4);
  return endPost(x, x - play, x + play);
}

/**
 * Ascends from left to right. An arch leaves outside the other edges, and a short one outermost.
 */
function bearingOf({ slot, next }: End): number {
  return next.row === slot.row ? 1e9 / (next.order - slot.order) : next.order;
}

/** From left to right. Ends are together by `sametail` or `samehead`, or under `concentrate`. */
function sheavesOf({ x }: Places, ends: readonly End[]): Sheaf[] {
  const keyOf = (end: End): unknown => {
    const { sharedPort, next } = end;
    const isJoined = next.isJoined || next.row.slots[next.order + 1].isJoined;
    return sharedPort || (isJoined ? x[next.id] : end);
  };
  return [...groupBy(inOrder(ends), keyOf).values()];
}

/** From left to right, so that no two cross. */
export function inOrder(ends: readonly End[]): End[] {
  return [...groupBy(ends, ({ next }) => next).values()]
    .sort(([a], [b]) => bearingOf(a) - bearingOf(b))
    .flatMap(parallelInOrder);
}

/** Ends towards one slot follow the ports at their other ends. Arches lie one round the other. */
function parallelInOrder(ends: End[]): End[] {
  if (ends.length === 1) return ends;
  const [{ slot, next }] = ends;
  if (next.row === slot.row) return next.order > slot.order ? ends.toReversed() : ends;
  const [near, far] = [[slot, next], [next, slot]]
    .map(([from, to]) => from.ends.filter((end) => end.next === to));
  const offsets = new Map(near.map((end, index) => [end, far[index]?.lead.at(-1)?.x ?? 0]));
  return ends.toSorted((a, b) => offsets.get(a)! - offsets.get(b)!);
}

/** The stretch of a node's side, or of a cluster's border, that edges may meet. */
function extentOf({ x, boxes, grid }: Places, { slot, heading }: End, count: number): Opening {
  const center = x[slot.id];
  if (slot.kind === "anchor") {
    const { left, right } = boxes[slot.cluster.index];
    return { low: left + END_GAP, high: right - END_GAP };
  }
  const { rankDirection } = grid.graph.problem.sizing;
  const reach = slot.node!.drawn ? reachAlong(slot, { x: 0, y: heading }, count, rankDirection) : 0;
  return { low: center - reach, high: center + reach };
}

/** One more than there are ports. Those without room have `low` above `high`. */
function openingsBetween({ low, high }: Opening, ports: readonly number[]): Opening[] {
  const lows = [low, ...ports.map((x) => Math.max(low, x + CLEARANCE))];
  const highs = [...ports.map((x) => Math.min(high, x - CLEARANCE)), high];
  return lows.map((low, index) => ({ low, high: highs[index] }));
}

function nearestOpening(openings: readonly Opening[], index: number): Opening | undefined {
  for (let away = 0; away < openings.length; away++) {
    const near = [openings[index - away], openings[index + away]];
    const found = near.find((opening) => opening && opening.low < opening.high);
    if (found) return found;
  }
}
