/** Ports and compass points: where on a node an edge ends. */

import {
  add,
  type Box,
  box,
  type Point,
  POINTS_PER_INCH,
  squaredDistance,
} from "../../math/geometry.ts";
import type { DrawnNode } from "../../model/drawn/drawing.ts";
import {
  isSideways,
  type RankDirection,
  toPictureFrame,
} from "../../model/drawn/rank_direction.ts";
import { CENTER_PORT, type Port, Side } from "../../model/drawn/shape.ts";
import { suggestion } from "../../model/suggest.ts";
import { BEARINGS, boxOf, compassPort, pointOfBox } from "./compass.ts";
import { findPart, namedPorts } from "./named.ts";

/** Graphviz reads no further than it must, so `next` is north-east and `cell` is the centre. */
const COMPASS_POINT = /^(?:[ns][ew]|[nsew]$|[_c]|$)/;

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
