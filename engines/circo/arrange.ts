/** Puts each block on a circle, and its children's subtrees around it, from the leaves inwards. */

import type { Point } from "../../math/geometry.ts";
import { hypot } from "../../math/hypot.ts";
import { asin, atan2, cos, sin } from "../../math/trigonometry.ts";
import type { Meter } from "../../model/meter.ts";
import { postorder } from "../../model/traversal.ts";
import type { Block } from "./blocks.ts";
import { Plane, type Span } from "./plane.ts";

const TURN = 2 * Math.PI;

/** Keeps angles finite where the nodes have no size and `mindist` is 0. */
const LEAST_DIAMETER = 1e-6;

export interface CircleOptions {
  /** A block's nodes in their order around its circle. */
  readonly orderOf: (block: Block) => readonly number[];
  /** By node: the greater of its width and height. Like all lengths here, in inches. */
  readonly diameters: readonly number[];
  /** The least distance between two nodes. */
  readonly gap: number;
  readonly meter: Meter;
}

/** A block with all that hangs from it, arranged around the origin. */
interface Subtree {
  readonly block: Block;
  readonly span: Span;
  /** Of the block's own circle, and of one around the whole subtree. */
  readonly blockRadius: number;
  readonly radius: number;
  /** Whether the origin is between the block and its only child, and not at the block's centre. */
  readonly isOffCenter: boolean;
  /** Of a lone node: the direction that is free for the edge to its parent. */
  readonly freeAngle: number;
  /** Of a larger block: the direction of the middle of what hangs from its entry. */
  readonly entryAngle: number;
}

/** The subtrees that hang from one node, side by side on an arc around its block. */
interface Fan {
  readonly anchor: number;
  readonly angle: number;
  readonly subtrees: readonly Subtree[];
  /** The length of arc that they need, and the radius of the widest. */
  readonly length: number;
  readonly widest: number;
  /** The least distance of the arc from the centre, and by what factor it has to be more. */
  readonly nearest: number;
  stretch: number;
}

/** Each node's x and y. */
export function arrangeBlocks(root: Block, options: CircleOptions): Float64Array {
  const plane = new Plane(options.diameters.length, options.meter);
  const subtrees = new Map<Block, Subtree>();
  for (const block of postorder([root], ({ children }) => children)) {
    const children = block.children.map((child) => subtrees.get(child)!);
    subtrees.set(block, arrangeSubtree(block, children, plane, options));
  }
  return plane.positions();
}

function arrangeSubtree(
  block: Block,
  children: readonly Subtree[],
  plane: Plane,
  { orderOf, diameters, gap }: CircleOptions,
): Subtree {
  const hanging = new Map(children.map(({ block }): [number, Subtree[]] => [block.anchor!, []]));
  for (const child of children) hanging.get(child.block.anchor!)!.push(child);
  const order = startingAt(orderOf(block), (node) => hanging.has(node));
  const isLone = order.length === 1;
  const diameter = order.reduce((most, node) => Math.max(most, diameters[node]), LEAST_DIAMETER);
  const ring = isLone ? 0 : order.length * (gap + diameter) / TURN;
  const blockRadius = isLone ? diameter / 2 : ring;

  const start = children.at(0)?.span.start ?? plane.size;
  const fans: Fan[] = [];
  order.forEach((node, place) => {
    const angle = place * (TURN / order.length);
    plane.put(node, polar(ring, angle));
    const subtrees = hanging.get(node);
    if (subtrees) fans.push(fanOf(node, angle, subtrees, blockRadius, gap));
  });
  const span = { start, end: plane.size };
  spreadFans(fans);

  let radius = blockRadius;
  let freeAngle = Math.PI;
  let entryAngle = 0;
  for (const fan of fans) {
    const arc = isLone ? arcAroundNode(fan, gap) : arcBesideBlock(fan, gap);
    fan.subtrees.forEach((child, index) => {
      const center = polar(arc.radius, arc.angles[index]);
      plane.transform(child.span, rotationOf(child, center, arc.angles[index], plane), center);
    });
    radius = Math.max(radius, arc.radius + fan.widest);
    if (isLone) freeAngle = arc.middle - Math.PI;
    else if (fan.anchor === block.entry) entryAngle = arc.middle;
  }
  if (freeAngle < 0) freeAngle += TURN;

  const isOffCenter = children.length === 1;
  if (isOffCenter) {
    const shift = children[0].radius + gap / 2;
    plane.transform(span, 0, { x: -shift, y: 0 });
    radius = blockRadius + shift;
  }
  return { block, span, blockRadius, radius, isOffCenter, freeAngle, entryAngle };
}

function startingAt(order: readonly number[], isStart: (node: number) => boolean): number[] {
  const start = Math.max(order.findIndex(isStart), 0);
  return [...order.slice(start), ...order.slice(0, start)];
}

function polar(radius: number, angle: number): Point {
  return { x: radius * cos(angle), y: radius * sin(angle) };
}

function fanOf(
  anchor: number,
  angle: number,
  subtrees: readonly Subtree[],
  blockRadius: number,
  gap: number,
): Fan {
  const length = subtrees.reduce((sum, { radius }) => sum + (2 * radius + gap), 0);
  const widest = subtrees.reduce((most, { radius }) => Math.max(most, radius), 0);
  const nearest = blockRadius + gap + widest;
  return { anchor, angle, subtrees, length, widest, nearest, stretch: 1 };
}

/** Pushes fans outwards until each fits beside the next. */
function spreadFans(fans: readonly Fan[]): void {
  const separate = (a: Fan, b: Fan, angle: number): void => {
    const needed = a.length * b.nearest + b.length * a.nearest;
    const stretch = needed / (2 * angle * a.nearest * b.nearest);
    for (const fan of [a, b]) fan.stretch = Math.max(fan.stretch, stretch);
  };
  if (fans.length === 2) {
    const angle = fans[1].angle - fans[0].angle;
    separate(fans[0], fans[1], angle > Math.PI ? TURN - angle : angle);
  } else if (fans.length > 2) {
    fans.forEach((fan, index) => {
      const next = fans[(index + 1) % fans.length];
      separate(fan, next, next.angle - fan.angle + (next === fans[0] ? TURN : 0));
    });
  }
}

/** Where the centres of a fan's subtrees go. */
interface Arc {
  readonly radius: number;
  readonly angles: readonly number[];
  readonly middle: number;
}

/** Shares the whole circle out, from angle 0. */
function arcAroundNode({ subtrees, length, nearest }: Fan, gap: number): Arc {
  const radius = Math.max(nearest, length / TURN);
  const spare = Math.max(TURN * radius - length, 0);
  const gapAngle = (gap + spare / subtrees.length) / radius;
  let angle = 0;
  const angles = subtrees.map((child, index) => {
    const half = child.radius / radius;
    const center = index === 0 ? 0 : subtrees.length === 2 ? Math.PI : angle + half;
    angle = center + (half + gapAngle);
    return center;
  });
  return { radius, angles, middle: angles.at(-1)! / 2 };
}

/** Centres the fan on its anchor. */
function arcBesideBlock(fan: Fan, gap: number): Arc {
  const radius = fan.stretch * fan.nearest;
  const ends: number[] = [];
  const angles = fan.subtrees.map((child) => {
    const half = child.radius / radius + gap / radius / 2;
    const start = ends.at(-1) ?? fan.angle - fan.length / (2 * radius);
    const center = fan.subtrees.length === 1 ? fan.angle : start + half;
    ends.push(center + half);
    return center;
  });
  return { radius, angles, middle: ends[(ends.length - 1) >> 1] };
}

/** How to turn a subtree that goes to `center`, at `angle`, so that its entry faces its parent. */
function rotationOf(subtree: Subtree, center: Point, angle: number, plane: Plane): number {
  const { nodes, entry } = subtree.block;
  if (nodes.length === 1) {
    const rotation = angle + (Math.PI - subtree.freeAngle);
    return rotation < 0 ? rotation + TURN : rotation;
  }
  if (nodes.length === 2) return angle - Math.PI / 2;

  const remoteness = (node: number): number => {
    const { x, y } = plane.at(node);
    return (x + center.x) * (x + center.x) + (y + center.y) * (y + center.y);
  };
  const ofEntry = remoteness(entry!);
  if (!nodes.some((node) => remoteness(node) < ofEntry)) return 0;

  const { x, y } = plane.at(entry!);
  const shift = subtree.radius - subtree.blockRadius;
  if (subtree.isOffCenter && x > -shift) {
    // The entry is on the child's side. Turn until the edge to it is a tangent of the block.
    const bearing = atan2(y, x + shift);
    const reach = shift - subtree.blockRadius / cos(bearing);
    const sine = reach / hypot(center.x, center.y) * cos(bearing);
    return angle + (Math.PI / 2 - bearing - asin(Math.min(Math.max(sine, -1), 1)));
  }
  const rotation = angle + (Math.PI - atan2(y, x) - subtree.entryAngle);
  return rotation > TURN ? rotation - TURN : rotation;
}
