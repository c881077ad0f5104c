/**
 * The places that a route must visit. The maze knows only ways from one obstacle to another, so a
 * port gets a hair-thin obstacle a little way out from it, and a label two along its side.
 *
 *     ┌────┐               ╷
 *     │ p  ┼  ──           │ label
 *     └────┘               ╵
 */

import { add, boundsOf, type Box, boxAround, contains, type Point } from "../../math/geometry.ts";
import { cos, sin } from "../../math/trigonometry.ts";
import type { DrawnEdge, DrawnNode } from "../../model/drawing.ts";
import type { Meter } from "../../model/meter.ts";
import { isSideways, type RankDirection, toRankFrame } from "../../model/rank_direction.ts";
import type { Port } from "../../model/shape.ts";
import { obstacle } from "../../engines/ortho/mod.ts";
import { labelSize } from "../../engines/routing/labels.ts";

export interface Stop {
  /** The index of the obstacle that the search starts or ends at. */
  readonly obstacle: number;
  /** Where the line goes on to from there. */
  readonly point: Point;
}

/** The breadth of a stop's obstacle. */
export const HAIR = 1e-4;
/** Between an edge and its label. */
export const LABEL_GAP = 3;
/** How far a port's obstacle reaches out, which leaves room for an arrowhead before a bend. */
const REACH = 20;

/** A cell within this distance of its node's side counts as lying on it. */
const RIM = 14;

/** South, north, east and west: of equally good sides, the first wins. */
const HEADINGS: readonly Point[] = [{ x: 0, y: -1 }, { x: 0, y: 1 }, { x: 1, y: 0 }, {
  x: -1,
  y: 0,
}];

export function hasPort({ box, offset }: Port): boolean {
  return box !== undefined || offset.x !== 0 || offset.y !== 0;
}

/** Onto a grid on which sums are exact, so that what is level stays level. */
export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x * 64) / 64, y: Math.round(y * 64) / 64 };
}

export class Stops {
  readonly obstacles: Box[];
  readonly #ofNode: Map<DrawnNode, number>;
  /** Edges at one port share its obstacle. */
  readonly #ofPort = new Map<string, number>();
  readonly #direction: RankDirection;
  readonly #meter: Meter;

  constructor(nodes: readonly DrawnNode[], direction: RankDirection, meter: Meter) {
    // Tracks are rounded to whole points, and must still miss the nodes.
    this.obstacles = nodes.map((node) => padded(obstacle(node, direction), 1));
    this.#ofNode = new Map(nodes.map((node, index) => [node, index]));
    this.#direction = direction;
    this.#meter = meter;
  }

  /** The way in and the way out, if the engine has kept a place for the edge's label. */
  atLabel({ label, tail, head }: DrawnEdge): Stop[] {
    if (!label?.placed) return [];
    const size = labelSize(label, isSideways(this.#direction));
    const isFlat = tail.center.y === head.center.y;
    const { left, bottom } = boxAround(label.center, size);
    const point = snapped(
      isFlat ? { x: label.center.x, y: bottom } : { x: left, y: label.center.y },
    );
    if (!isFlat) label.center = add(label.center, { x: LABEL_GAP, y: 0 });
    const area = boxAround(label.center, size);
    this.obstacles.push(
      isFlat ? { ...area, bottom: point.y + HAIR } : { ...area, left: point.x + HAIR },
    );
    const half = isFlat ? { x: size.width / 2, y: 0 } : { x: 0, y: size.height / 2 };
    const towardsTail = along(tail.center, half) > along(head.center, half) ? 1 : -1;
    return [towardsTail, -towardsTail]
      .map((sign) => ({ obstacle: this.#addHair(point, ahead(point, half, sign)), point }));
  }

  /** The stop at one end of an edge, whose other end is at `goal`. */
  atNode(node: DrawnNode, port: Port, goal: Point): Stop {
    const own = this.#ofNode.get(node)!;
    if (!hasPort(port)) return { obstacle: own, point: snapped(node.center) };
    const { point, heading } = this.#exit(node, port, goal);
    const key = [own, point.x, point.y, heading.x, heading.y].join();
    if (!this.#ofPort.has(key)) {
      const edge = reachOf(this.obstacles[own], point, heading);
      const reach = Math.min(REACH, 0.75 * (this.#freeRun(own, point, heading) - edge));
      const [near, far] = [0.6, 1].map((share) => ahead(point, heading, edge + share * reach));
      this.#ofPort.set(key, this.#addHair(near, far));
    }
    return { obstacle: this.#ofPort.get(key)!, point };
  }

  /** The side that the port names. Failing that, the outermost one, and then the nearest. */
  #exit(
    node: DrawnNode,
    { angle, box, offset }: Port,
    goal: Point,
  ): { point: Point; heading: Point } {
    const middle = add(node.center, offset);
    if (angle !== undefined) {
      const named = { x: cos(angle), y: sin(angle) };
      return {
        point: snapped(middle),
        heading: HEADINGS.find((heading) => along(named, heading) > 0.7)!,
      };
    }
    const area = box && boundsOf(
      [{ x: box.left, y: box.bottom }, { x: box.right, y: box.top }]
        .map((corner) => add(node.center, toRankFrame(corner, this.#direction))),
    );
    const whole = obstacle(node, this.#direction);
    return HEADINGS.map((heading) => {
      const point = snapped(area ? ahead(middle, heading, reachOf(area, middle, heading)) : middle);
      const depth = Math.floor(Math.max(reachOf(whole, point, heading), 0) / RIM);
      return { point, heading, cost: 1e6 * depth - along(goal, heading) + along(point, heading) };
    }).reduce((best, side) => side.cost < best.cost ? side : best);
  }

  /** How far it is from a point to the next obstacle, other than its own node. */
  #freeRun(own: number, point: Point, heading: Point): number {
    const back = ahead({ x: 0, y: 0 }, heading, -1);
    this.#meter.spend(this.obstacles.length);
    return this.obstacles.reduce((run, area, index) => {
      const gap = -reachOf(area, point, back);
      const isAhead = index !== own && gap > 0 &&
        contains(padded(area, HAIR), ahead(point, heading, gap));
      return isAhead ? Math.min(run, gap) : run;
    }, Infinity);
  }

  #addHair(from: Point, to: Point): number {
    const hair = boundsOf([from, to]);
    if (from.x === to.x) hair.right += HAIR;
    else hair.top += HAIR;
    return this.obstacles.push(hair) - 1;
  }
}

export function padded({ left, bottom, right, top }: Box, by: number): Box {
  return { left: left - by, bottom: bottom - by, right: right + by, top: top + by };
}

function along(point: Point, heading: Point): number {
  return point.x * heading.x + point.y * heading.y;
}

function ahead(point: Point, heading: Point, by: number): Point {
  return { x: point.x + by * heading.x, y: point.y + by * heading.y };
}

/** How far a box extends beyond a point, in one heading. */
function reachOf({ left, bottom, right, top }: Box, point: Point, heading: Point): number {
  return Math.max(along({ x: left, y: bottom }, heading), along({ x: right, y: top }, heading)) -
    along(point, heading);
}
