/** Edges within a row: which go straight and which arch, and the room for them and their labels. */

import { boxAround, growToBox, ORIGIN, type Point } from "../../../core/math/geometry.ts";
import { isSideways, type RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import type { Sizing } from "../../../core/shapes/mod.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import { commonCluster, type Edge } from "../graph.ts";
import type { Bundle } from "../order/bundles.ts";
import { levelStack } from "../ortho/flats.ts";
import { addEnd, normalOf, settled } from "./ends.ts";
import { type End, type Flat, type Manner, occupy, type Slot } from "./grid.ts";
import type { Rows } from "./rows.ts";
import { edgeTag, LABEL_GAP } from "./tags.ts";

/** Between two edges that run side by side, and between an arch and what it passes. */
const TRACK_GAP = 8;
const ARCH_CLEARANCE = 12;

/** Adds the ends to their slots, and a slot for the labels between each two nodes that have any. */
export function planFlats(
  rows: Rows,
  bundles: readonly Bundle[],
  direction: RankDirection,
): Flat[] {
  const sideways = isSideways(direction);
  const pairs = groupBy(bundles, ({ upper, lower }) => `${upper.index} ${lower.index}`);
  return [...pairs.values()].flatMap((group) => {
    const [left, right] = [group[0].upper, group[0].lower].map((node) => rows.slotOf(node))
      .sort((a, b) => a.order - b.order);
    const edges = group.flatMap(({ edges }) => edges);
    const between = left.row.slots.slice(left.order + 1, right.order).filter(({ kind }) =>
      kind === "node"
    );
    const tags = edges.map(({ drawn }) => edgeTag(drawn, sideways));
    const tagSlot = tags.some((tag) => tag) ? addTagSlot(rows, left, right) : undefined;
    return edges.map((edge, index): Flat => {
      const heading = headingOf(edge, left, right, between, direction);
      const tag = tags[index];
      if (tag) growToBox(tagSlot!.room, boxAround(ORIGIN, { width: tag.size.width, height: 0 }));
      const ends = {
        left: addEnd(edge, left, right, heading),
        right: addEnd(edge, right, left, heading),
      };
      return { edge, ...ends, tag, tagSlot, level: 0 };
    });
  });
}

/** In the outermost cluster between the two, as near to the middle as can be. */
function addTagSlot(rows: Rows, left: Slot, right: Slot): Slot {
  const home = commonCluster(left.cluster, right.cluster);
  const middle = (left.order + right.order + 1) / 2;
  let best = Infinity;
  for (let order = left.order + 1; order <= right.order; order++) {
    const { kind, cluster } = left.row.slots[order];
    const around = kind === "left" ? cluster.parent : cluster;
    if (around === home && Math.abs(order - middle) < Math.abs(best - middle)) best = order;
  }
  return rows.insert("tags", left.row, home, best);
}

/** Straight if nothing is in the way and the ports face each other; else on the side that crosses less. */
function headingOf(
  edge: Edge,
  left: Slot,
  right: Slot,
  between: readonly Slot[],
  direction: RankDirection,
): End["heading"] {
  const normalAt = ({ node }: Slot, x: number): Point => {
    const port = node === edge.tail ? edge.drawn.tailPort : edge.drawn.headPort;
    return node!.drawn ? normalOf(settled(port, node!.drawn, { x, y: 0 }, direction)) : ORIGIN;
  };
  const [from, to] = [normalAt(left, 1), normalAt(right, -1)];
  const face = (from === ORIGIN || from.x > 0) && (to === ORIGIN || to.x < 0);
  const hasSatellites = ({ node }: Slot): boolean =>
    node!.loops.length > 0 || node!.drawn?.externalLabel !== undefined;
  const isBlocked = between.length > 0 || hasSatellites(left) || hasSatellites(right);
  if (face && !isBlocked) return 0;
  const leanOf = (slots: readonly Slot[]): number =>
    slots.flatMap(({ ends }) => ends)
      .reduce((sum, { heading, slot, next }) => sum + (next.row === slot.row ? 0 : heading), 0);
  const crossed = leanOf(between) || leanOf([left, right]);
  return (from.y + to.y || -crossed) < 0 ? -1 : 1;
}

/** Gives each edge its level. Needs the nodes' slots to have their sizes. */
export function stackFlats(flats: readonly Flat[], sizing: Sizing, manner: Manner): void {
  const straight = flats.filter(({ left }) => left.heading === 0);
  for (const stack of groupBy(straight, ({ left }) => left.slot).values()) {
    if (manner.isSquare) levelStack(stack, manner.stub, sizing);
    else stackStraight(stack);
    for (const flat of stack) occupyTag(flat);
  }
  const clearance = manner.isSquare ? manner.stub : ARCH_CLEARANCE;
  const arches = flats.filter(({ left }) => left.heading !== 0);
  const widthOf = ({ left, right }: Flat): number => right.slot.order - left.slot.order;
  for (const row of groupBy(arches, ({ left }) => left.slot.row).values()) {
    row.sort((a, b) => widthOf(a) - widthOf(b)).forEach((arch, index) => {
      sizing.context.meter.spend(5 * (index + widthOf(arch)));
      raiseArch(arch, row.slice(0, index), clearance);
    });
  }
}

/** The centre of a flat edge's label lies this far above the row's centre line. */
export function tagLevel({ level, left, tag }: Flat): number {
  return level + (left.heading || 1) * (tag ? LABEL_GAP - 2 + tag.size.height / 2 : 0);
}

/** Each edge has its label above it, and the next edge above that. */
function stackStraight(stack: readonly Flat[]): void {
  let level = 0;
  for (const flat of stack.toReversed()) {
    flat.level = level;
    level += TRACK_GAP + (flat.tag ? flat.tag.size.height + LABEL_GAP : 0);
  }
  const middle = stack[0].level / 2;
  for (const flat of stack) flat.level -= middle;
}

function raiseArch(arch: Flat, lower: readonly Flat[], clearance: number): void {
  const { left: { slot: left, heading }, right: { slot: right } } = arch;
  let height = 0;
  for (const { room, kind } of left.row.slots.slice(left.order, right.order + 1)) {
    if (kind !== "bend") {
      height = Math.max(height, (heading > 0 ? room.top : -room.bottom) + clearance);
    }
  }
  for (const other of lower) {
    const overlaps = reachesPast(other.right, arch.left) && reachesPast(arch.right, other.left);
    if (!overlaps || other.left.heading !== heading) continue;
    height = Math.max(
      height,
      heading * tagLevel(other) + (other.tag?.size.height ?? 0) / 2 + TRACK_GAP,
    );
  }
  arch.level = heading * height;
  occupyTag(arch);
}

/** Whether one arch ends beyond the start of another. At one node it may, if either has a port. */
function reachesPast(end: End, start: End): boolean {
  if (end.slot !== start.slot) return end.slot.order > start.slot.order;
  return end.port.defined || start.port.defined;
}

function occupyTag(flat: Flat): void {
  if (flat.tag) occupy(flat.tagSlot!, boxAround({ x: 0, y: tagLevel(flat) }, flat.tag.size));
}
