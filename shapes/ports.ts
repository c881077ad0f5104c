/** Ports and compass points: where on a node an edge ends. */

import { clipEnd } from "../math/bezier.ts";
import {
  add,
  type Box,
  box,
  boxAround,
  ORIGIN,
  type Point,
  POINTS_PER_INCH,
  squaredDistance,
} from "../math/geometry.ts";
import { atan2 } from "../math/trigonometry.ts";
import type { DrawnNode } from "../model/drawing.ts";
import {
  isSideways,
  type RankDirection,
  toPictureFrame,
  toRankFrame,
} from "../model/rank_direction.ts";
import { CENTER_PORT, type Port, Side } from "../model/shape.ts";
import { suggestion } from "../model/suggest.ts";
import { preorder } from "../model/traversal.ts";
import { framesOf } from "./html/mod.ts";
import { insideTest } from "./inside.ts";
import { toPoints } from "./node/dimensions.ts";

/** What a compass point is a point of. Without a box, it is the whole node. */
interface Target {
  readonly box: Readonly<Box> | undefined;
  /** The sides of the node that it lies on, in the picture's frame. */
  readonly sides: number;
}

/** A record field, table or cell with a port name. Its box is from the node's centre. */
export interface NamedPort extends Target {
  readonly name: string;
  readonly box: Readonly<Box>;
}

interface Bearing {
  readonly x: -1 | 0 | 1;
  readonly y: -1 | 0 | 1;
  /** In half turns from the east. */
  readonly angle: number;
  readonly sides: number;
}

const BEARINGS: Readonly<Record<string, Bearing>> = {
  s: { x: 0, y: -1, angle: -0.5, sides: Side.bottom },
  e: { x: 1, y: 0, angle: 0, sides: Side.right },
  n: { x: 0, y: 1, angle: 0.5, sides: Side.top },
  w: { x: -1, y: 0, angle: 1, sides: Side.left },
  ne: { x: 1, y: 1, angle: 0.25, sides: Side.top | Side.right },
  nw: { x: -1, y: 1, angle: 0.75, sides: Side.top | Side.left },
  se: { x: 1, y: -1, angle: -0.25, sides: Side.bottom | Side.right },
  sw: { x: -1, y: -1, angle: -0.75, sides: Side.bottom | Side.left },
};

/** Graphviz reads no further than it must, so `next` is north-east and `cell` is the centre. */
const COMPASS_POINT = /^(?:[ns][ew]|[nsew]$|[_c]|$)/;

/** What the bottom, right, top and left sides become in the rank frame. Corners are not turned. */
const TURNED_SIDES: Readonly<Record<RankDirection, readonly number[]>> = {
  TB: [Side.bottom, Side.right, Side.top, Side.left],
  BT: [Side.top, Side.right, Side.bottom, Side.left],
  LR: [Side.left, Side.bottom, Side.right, Side.top],
  RL: [Side.left, Side.top, Side.right, Side.bottom],
};

/** The named parts of a node, in the order of its label. */
export function namedPorts({ shape, label }: DrawnNode): NamedPort[] {
  const ports: NamedPort[] = [];
  if (shape.kind === "record") {
    for (const { port: name, box, sides } of preorder([shape.root], (field) => field.fields)) {
      if (name) ports.push({ name, box, sides });
    }
  } else if (label.kind === "html" && label.content.kind === "table") {
    for (const { appearance: { port: name }, box, sides } of framesOf(label.content)) {
      if (name) ports.push({ name, box, sides });
    }
  }
  return ports;
}

/** The port that `text` names: a part of the node, a compass point, or both with a colon between. */
export function bindPort(
  node: DrawnNode,
  text: string,
  direction: RankDirection,
  complain: (problem: string) => void,
): Port {
  const colon = text.indexOf(":");
  const partName = colon < 0 ? text : text.slice(0, colon);
  const name = text.slice(colon + 1);
  if (!partName) return { ...CENTER_PORT, name };

  const { shape } = node;
  const part = findPart(node, partName);
  const written = !part ? partName : colon < 0 ? "_" : name;
  const compass = COMPASS_POINT.exec(written)?.[0];
  if (compass === undefined) {
    const names = part ? [] : namedPorts(node).map(({ name }) => name);
    complain(
      `has no ${part ? "compass point" : "port"} "${written}", so the edge aims at the centre` +
        suggestion(written, [...names, ...Object.keys(BEARINGS)]),
    );
  }
  const whole = { box: shape.kind === "record" ? shape.root.box : undefined, sides: Side.all };
  const onOutline = !part && shape.kind !== "record" &&
    !(shape.kind === "polygon" && shape.form.boxPorts);
  return compassPort(node, part ?? whole, compass ?? "c", name, direction, onOutline);
}

/** The names in a table match in any case; those in a record do not. */
function findPart(node: DrawnNode, wanted: string): NamedPort | undefined {
  const ports = namedPorts(node);
  if (node.shape.kind === "record") return ports.find(({ name }) => name === wanted);
  const folded = foldCase(wanted);
  return ports.find(({ name }) => name.length === wanted.length && foldCase(name) === folded);
}

function foldCase(text: string): string {
  return text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

/** Gives a dynamic port the exposed side nearest to the other node. Centres are in the rank frame. */
export function settlePort(
  port: Port,
  node: DrawnNode,
  center: Point,
  otherCenter: Point,
  direction: RankDirection,
): Port {
  const area = port.box ?? boxOf(node);
  const origin = toPictureFrame(center, direction);
  const goal = toPictureFrame(otherCenter, direction);
  let nearest = "c";
  let least = Infinity;
  for (const compass of port.sides === Side.all ? "" : "senw") {
    const bearing = BEARINGS[compass];
    if (!(port.sides & bearing.sides)) continue;
    const distance = squaredDistance(add(pointOfBox(area, bearing), origin), goal);
    if (distance < least) [nearest, least] = [compass, distance];
  }
  return compassPort(node, port, nearest, port.name, direction, false);
}

function compassPort(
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

function boxOf(node: DrawnNode): Box {
  return boxAround(ORIGIN, toPoints(node.shape.inches));
}

function pointOfBox({ left, bottom, right, top }: Readonly<Box>, { x, y }: Point): Point {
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

/**
 * The way out of a record from one of its ports: the outermost field in line with the port. In the
 * rank frame, as is `center`.
 */
export function recordExit(
  { shape }: DrawnNode,
  center: Point,
  port: Port,
  direction: RankDirection,
): Box | undefined {
  if (shape.kind !== "record" || !port.defined) return undefined;
  const sideways = isSideways(direction);
  const halfHeight = (sideways ? shape.inches.width : shape.inches.height) * POINTS_PER_INCH / 2;
  for (const { box: field } of shape.root.fields) {
    const [left, right] = sideways ? [field.bottom, field.top] : [field.left, field.right];
    if (port.offset.x < left || port.offset.x > right) continue;
    const bottom = sideways ? field.left : -halfHeight;
    return box(center.x + left, center.y + bottom, center.x + right, center.y + halfHeight);
  }
  return undefined;
}
