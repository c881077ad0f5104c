/** The shortest way down through a series of gates: the shape of a string that is pulled taut. */

import type { Point } from "../../../core/math/geometry.ts";

/** At the height `y`, the way must be between `left` and `right`. Either may be infinite. */
export interface Gate {
  readonly y: number;
  left: number;
  right: number;
}

/** Returns the corners, with both ends. The gates are sorted from the top, and lie between the ends. */
export function pullTaut(start: Point, gates: readonly Gate[], end: Point): Point[] {
  const last: Gate = { y: end.y, left: end.x, right: end.x };
  const path = [start];
  let apex = start;
  // From the apex, the slopes that pass all gates so far, and the gates that limit them.
  let [least, most, leftGate, rightGate] = [-Infinity, Infinity, -1, -1];
  for (let at = 0; at <= gates.length; at++) {
    const gate = at < gates.length ? gates[at] : last;
    const drop = apex.y - gate.y;
    if (drop <= 0) continue;
    const low = (gate.left - apex.x) / drop;
    const high = (gate.right - apex.x) / drop;
    if (low > most + 1e-9 || high < least - 1e-9) {
      at = low > most ? rightGate : leftGate;
      apex = { x: low > most ? gates[at].right : gates[at].left, y: gates[at].y };
      path.push(apex);
      least = -Infinity;
      most = Infinity;
      continue;
    }
    if (low >= least) [least, leftGate] = [low, at];
    if (high <= most) [most, rightGate] = [high, at];
  }
  path.push(end);
  return path;
}

/** Where a path that runs down is at a height. */
export function xAt(path: readonly Point[], y: number): number {
  let [low, high] = [1, path.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (path[middle].y > y) low = middle + 1;
    else high = middle;
  }
  const [from, to] = [path[low - 1], path[low]];
  return from.y === to.y ? to.x : from.x + (to.x - from.x) * (from.y - y) / (from.y - to.y);
}
