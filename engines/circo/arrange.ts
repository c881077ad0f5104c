/**
 * Puts each block on a circle and its child blocks around it, from the leaves of the block tree up.
 * Matches Graphviz's `circPos`.
 */

import type { Point } from "../../core/math/geometry.ts";
import { hypot } from "../../core/math/hypot.ts";
import { asin, atan2, cos, sin } from "../../core/math/trigonometry.ts";
import type { Meter } from "../../core/model/meter.ts";
import { postorder } from "../../core/model/traversal.ts";
import type { Block } from "./blocks.ts";
import { arcAroundNode, arcBesideBlock, type Fan, fanOf, spreadFans, TURN } from "./fans.ts";
import { Positions, type SlotRange } from "./positions.ts";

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

/** A block with all its descendants, arranged around the origin. */
interface Subtree {
  readonly block: Block;
  readonly slots: SlotRange;
  /** The radius of the block's own circle, and of a circle around the whole subtree. */
  readonly blockRadius: number;
  readonly radius: number;
  /** Whether the origin is between the block and its only child, and not at the block's centre. */
  readonly isOffCenter: boolean;
  /** For a block of one node: the direction that is free for the edge to its parent. */
  readonly freeAngle: number;
  /** For a larger block: the direction of the middle of the subtrees attached to its entry node. */
  readonly entryAngle: number;
}

/** Each node's x and y. */
export function arrangeBlocks(root: Block, options: CircleOptions): Float64Array {
  const positions = new Positions(options.diameters.length, options.meter);
  const subtrees = new Map<Block, Subtree>();
  for (const block of postorder([root], ({ children }) => children)) {
    const children = block.children.map((child) => subtrees.get(child)!);
    subtrees.set(block, arrangeSubtree(block, children, positions, options));
  }
  return positions.byNode();
}

function arrangeSubtree(
  block: Block,
  children: readonly Subtree[],
  positions: Positions,
  { orderOf, diameters, gap }: CircleOptions,
): Subtree {
  const hanging = new Map(children.map(({ block }): [number, Subtree[]] => [block.anchor!, []]));
  for (const child of children) hanging.get(child.block.anchor!)!.push(child);
  const order = startingAt(orderOf(block), (node) => hanging.has(node));
  const isSingleNode = order.length === 1;
  const diameter = order.reduce((most, node) => Math.max(most, diameters[node]), LEAST_DIAMETER);
  const ring = isSingleNode ? 0 : order.length * (gap + diameter) / TURN;
  const blockRadius = isSingleNode ? diameter / 2 : ring;

  const start = children.at(0)?.slots.start ?? positions.size;
  const fans: Fan<Subtree>[] = [];
  order.forEach((node, place) => {
    const angle = place * (TURN / order.length);
    positions.put(node, polar(ring, angle));
    const subtrees = hanging.get(node);
    if (subtrees) fans.push(fanOf(node, angle, subtrees, blockRadius, gap));
  });
  const slots = { start, end: positions.size };
  spreadFans(fans);

  let radius = blockRadius;
  let freeAngle = Math.PI;
  let entryAngle = 0;
  for (const fan of fans) {
    const arc = isSingleNode ? arcAroundNode(fan, gap) : arcBesideBlock(fan, gap);
    fan.subtrees.forEach((child, index) => {
      const center = polar(arc.radius, arc.angles[index]);
      positions.transform(
        child.slots,
        rotationOf(child, center, arc.angles[index], positions),
        center,
      );
    });
    radius = Math.max(radius, arc.radius + fan.widest);
    if (isSingleNode) freeAngle = arc.middle - Math.PI;
    else if (fan.anchor === block.entry) entryAngle = arc.middle;
  }
  if (freeAngle < 0) freeAngle += TURN;

  const isOffCenter = children.length === 1;
  if (isOffCenter) {
    const shift = children[0].radius + gap / 2;
    positions.transform(slots, 0, { x: -shift, y: 0 });
    radius = blockRadius + shift;
  }
  return { block, slots, blockRadius, radius, isOffCenter, freeAngle, entryAngle };
}

function startingAt(order: readonly number[], isStart: (node: number) => boolean): number[] {
  const start = Math.max(order.findIndex(isStart), 0);
  return [...order.slice(start), ...order.slice(0, start)];
}

function polar(radius: number, angle: number): Point {
  return { x: radius * cos(angle), y: radius * sin(angle) };
}

/** The rotation that makes a subtree's entry node face its parent, once it is at `center`. */
function rotationOf(subtree: Subtree, center: Point, angle: number, positions: Positions): number {
  const { nodes, entry } = subtree.block;
  if (nodes.length === 1) {
    const rotation = angle + (Math.PI - subtree.freeAngle);
    return rotation < 0 ? rotation + TURN : rotation;
  }
  if (nodes.length === 2) return angle - Math.PI / 2;

  const squaredDistanceOf = (node: number): number => {
    const { x, y } = positions.at(node);
    return (x + center.x) * (x + center.x) + (y + center.y) * (y + center.y);
  };
  const ofEntry = squaredDistanceOf(entry!);
  if (!nodes.some((node) => squaredDistanceOf(node) < ofEntry)) return 0;

  const { x, y } = positions.at(entry!);
  const shift = subtree.radius - subtree.blockRadius;
  if (subtree.isOffCenter && x > -shift) {
    // The entry node is on the side of the child. Rotate until its edge is tangent to the circle.
    const bearing = atan2(y, x + shift);
    const reach = shift - subtree.blockRadius / cos(bearing);
    const sine = reach / hypot(center.x, center.y) * cos(bearing);
    return angle + (Math.PI / 2 - bearing - asin(Math.min(Math.max(sine, -1), 1)));
  }
  const rotation = angle + (Math.PI - atan2(y, x) - subtree.entryAngle);
  return rotation > TURN ? rotation - TURN : rotation;
}
