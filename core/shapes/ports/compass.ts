/** Compass points: where each lies on a node or a part of it, and which way an edge leaves there. */

import { clipEnd } from "../../math/bezier.ts";
import { type Box, boxAround, ORIGIN, type Point } from "../../math/geometry.ts";
import { atan2 } from "../../math/trigonometry.ts";
import type { DrawnNode } from "../../model/drawn/drawing.ts";
import { type RankDirection, toRankFrame } from "../../model/drawn/rank_direction.ts";
import { type Port, Side } from "../../model/drawn/shape.ts";
import { insideTest } from "../inside.ts";
import { toPoints } from "../node/dimensions.ts";

/** What a compass point is a point of. Without a box, it is the whole node. */
export interface Target {
  readonly box: Readonly<Box> | undefined;
  /** The sides of the node that it lies on, in the picture's frame. */
  readonly sides: number;
}

interface Bearing {
  readonly x: -1 | 0 | 1;
  readonly y: -1 | 0 | 1;
  /** In half turns from the east. */
  readonly angle: number;
  readonly sides: number;
}

export const BEARINGS: Readonly<Record<string, Bearing>> = {
  s: { x: 0, y: -1, angle: -0.5, sides: Side.bottom },
  e: { x: 1, y: 0, angle: 0, sides: Side.right },
  n: { x: 0, y: 1, angle: 0.5, sides: Side.top },
  w: { x: -1, y: 0, angle: 1, sides: Side.left },
  ne: { x: 1, y: 1, angle: 0.25, sides: Side.top | Side.right },
  nw: { x: -1, y: 1, angle: 0.75, sides: Side.top | Side.left },
  se: { x: 1, y: -1, angle: -0.25, sides: Side.bottom | Side.right },
  sw: { x: -1, y: -1, angle: -0.75, sides: Side.bottom | Side.left },
};

/** What the bottom, right, top and left sides become in the rank frame. Corners are not turned. */
const TURNED_SIDES: Readonly<Record<RankDirection, readonly number[]>> = {
  TB: [Side.bottom, Side.right, Side.top, Side.left],
  BT: [Side.top, Side.right, Side.bottom, Side.left],
  LR: [Side.left, Side.bottom, Side.right, Side.top],
  RL: [Side.left, Side.top, Side.right, Side.bottom],
};

/** With `onOutline`, the point lies on the shape itself rather than on the box around it. */
export function compassPort(
  node: DrawnNode,
  target: Target,
  compass: string,
  name: string,
  direction: RankDirection,
  onOutline: boolean,
): Port {
  const bearing: Bearing | undefined = BEARINGS[compass];
  const area = target.box ?? boxOf(node);
  const offset = bearing && onOutline
    ? pointOfOutline(node, bearing, direction)
    : toRankFrame(pointOfBox(area, bearing ?? ORIGIN), direction);
  const dynamic = compass === "_";
  return {
    offset,
    angle: bearing && turnedAngle(bearing.angle, direction),
    box: target.box,
    defined: bearing !== undefined || target.box !== undefined,
    clip: !bearing,
    dynamic,
    order: orderAround(offset),
    sides: dynamic ? target.sides : turnedSides(target.sides & (bearing?.sides ?? 0), direction),
    name,
  };
}

export function boxOf(node: DrawnNode): Box {
  return boxAround(ORIGIN, toPoints(node.shape.inches));
}

export function pointOfBox({ left, bottom, right, top }: Readonly<Box>, { x, y }: Point): Point {
  return {
    x: x < 0 ? left : x > 0 ? right : (left + right) / 2,
    y: y < 0 ? bottom : y > 0 ? top : (bottom + top) / 2,
  };
}

/** Where a ray from the centre leaves the node, in the rank frame. */
function pointOfOutline(node: DrawnNode, { x, y }: Bearing, direction: RankDirection): Point {
  const { right, top } = boxOf(node);
  const far = 4 * Math.max(right, top);
  const end = toRankFrame({ x: x * far, y: y * far }, direction);
  return clipEnd([ORIGIN, ORIGIN, end, end], "start", insideTest(node, direction))[0];
}

/** Takes an angle in half turns to radians in the rank frame. */
function turnedAngle(halfTurns: number, direction: RankDirection): number {
  const angle = halfTurns * Math.PI;
  if (direction === "TB") return angle;
  if (direction === "BT") return -angle;
  if (direction === "LR") return angle - Math.PI / 2;
  const mirrored = 0.5 - halfTurns;
  return (mirrored > 1 ? mirrored - 2 : mirrored) * Math.PI;
}

function turnedSides(sides: number, direction: RankDirection): number {
  return TURNED_SIDES[direction][TURNED_SIDES.TB.indexOf(sides)] ?? sides;
}

/** The direction of an offset in 256ths of a turn, anticlockwise from the north. */
function orderAround({ x, y }: Point): number {
  if (x === 0 && y === 0) return 128;
  const angle = atan2(y, x) + 1.5 * Math.PI;
  return Math.trunc(256 * (angle >= 2 * Math.PI ? angle - 2 * Math.PI : angle) / (2 * Math.PI));
}
