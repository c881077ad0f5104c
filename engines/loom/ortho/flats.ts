/**
 * Edges between neighbours in a row. Each has a level of its own. Where its port is at another
 * height, or its node is not that tall, it steps to the level in a channel beside the node.
 */

import { add, type Point } from "../../../core/math/geometry.ts";
import type { Sizing } from "../../../core/shapes/mod.ts";
import type { End, Flat } from "../grid/grid.ts";
import { LABEL_GAP } from "../grid/tags.ts";
import type { Places } from "../position/places.ts";
import { reachAlong } from "./outline.ts";
import { clamp, END_GAP, LEAST_JOG, TRACK_GAP } from "./spacing.ts";
import { assignTracks, type Channel, type Wire } from "./tracks.ts";

type Hand = "left" | "right";

/** The way from one node to the levels of a stack. It is a channel on its side: x stands for y. */
interface Approach extends Channel {
  /** For each flat of the stack. */
  readonly wires: readonly Wire[];
}

/** Gives the flats between two nodes their levels, and adds the room for the channels. */
export function levelStack(stack: readonly Flat[], stub: number, sizing: Sizing): void {
  const heightOf = ({ left, right }: Flat): number | undefined =>
    (right.lead[0] ?? left.lead[0])?.y;
  const rising = stack.toReversed().sort((a, b) => (heightOf(a) ?? 0) - (heightOf(b) ?? 0));
  let floor = -Infinity;
  for (const flat of rising) {
    flat.level = Math.max(heightOf(flat) ?? 0, floor);
    floor = flat.level + (flat.tag ? TRACK_GAP + flat.tag.size.height + LABEL_GAP : END_GAP);
  }
  if (stack.every((flat) => heightOf(flat) === undefined)) {
    const middle = stack[0].level / 2;
    for (const flat of stack) flat.level -= middle;
  }
  const [left, right] = (["left", "right"] as const).map((hand) => {
    const { trackCount } = approachOf(stack, hand, sizing);
    return trackCount === 0 ? 0 : stub + TRACK_GAP * (trackCount - 1);
  });
  stack[0].left.slot.room.right += left;
  stack[0].right.slot.room.left -= right;
}

/** Returns each flat's corners from left to right. */
export function routeStack({ x, bands, grid }: Places, stack: readonly Flat[]): Point[][] {
  const [lefts, rights] = (["left", "right"] as const).map((hand) => {
    const { wires, steps, trackCount } = approachOf(stack, hand, grid.graph.problem.sizing);
    const { id, row, room } = stack[0][hand].slot;
    const trackAt = (track: number): number => {
      const inset = TRACK_GAP * (trackCount - 1 - track);
      return hand === "left" ? room.right - inset : room.left + inset;
    };
    return wires.map((wire, index) => {
      const corners = [{ x: stack[index][hand].lead[0]?.x ?? 0, y: wire.upper.x }];
      for (const { track, x: y } of steps.get(wire) ?? []) {
        corners.push({ x: trackAt(track), y: corners.at(-1)!.y }, { x: trackAt(track), y });
      }
      return corners.map((corner) => add(corner, { x: x[id], y: bands[row.index].y }));
    });
  });
  return lefts.map((corners, index) => [...corners, ...rights[index].reverse()]);
}

function approachOf(stack: readonly Flat[], hand: Hand, sizing: Sizing): Approach {
  const { slot } = stack[0][hand];
  const free = stack.filter((flat) => flat[hand].lead.length === 0).sort((a, b) =>
    a.level - b.level
  );
  const side = { x: hand === "left" ? 1 : -1, y: 0 };
  const tallest = free.reduce((most, { level }) => Math.max(most, Math.abs(level)), 0);
  const count = Math.max(free.length, 1 + 2 * tallest / END_GAP);
  const reach = slot.node!.drawn ? reachAlong(slot, side, count, sizing.rankDirection) : Infinity;
  const heights = squeezed(free.map(({ level }) => level), reach);
  const freeHeights = new Map(free.map((flat, index) => [flat, heights[index]]));

  const ports = new Map<number, Wire["upper"]>();
  const terminalOf = ({ lead: [{ y }] }: End): Wire["upper"] =>
    ports.get(y) ?? ports.set(y, { x: y }).get(y)!;
  const wires = stack.map((flat) => ({
    upper: freeHeights.has(flat) ? { x: freeHeights.get(flat)! } : terminalOf(flat[hand]),
    lower: { x: flat.level },
  }));
  const bent = wires.filter(({ upper, lower }) => upper.x !== lower.x);
  return { wires, ...assignTracks(bent, wires.map(({ upper }) => upper.x), sizing.context.meter) };
}

/** Moves ascending heights to within a reach of 0, and keeps them apart. */
function squeezed(heights: readonly number[], reach: number): number[] {
  if (heights.every((height) => Math.abs(height) <= reach)) return [...heights];
  const last = heights.length - 1;
  const gap = Math.min(TRACK_GAP, 2 * reach / Math.max(last, 1));
  const room = Math.max(reach - LEAST_JOG, gap * last / 2);
  return heights.map((height, index) =>
    clamp(height, gap * index - room, room - gap * (last - index))
  );
}
