/**
 * Channel routing: wires enter a channel at the top, run along a track, and leave at the bottom.
 * Tracks are ordered for few crossings, and so that no two wires share a stretch.
 */

import type { Meter } from "../../../core/model/meter.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import { TRACK_GAP } from "./spacing.ts";

/** Wires that have the same terminal may share a stretch. */
export interface Wire {
  readonly upper: { readonly x: number };
  readonly lower: { readonly x: number };
}

/** A wire goes down to `track`, which counts from the top, and along it to `x`. */
export interface Step {
  readonly track: number;
  readonly x: number;
}

export interface Channel {
  readonly trackCount: number;
  /** One step for a wire, or two if it could not otherwise keep clear of another. */
  readonly steps: ReadonlyMap<Wire, readonly Step[]>;
}

/** The stretch of a track that the wires from one terminal have to themselves. */
interface Run {
  readonly wires: readonly Wire[];
  readonly left: number;
  readonly right: number;
  track: number;
}

/** Two upright stretches that are closer than this read as one. */
const TOO_CLOSE = 3;
/** What such a pair costs, in crossings. */
const OVERLAP_COST = 1000;

/** Needs the wires to be bent. `taken` has the places where straight ones pass. */
export function assignTracks(
  wires: readonly Wire[],
  taken: readonly number[],
  meter: Meter,
): Channel {
  const runs = runsOf(wires);
  const upperCount = stack(runs, meter);
  const steps = new Map<Wire, Step[]>();
  const uprights = [...taken, ...wires.flatMap(({ upper, lower }) => [upper.x, lower.x])];
  const doglegs = new Map<Wire, Wire>();
  for (const { wires: own, track } of runs) {
    for (const wire of own) {
      meter.spend(wires.length);
      const isBlocked = runs.some((other) =>
        other.track > track && other.wires.some((below) => overlap(wire, below))
      );
      const x = isBlocked ? widestOpening(wire, uprights) : wire.lower.x;
      steps.set(wire, [{ track, x }]);
      if (!isBlocked) continue;
      uprights.push(x);
      doglegs.set({ upper: { x }, lower: wire.lower }, wire);
    }
  }
  // A blocked wire stops short, and goes the rest of its way below all the others.
  const rest = runsOf([...doglegs.keys()]);
  const lowerCount = stack(rest, meter);
  for (const { wires: own, track } of rest) {
    for (const wire of own) {
      steps.get(doglegs.get(wire)!)!.push({ track: upperCount + track, x: wire.lower.x });
    }
  }
  return { trackCount: upperCount + lowerCount, steps };
}

/** A wire joins others at one of its terminals only, since it could not otherwise be followed. */
function runsOf(wires: readonly Wire[]): Run[] {
  const fans = groupBy(wires, ({ upper }) => upper);
  const nets = groupBy(wires, ({ upper, lower }) => fans.get(upper)!.length > 1 ? upper : lower);
  return [...nets.values()].map((wires) => ({
    wires,
    left: wires.reduce((least, { upper, lower }) => Math.min(least, upper.x, lower.x), Infinity),
    right: wires.reduce((most, { upper, lower }) => Math.max(most, upper.x, lower.x), -Infinity),
    track: 0,
  }));
}

/**
 * Gives each run its track, and returns their number. From the top, it takes the run that loses
 * least by lying above all that are left, as in Eades, Lin and Smyth's feedback arc heuristic.
 */
function stack(runs: readonly Run[], meter: Meter): number {
  const regretOf = (above: Run, below: Run): number =>
    Math.max(costOf(above, below) - costOf(below, above), 0);
  const wireCount = runs.reduce((sum, { wires }) => sum + wires.length, 0);
  const pending = runs.map((run) => {
    meter.spend(10 * run.wires.length * wireCount);
    const rivals = runs.filter((other) => other !== run && meet(run, other));
    return { run, regret: rivals.reduce((sum, other) => sum + regretOf(run, other), 0) };
  });
  let count = 0;
  while (pending.length > 0) {
    const best = pending.reduce((best, each) => each.regret < best.regret ? each : best);
    pending.splice(pending.indexOf(best), 1);
    count = Math.max(count, best.run.track + 1);
    for (const other of pending) {
      if (!meet(best.run, other.run)) continue;
      other.regret -= regretOf(other.run, best.run);
      other.run.track = Math.max(other.run.track, best.run.track + 1);
    }
  }
  return count;
}

function meet(a: Run, b: Run): boolean {
  return a.left < b.right + TRACK_GAP && b.left < a.right + TRACK_GAP;
}

function costOf(above: Run, below: Run): number {
  const spans = ({ left, right }: Run, x: number): number => Number(x >= left && x <= right);
  let cost = 0;
  for (const { upper } of below.wires) cost += spans(above, upper.x);
  for (const wire of above.wires) {
    cost += spans(below, wire.lower.x);
    if (below.wires.some((other) => overlap(wire, other))) cost += OVERLAP_COST;
  }
  return cost;
}

/** Whether a wire on a higher track goes down where one on a lower track comes down. */
function overlap(above: Wire, below: Wire): boolean {
  return Math.abs(above.lower.x - below.upper.x) < TOO_CLOSE;
}

/** The middle of the widest stretch between a wire's terminals that has no upright in it. */
function widestOpening({ upper, lower }: Wire, uprights: readonly number[]): number {
  const [low, high] = [Math.min(upper.x, lower.x), Math.max(upper.x, lower.x)];
  const xs = uprights.filter((x) => x >= low && x <= high).sort((a, b) => a - b);
  let widest = 1;
  for (let at = 2; at < xs.length; at++) {
    if (xs[at] - xs[at - 1] > xs[widest] - xs[widest - 1]) widest = at;
  }
  return (xs[widest - 1] + xs[widest]) / 2;
}
