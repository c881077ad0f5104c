/** Splits a system into the parts that are laid out apart. Matches Graphviz's `findCComp`. */

import type { Meter } from "../../core/model/meter.ts";
import { type Body, otherEnd, type Spring, springsAt, type System } from "./system.ts";

export interface Components {
  readonly parts: readonly System[];
  /** Whether packing must leave the first part where it is. */
  readonly firstIsPinned: boolean;
}

/**
 * The connected parts. Those with a gate or a pinned body are joined into the first, because
 * packing would move them away from where they must be.
 */
export function splitSystem(system: System, meter: Meter): Components {
  const { bodies, springs, isWalled } = system;
  const incident = springsAt(system);
  const partOf = new Int32Array(bodies.length).fill(-1);
  const flood = (seed: number, part: number): boolean => {
    if (partOf[seed] >= 0) return false;
    const pending = [seed];
    for (const body of pending) {
      if (partOf[body] >= 0) continue;
      partOf[body] = part;
      meter.spend(50);
      for (const spring of incident[body]) pending.push(otherEnd(spring, body));
    }
    return true;
  };
  const seeds = [...bodies.keys()];
  for (const seed of seeds) if (bodies[seed].kind === "gate") flood(seed, 0);
  let firstIsPinned = false;
  for (const seed of seeds) {
    if (bodies[seed].start?.grip === "pinned" && flood(seed, 0)) firstIsPinned = true;
  }
  let count = isWalled || firstIsPinned ? 1 : 0;
  for (const seed of seeds) if (flood(seed, count)) count++;

  const parts = Array.from({ length: count }, (_, part) => (
    { bodies: [] as Body[], springs: [] as Spring[], isWalled: isWalled && part === 0 }
  ));
  const renumbered = bodies.map((body, index) => parts[partOf[index]].bodies.push(body) - 1);
  for (const { tail, head, edges } of springs) {
    parts[partOf[tail]].springs.push({ tail: renumbered[tail], head: renumbered[head], edges });
  }
  return { parts, firstIsPinned };
}
