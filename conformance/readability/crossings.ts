/**
 * Counts the places where one edge passes from one side of another to the other side. Each place
 * where two routes meet is followed both ways until they part, so a touch, a shared end and a
 * shared trunk count for nothing, and lines that weave as they run together count once at most.
 */

import type { LayoutPoint } from "../../mod.ts";
import { between, distance, lengthOf, type Route, sideOf } from "./routes.ts";

/** Lines closer than their width are seen as one. In points. */
const LINE_WIDTH = 1;
/** Keeps rounding from hiding a meeting that is exactly at the end of a segment. */
const SLACK = 1e-9;

/** The segment from a point of a route to the next. */
interface Segment {
  readonly route: Route;
  readonly index: number;
}

interface Meeting {
  /** How far along the route it is. */
  readonly along: number;
  readonly own: Segment;
  readonly other: Segment;
}

export function countCrossings(routes: readonly Route[]): number {
  const segments = routes.reduce((sum, { points }) => sum + points.length - 1, 0);
  const cellSize = 2 * routes.reduce((sum, route) => sum + lengthOf(route), 0) / segments;
  // It holds the earlier routes only, so that each pair is met once.
  const grid = new Map<number, Segment[]>();
  let crossings = 0;
  for (const route of routes) {
    const meetings: Meeting[] = [];
    for (let index = 0; index + 1 < route.points.length; index++) {
      const own = { route, index };
      for (const cell of cellsOf(own, cellSize)) {
        const others = grid.get(cell) ?? [];
        for (const other of others) {
          const along = other.route.edge === route.edge ? undefined : meetingOf(own, other);
          if (along !== undefined) meetings.push({ along, own, other });
        }
        if (others.push(own) === 1) grid.set(cell, others);
      }
    }
    crossings += crossingsAmong(meetings.sort((a, b) => a.along - b.along));
  }
  return crossings;
}

/** Cells far apart may share a number, which costs only a few more comparisons. */
function cellsOf({ route: { points }, index }: Segment, size: number): Set<number> {
  const [from, to] = [points[index], points[index + 1]];
  const pieces = Math.ceil(distance(from, to) / size);
  const first = (a: number, b: number): number => Math.floor((Math.min(a, b) - SLACK) / size);
  const last = (a: number, b: number): number => Math.floor((Math.max(a, b) + SLACK) / size);
  const cells = new Set<number>();
  for (let piece = 0; piece < pieces; piece++) {
    const [a, b] = [between(from, to, piece / pieces), between(from, to, (piece + 1) / pieces)];
    for (let column = first(a.x, b.x); column <= last(a.x, b.x); column++) {
      for (let row = first(a.y, b.y); row <= last(a.y, b.y); row++) cells.add(column << 15 ^ row);
    }
  }
  return cells;
}

/** How far along its own route a segment meets the other, if it does and is not parallel. */
function meetingOf({ route, index }: Segment, other: Segment): number | undefined {
  const a = route.points[index];
  const b = route.points[index + 1];
  const c = other.route.points[other.index];
  const d = other.route.points[other.index + 1];
  const share = shareAtLine(a, b, c, d);
  if (!isOnSegment(share) || !isOnSegment(shareAtLine(c, d, a, b))) return undefined;
  return route.distances[index] + share * distance(a, b);
}

/** How far from `a` to `b` the line through `c` and `d` is. */
function shareAtLine(a: LayoutPoint, b: LayoutPoint, c: LayoutPoint, d: LayoutPoint): number {
  const side = sideOf(c, d, a);
  return side / (side - sideOf(c, d, b));
}

function isOnSegment(share: number): boolean {
  return share >= -SLACK && share <= 1 + SLACK;
}

/** The meetings are those of one route, in order along it. */
function crossingsAmong(meetings: readonly Meeting[]): number {
  const partedAt = new Map<Route, number>();
  let crossings = 0;
  for (const meeting of meetings) {
    if (meeting.along <= (partedAt.get(meeting.other.route) ?? -Infinity)) continue;
    const [before, after] = [parting(meeting, -1), parting(meeting, 1)];
    partedAt.set(meeting.other.route, after.along);
    if (before.side * after.side < 0) crossings++;
  }
  return crossings;
}

/** Where a route leaves the other, and on which side. The side is 0 if either ends before that. */
function parting(
  { along, own: { route, index }, other }: Meeting,
  direction: 1 | -1,
): { along: number; side: number } {
  const { points, distances } = route;
  let nearest = other.index;
  while (true) {
    along += direction * LINE_WIDTH / 2;
    if (along < 0 || along > lengthOf(route)) return { along, side: 0 };
    while (along < distances[index]) index--;
    while (along > distances[index + 1]) index++;
    const share = (along - distances[index]) / (distances[index + 1] - distances[index]);
    const point = between(points[index], points[index + 1], share);
    const foot = nearestFoot(other.route, nearest, point);
    const isAtEnd = Math.min(foot.along, lengthOf(other.route) - foot.along) < LINE_WIDTH;
    if (isAtEnd) return { along, side: 0 };
    if (foot.gap > LINE_WIDTH) return { along, side: sideAt(other.route, foot, point) };
    nearest = foot.index;
  }
}

/** The point of a segment that is nearest to some other point. */
interface Foot {
  readonly index: number;
  readonly share: number;
  readonly along: number;
  readonly gap: number;
}

/** Searches from one segment for as long as the route comes nearer. */
function nearestFoot(route: Route, start: number, point: LayoutPoint): Foot {
  let best = footOn(route, start, point);
  for (const step of [1, -1]) {
    for (let index = start + step; index >= 0 && index + 1 < route.points.length; index += step) {
      const foot = footOn(route, index, point);
      if (foot.gap > best.gap + SLACK) break;
      best = foot;
    }
  }
  return best;
}

function footOn({ points, distances }: Route, index: number, point: LayoutPoint): Foot {
  const [from, to] = [points[index], points[index + 1]];
  const length = distances[index + 1] - distances[index];
  const reach = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = Math.min(Math.max(reach / length ** 2, 0), 1);
  const gap = distance(between(from, to, share), point);
  return { index, share, along: distances[index] + share * length, gap };
}

/** At a sharp corner, one segment alone can give the wrong side. */
function sideAt({ points }: Route, { index, share }: Foot, point: LayoutPoint): number {
  const offset = (at: number): number =>
    sideOf(points[at], points[at + 1], point) / distance(points[at], points[at + 1]);
  return offset(index) + (share === 0 ? offset(index - 1) : share === 1 ? offset(index + 1) : 0);
}
