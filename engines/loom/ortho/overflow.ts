/**
 * Where more edges meet the top or bottom of a node than fit there, the outer ones use its sides.
 */

import { growToPoint } from "../../../core/math/geometry.ts";
import type { RankDirection } from "../../../core/model/drawn/rank_direction.ts";
import type { End, Manner, Slot } from "../grid/grid.ts";
import { heightsAlong, reachAlong, sideCapacity } from "./outline.ts";
import { isBare, type Side } from "./room.ts";
import { inOrder } from "./sides.ts";
import { TRACK_GAP } from "./spacing.ts";

/** The ends that head one way. Those that have moved to a side are in order from the outermost. */
interface Fan {
  readonly ends: End[];
  readonly capacity: number;
  readonly left: End[];
  readonly right: End[];
}

/** Gives those ends a lane each. Needs the node's ports and loops to have their room. */
export function planOverflow(slot: Slot, direction: RankDirection, { stub }: Manner): void {
  const isPlain = ({ port, sharedPort }: End): boolean => !port.defined && sharedPort === "";
  if (slot.node!.drawn!.shape.kind === "point" || !slot.ends.every(isPlain)) return;
  const fans = [-1, 1].map((heading): Fan => {
    const ends = inOrder(slot.ends.filter((end) => end.heading === heading && end.isVisible));
    const reach = reachAlong(slot, { x: 0, y: heading }, ends.length, direction);
    return { ends, capacity: 1 + Math.floor(2 * reach / TRACK_GAP), left: [], right: [] };
  });
  const excessOf = ({ ends, capacity }: Fan): number => ends.length - capacity;
  if (fans.every((fan) => excessOf(fan) <= 0)) return;

  const sides = ([-1, 1] as const).filter((side) => isBare(slot, side));
  const capacities = sides.map((side) => sideCapacity(slot, side, direction));
  for (let round = 0; round < Math.max(...capacities); round++) {
    for (const side of sides.filter((_, index) => round < capacities[index])) {
      const fan = excessOf(fans[0]) >= excessOf(fans[1]) ? fans[0] : fans[1];
      if (excessOf(fan) <= 0) continue;
      if (side < 0) fan.left.push(fan.ends.shift()!);
      else fan.right.push(fan.ends.pop()!);
    }
  }
  for (const side of sides) {
    const [down, up] = fans.map((fan) => side < 0 ? fan.left : fan.right);
    planLanes(slot, side, down, up, stub, direction);
  }
}

/** Outer ends get outer lanes, and leave further from where they head, so that none cross. */
function planLanes(
  slot: Slot,
  side: Side,
  down: readonly End[],
  up: readonly End[],
  stub: number,
  direction: RankDirection,
): void {
  const rising = [...down.toReversed(), ...up];
  const heights = heightsAlong(slot, side, rising.length, direction);
  [...down.toReversed(), ...up.toReversed()].forEach((end, lane) => {
    const y = heights[rising.indexOf(end)];
    const x = side * (slot.obstacles[0].box.right + stub + TRACK_GAP * lane);
    end.lead = [{ x: 0, y }, { x, y }];
    growToPoint(slot.room, { x, y });
  });
}
