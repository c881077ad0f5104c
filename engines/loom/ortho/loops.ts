/**
 * Loops that leave and return on one side of a node. Each goes round those before it and their
 * labels. One that must be wider than its ends are apart has a neck:
 *
 *          ┌──────────┐
 *   ────┬──┘          │
 *       ├─────┐       │
 *   node│     │ label │
 *       │◀────┘       │
 *   ────┴◀─┐          │
 *          └──────────┘
 */

import {
  boundsOf,
  boxAround,
  growToBox,
  type Point,
  scaled,
  transposed,
} from "../../../core/math/geometry.ts";
import { isSideways, type RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import type { Port } from "../../../core/model/drawn/shape.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import { type Loop, occupy, type Slot } from "../grid/grid.ts";
import { edgeTag, LABEL_GAP, type Tag } from "../grid/tags.ts";
import { reachAlong } from "./outline.ts";
import { END_GAP, LEAST_JOG, TRACK_GAP } from "./spacing.ts";

interface Request extends Omit<Loop, "points"> {
  /** The outward normal of the side that both its ends are on. */
  readonly tailSide: Point;
}

/** A loop, measured along the side of its node from the middle. */
interface Span {
  readonly request: Request;
  readonly tag: Tag | undefined;
  /** Where its two legs are, and the middle of its label. */
  readonly low: number;
  readonly high: number;
  readonly middle: number;
}

/**
 * Half the width of the innermost loop, and what a leg keeps from the loop and the label inside
 * it.
 */
interface Nesting {
  readonly half: number;
  readonly leg: number;
  readonly label: number;
}

/** The first with which the loops fit the side is used. If none does, they all get necks. */
const NESTINGS: readonly Nesting[] = [
  { half: 7, leg: TRACK_GAP, label: LABEL_GAP },
  { half: 5, leg: 5, label: 3 },
];
const WITH_NECKS: Nesting = { half: TRACK_GAP / 2 + LEAST_JOG, leg: TRACK_GAP, label: LABEL_GAP };

/** With more loops than this that have no port, every other one goes to the opposite side. */
const MOST_ON_ONE_SIDE = 2;

/** Adds the loops to the slot, with their labels. Needs them in order from the inside out. */
export function planSquareLoops(
  slot: Slot,
  requests: readonly Request[],
  stub: number,
  direction: RankDirection,
): void {
  const free = requests.filter(({ tailPort, headPort }) => !tailPort.defined && !headPort.defined);
  const moved = new Set(free.length > MOST_ON_ONE_SIDE ? free.filter((_, at) => at % 2 === 1) : []);
  const sideOf = (request: Request): Point => scaled(request.tailSide, moved.has(request) ? -1 : 1);
  const sides = groupBy(requests, (request) => `${sideOf(request).x} ${sideOf(request).y}`);
  for (const group of sides.values()) planSide(slot, sideOf(group[0]), group, stub, direction);
}

function planSide(
  slot: Slot,
  side: Point,
  requests: readonly Request[],
  stub: number,
  direction: RankDirection,
): void {
  const at = (along: number, out: number): Point =>
    side.x === 0 ? { x: along, y: side.y * out } : { x: side.x * out, y: along };
  const reachFor = (half: number): number =>
    reachAlong(slot, side, 1 + 2 * half / END_GAP, direction);
  const fits = ({ request: { tailPort, headPort }, low, high }: Span): boolean => {
    const half = Math.max(-low, high);
    return (tailPort.defined && headPort.defined) || half <= reachFor(half);
  };
  const spansWith = (nesting: Nesting): Span[] =>
    spansOf(slot, side, requests, nesting, isSideways(direction));
  const fitting = NESTINGS.map(spansWith).find((spans) => spans.every(fits));
  const spans = fitting ?? spansWith(WITH_NECKS);
  const feet = feetOf(side, spans, fitting ? undefined : reachFor(TRACK_GAP * spans.length));
  const hasNeck = spans.map(({ low, high }, index) =>
    feet[index][0].along !== low || feet[index][1].along !== high
  );
  const outOf = ({ left, bottom, right, top }: Slot["room"]): number =>
    side.x === 0 ? (side.y > 0 ? top : -bottom) : side.x > 0 ? right : -left;
  const first = Math.max(outOf(slot.obstacles[0].box) + stub, outOf(slot.room) + TRACK_GAP);
  let neck = first + TRACK_GAP * hasNeck.filter(Boolean).length;
  let far = hasNeck[0] ? neck + TRACK_GAP : neck;
  spans.forEach(({ request, tag, low, high, middle }, index) => {
    if (hasNeck[index]) neck -= TRACK_GAP;
    const [tail, head] = [low, high].map((leg, end) => {
      const { along, out } = feet[index][end];
      return [at(along, out), at(along, neck), at(leg, neck), at(leg, far)];
    });
    const points = [...tail, ...head.reverse()];
    const { edge, tailPort, headPort } = request;
    slot.loops.push({
      edge,
      tailPort,
      headPort,
      points: feet[index][0].isTail ? points : points.reverse(),
    });
    const area = boundsOf([at(low, neck), at(high, far)]);
    if (tag) {
      const depth = side.x === 0 ? tag.size.height : tag.size.width;
      const center = at(middle, far + LABEL_GAP + depth / 2);
      slot.satellites.push({ tag, center });
      growToBox(area, boxAround(center, tag.size));
    }
    occupy(slot, area);
    far = outOf(area) + TRACK_GAP;
  });
}

function alongSide({ x, y }: Point, side: Point): number {
  return side.x === 0 ? x : y;
}

function spansOf(
  slot: Slot,
  side: Point,
  requests: readonly Request[],
  nesting: Nesting,
  sideways: boolean,
): Span[] {
  const spans: Span[] = [];
  /** The stretches of the side that earlier loops and their labels lie over. */
  let taken: { low: number; high: number }[] = [];
  for (const request of requests) {
    const ends = [request.tailPort, request.headPort].map(({ offset }) => alongSide(offset, side));
    let [low, high] = [Math.min(...ends), Math.max(...ends)];
    if (high - low < END_GAP) [low, high] = [low - nesting.half, high + nesting.half];
    const isNear = (other: typeof taken[number]): boolean => other.low < high && other.high > low;
    const inside = taken.filter(isNear);
    for (const other of inside) {
      [low, high] = [Math.min(low, other.low), Math.max(high, other.high)];
    }
    const tag = edgeTag(request.edge, sideways);
    const half = tag ? (side.x === 0 ? tag.size : transposed(tag.size)).width / 2 : 0;
    let middle = (low + high) / 2;
    if (tag && isInTheWay(slot, side, middle - half, middle + half)) {
      middle = slot.room.right + LABEL_GAP + half;
      [low, high] = [inside.length > 0 ? low : Math.min(...ends), Math.max(high, middle)];
    }
    spans.push({ request, tag, low, high, middle });
    taken = [...taken.filter((other) => !isNear(other)), {
      low: Math.min(low - nesting.leg, middle - half - nesting.label),
      high: Math.max(high + nesting.leg, middle + half + nesting.label),
    }];
  }
  return spans;
}

/** Whether an edge to another node may leave through that stretch of the top or the bottom. */
function isInTheWay({ ends }: Slot, side: Point, low: number, high: number): boolean {
  return side.x === 0 && ends.some(({ heading, lead }) => {
    const x = lead.at(-1)?.x;
    return heading === side.y && (x === undefined || (x > low - LABEL_GAP && x < high + LABEL_GAP));
  });
}

/** Where a loop meets its node. */
interface Foot {
  readonly along: number;
  readonly out: number;
  readonly isTail: boolean;
}

/**
 * For each loop, the feet of its low leg and its high one. Those without a port gather within
 * `reach`.
 */
function feetOf(side: Point, spans: readonly Span[], reach: number | undefined): Foot[][] {
  const legs = spans.flatMap(({ request: { tailPort, headPort }, low, high }) => {
    const isTailLow = alongSide(tailPort.offset, side) < alongSide(headPort.offset, side);
    const [lowPort, highPort]: Port[] = isTailLow ? [tailPort, headPort] : [headPort, tailPort];
    return [{ port: lowPort, along: low, isTail: isTailLow }, {
      port: highPort,
      along: high,
      isTail: !isTailLow,
    }];
  });
  if (reach !== undefined) {
    const free = legs.filter(({ port }) => !port.defined).sort((a, b) => a.along - b.along);
    const step = Math.min(TRACK_GAP, 2 * reach / Math.max(free.length - 1, 1));
    free.forEach((leg, index) => leg.along = step * (index - (free.length - 1) / 2));
  }
  const feet = legs.map(({ port: { defined, offset }, along, isTail }) => ({
    along: defined ? alongSide(offset, side) : along,
    out: offset.x * side.x + offset.y * side.y,
    isTail,
  }));
  return spans.map((_, index) => feet.slice(2 * index, 2 * index + 2));
}
