/** Loops, and the room for them and their labels. Each goes round those before it on its side. */

import {
  add,
  boundsOf,
  type Box,
  box,
  boxAround,
  distance,
  growToBox,
  isSamePoint,
  ORIGIN,
  padded,
  type Point,
} from "../../../core/math/geometry.ts";
import type { DrawnEdge, DrawnNode } from "../../../core/model/drawn/drawing.ts";
import { isSideways, type RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import type { Port } from "../../../core/model/drawn/shape.ts";
import { planSquareLoops } from "../ortho/loops.ts";
import { normalOf, settled } from "./ends.ts";
import { type Loop, type Manner, occupy, type Slot } from "./grid.ts";
import { edgeTag, LABEL_GAP } from "./tags.ts";

/** How far the first loop reaches from the node, and each further one from what it goes round. */
const FIRST_REACH = 20;
const STEP = 7;

const RIGHT: Point = { x: 1, y: 0 };

interface Request {
  readonly edge: DrawnEdge;
  readonly tailPort: Port;
  readonly headPort: Port;
  /** The side of the node that each end is on. */
  readonly tailSide: Point;
  readonly headSide: Point;
}

export function planLoops(slot: Slot, direction: RankDirection, manner: Manner): void {
  const { drawn, loops } = slot.node!;
  if (loops.length === 0) return;
  const requests = loops.map((edge) => requestOf(edge, drawn!, direction));
  const isLocal = ({ tailSide, headSide }: Request): boolean => isSamePoint(tailSide, headSide);
  const planner = new Planner(slot, isSideways(direction));
  const lengthOf = ({ tailPort, headPort }: Request): number =>
    distance(tailPort.offset, headPort.offset);
  const local = requests.filter(isLocal).sort((a, b) => lengthOf(a) - lengthOf(b));
  if (manner.isSquare) {
    planSquareLoops(slot, local, manner.stub, direction);
  } else {
    for (const request of local) {
      if (request.tailSide.x === 0) planner.addAtEnd(request);
      else planner.addAtSide(request, Math.min(STEP, 2 + 20 / loops.length));
    }
  }
  for (const request of requests.filter((request) => !isLocal(request))) {
    planner.addRound(request, manner.stub);
  }
}

function requestOf(edge: DrawnEdge, node: DrawnNode, direction: RankDirection): Request {
  const [tailPort, headPort] = [edge.tailPort, edge.headPort]
    .map((port) => settled(port, node, RIGHT, direction));
  const [tail, head] = [tailPort, headPort].map(normalOf)
    .map(({ x, y }) => x !== 0 ? { x, y: 0 } : y !== 0 ? { x: 0, y } : undefined);
  return {
    edge,
    tailPort,
    headPort,
    tailSide: tail ?? head ?? RIGHT,
    headSide: head ?? tail ?? RIGHT,
  };
}

class Planner {
  readonly #slot: Slot;
  readonly #sideways: boolean;
  readonly #body: Box;
  /** The node with its lanes. */
  readonly #inner: Box;
  /** For each side that has loops: the box round them and their labels. */
  readonly #taken = new Map<string, Box>();

  constructor(slot: Slot, sideways: boolean) {
    this.#slot = slot;
    this.#sideways = sideways;
    this.#body = slot.obstacles[0].box;
    this.#inner = { ...slot.room };
  }

  /** A loop that leaves and returns on the left or on the right, with its label beyond it. */
  addAtSide(request: Request, step: number): void {
    const { tailPort, headPort, tailSide: { x: side } } = request;
    const body = this.#body;
    const wall = side > 0 ? this.#inner.right : -this.#inner.left;
    const taken = this.#taken.get(`x${side}`);
    const [tail, head] = [tailPort.offset, headPort.offset];
    const isFree = !tailPort.defined && !headPort.defined;
    const spread = Math.abs(tail.y - head.y) < 12
      ? (isFree ? Math.min(0.55 * body.top + 2, 12) : 9)
      : 0;
    const top = Math.max(Math.max(tail.y, head.y) + spread, (taken?.top ?? -Infinity) + step);
    const bottom = Math.min(Math.min(tail.y, head.y) - spread, (taken?.bottom ?? Infinity) - step);
    const far = taken ? (side > 0 ? taken.right : -taken.left) + STEP : wall + FIRST_REACH;
    const [first, second] = tail.y >= head.y ? [top, bottom] : [bottom, top];
    const near = side * (body.right + (taken ? 10 : 6));
    const aim = (port: Port, y: number): Point =>
      port.defined ? port.offset : { x: side * Math.max(body.right - body.top, 0), y: 0.15 * y };
    this.#add(request, [
      aim(tailPort, first),
      { x: near, y: first },
      { x: side * far, y: first },
      { x: side * far, y: second },
      { x: near, y: second },
      aim(headPort, second),
    ]);
    const area = boundsOf([{ x: side * wall, y: bottom }, { x: side * far, y: top }]);
    this.#label(request, area, side, (top + bottom) / 2);
    this.#taken.set(`x${side}`, area);
    occupy(this.#slot, area);
  }

  /** A loop that leaves and returns on the top or the bottom. Its label is on its right. */
  addAtEnd(request: Request): void {
    const { tailPort: { offset: tail }, headPort: { offset: head }, tailSide: { y: side } } =
      request;
    const { room } = this.#slot;
    const tag = edgeTag(request.edge, this.#sideways);
    const base = side > 0 ? room.top : -room.bottom;
    const far = side * (base + Math.max(FIRST_REACH + 2, (tag?.size.height ?? 0) + 4));
    const spread = (head.x >= tail.x ? 1 : -1) * (Math.abs(tail.x - head.x) < 12 ? 12 : 0);
    const points = [tail, { x: tail.x - spread, y: far }, { x: head.x + spread, y: far }, head];
    this.#add(request, points);
    growToBox(room, boundsOf(points));
    // Other ports on this side need their way out kept free.
    const ports = this.#slot.ends.flatMap(({ lead }) =>
      lead.filter(({ y }) => side * y > this.#body.top)
    );
    const right = boundsOf([...points, ...ports]).right;
    const area = boundsOf([{ x: right, y: side * (base + 2) }, { x: right, y: far }]);
    this.#label(request, area, 1, (area.top + area.bottom) / 2);
    if (tag) occupy(this.#slot, area);
  }

  /** A loop between two sides, which goes round everything that the node has so far. */
  addRound(request: Request, stub: number): void {
    const { tailPort: { offset: tail }, headPort: { offset: head }, tailSide, headSide } = request;
    const ring = padded(this.#slot.room, STEP);
    growToBox(ring, padded(this.#body, stub + 2));
    // The label must fit between a port and the corner, since later loops leave by that port too.
    const height = edgeTag(request.edge, this.#sideways)?.size.height ?? 0;
    for (const { y } of [tail, head].filter((_, end) => [tailSide, headSide][end].x !== 0)) {
      growToBox(ring, box(0, y - height - STEP, 0, y + height + STEP));
    }
    const onRing = (point: Point, { x, y }: Point): Point => ({
      x: x > 0 ? ring.right : x < 0 ? ring.left : point.x,
      y: y > 0 ? ring.top : y < 0 ? ring.bottom : point.y,
    });
    // Between opposite sides it passes on the right, or over the top.
    const via = tailSide.x + headSide.x === 0 && tailSide.y + headSide.y === 0
      ? [{ x: Math.abs(tailSide.y), y: Math.abs(tailSide.x) }]
      : [];
    const sides = [tailSide, ...via, headSide];
    const corners = sides.slice(1).map((side, index) => onRing(ORIGIN, add(sides[index], side)));
    const points = [tail, onRing(tail, tailSide), ...corners, onRing(head, headSide), head];
    this.#add(request, points);
    const area = boundsOf(points);
    growToBox(this.#slot.room, area);

    const side = sides.some(({ x }) => x > 0) ? 1 : -1;
    const upright = points.filter(({ x }) => x === (side > 0 ? ring.right : ring.left));
    const stretch = boundsOf(upright);
    this.#label(request, stretch, side, (stretch.top + stretch.bottom) / 2);
    occupy(this.#slot, stretch);
  }

  #add({ edge, tailPort, headPort }: Request, points: Loop["points"]): void {
    this.#slot.loops.push({ edge, points, tailPort, headPort });
  }

  /** Puts the loop's label beside an area, and grows the area round it. */
  #label({ edge }: Request, area: Box, side: number, y: number): void {
    const tag = edgeTag(edge, this.#sideways);
    if (!tag) return;
    const x = (side > 0 ? area.right : area.left) + side * (LABEL_GAP - 2 + tag.size.width / 2);
    this.#slot.satellites.push({ tag, center: { x, y } });
    growToBox(area, boxAround({ x, y }, tag.size));
  }
}
