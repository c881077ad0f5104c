/**
 * The points that a route must pass. The maze only routes from one obstacle to another, so a port
 * gets a thin obstacle just outside it, and a label's segment gets one at each end.
 *
 *     ┌────┐               ╷
 *     │ p  ┼  ──           │ label
 *     └────┘               ╵
 */

import {
  add,
  boundsOf,
  type Box,
  contains,
  padded,
  type Point,
} from "../../../../core/math/geometry.ts";
import { cos, sin } from "../../../../core/math/trigonometry.ts";
import type { DrawnEdge, DrawnNode } from "../../../../core/model/drawn/drawing.ts";
import {
  isSideways,
  type RankDirection,
  toRankFrame,
} from "../../../../core/model/drawn/rank_direction.ts";
import type { Port } from "../../../../core/model/drawn/shape.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { mapBox } from "../../drawing/transform.ts";
import { obstacle } from "../geometry.ts";
import { ahead, along, LINE_BREADTH, opposite, reachOf, snapped } from "./headings.ts";
import { findLabelSegment } from "./label_segment.ts";

export interface Waypoint {
  /** The index of the obstacle that the search starts or ends at. */
  readonly obstacle: number;
  /** The point that the edge continues to from that obstacle. */
  readonly point: Point;
}

/** How far a port's obstacle reaches out, which leaves room for an arrowhead before a bend. */
const REACH = 20;

/** A cell within this distance of its node's side counts as lying on it. */
export const NEAR_BORDER = 14;

/** South, north, east and west: of equally good sides, the first wins. */
const HEADINGS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];

export function hasPort({ box, offset }: Port): boolean {
  return box !== undefined || offset.x !== 0 || offset.y !== 0;
}

/** The heading that a port's compass point asks for. A diagonal one counts as vertical. */
export function namedHeading({ angle }: Port): Point | undefined {
  if (angle === undefined) return undefined;
  const named = { x: cos(angle), y: sin(angle) };
  return HEADINGS.find((heading) => along(named, heading) > 0.7);
}

/** Where the port's field or cell is, in the rank frame. */
export function areaOf(
  { center }: DrawnNode,
  { box }: Port,
  direction: RankDirection,
): Box | undefined {
  return box && mapBox(box, (corner) => add(center, toRankFrame(corner, direction)));
}

export class Waypoints {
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

  /** The waypoints at both ends of the label's segment. None for an edge without one. */
  atLabel(edge: DrawnEdge): Waypoint[] {
    if (!edge.label && edge.tail !== edge.head) return [];
    const sideways = isSideways(this.#direction);
    const { middle: point, half, labelBox } = findLabelSegment(
      edge,
      this.obstacles,
      sideways,
      this.#meter,
    );
    this.obstacles.push(labelBox);
    const part = (from: number, to: number): number =>
      this.#addLineObstacle(ahead(point, half, from), ahead(point, half, to));
    // Searches end at the two outer parts, so the edge always runs the length of the middle one.
    part(0.6, -0.6);
    return [1, -1].map((end) => ({ obstacle: part(0.6 * end, end), point }));
  }

  /** The waypoint at one end of an edge, which heads for `goal` from there. */
  atNode(node: DrawnNode, port: Port, goal: Point): Waypoint {
    const own = this.#ofNode.get(node)!;
    if (!hasPort(port)) return { obstacle: own, point: snapped(node.center) };
    const { point, heading } = this.#exit(node, port, goal);
    const key = [own, point.x, point.y, heading.x, heading.y].join();
    if (!this.#ofPort.has(key)) {
      const edge = Math.max(reachOf(this.obstacles[own], point, heading), 0);
      const reach = Math.min(REACH, 0.75 * (this.#freeRun(own, point, heading) - edge));
      const [near, far] = [0.6, 1].map((share) => ahead(point, heading, edge + share * reach));
      this.#ofPort.set(key, this.#addLineObstacle(near, far));
    }
    return { obstacle: this.#ofPort.get(key)!, point };
  }

  /**
   * Leaves by the port's compass point, or else by the side of the port that is closest to the
   * node's border. Ties go to the side that faces `goal`.
   */
  #exit(node: DrawnNode, port: Port, goal: Point): { point: Point; heading: Point } {
    const middle = add(node.center, port.offset);
    const named = namedHeading(port);
    if (named) return { point: snapped(middle), heading: named };
    const area = areaOf(node, port, this.#direction);
    const whole = obstacle(node, this.#direction);
    return HEADINGS.map((heading) => {
      const point = snapped(area ? ahead(middle, heading, reachOf(area, middle, heading)) : middle);
      const depth = Math.floor(Math.max(reachOf(whole, point, heading), 0) / NEAR_BORDER);
      return { point, heading, cost: 1e6 * depth - along(goal, heading) + along(point, heading) };
    }).reduce((best, side) => side.cost < best.cost ? side : best);
  }

  /** How far it is from a point to the next obstacle, other than its own node. */
  #freeRun(own: number, point: Point, heading: Point): number {
    const back = opposite(heading);
    this.#meter.spend(this.obstacles.length);
    return this.obstacles.reduce((run, area, index) => {
      const gap = -reachOf(area, point, back);
      const isAhead = index !== own && gap > 0 &&
        contains(padded(area, LINE_BREADTH), ahead(point, heading, gap));
      return isAhead ? Math.min(run, gap) : run;
    }, Infinity);
  }

  #addLineObstacle(from: Point, to: Point): number {
    const line = boundsOf([from, to]);
    if (from.x === to.x) line.right += LINE_BREADTH;
    else line.top += LINE_BREADTH;
    return this.obstacles.push(line) - 1;
  }
}
