/**
 * A spring model's picture that is held still gains crossings and gaps. Each edit adds to a _debt_,
 * and only once that is high enough is the engine asked for a better one.
 */

import { areaOf, boxCenter } from "../../core/math/geometry.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import type { Memory } from "../../core/model/memory.ts";
import type { Meter } from "../../core/model/meter.ts";
import { type Chord, countCrossings } from "./chords.ts";

/** An edit owes the share of the crossings that it brings, and this if it adds or removes edges. */
const REWIRING = 0.1;
const MOST_PER_EDIT = 0.4;
/** So the engine never runs for the first edit, and always by the seventh that rewires. */
const MOST_DEBT = 0.65;
/** A held picture may have this many times as many crossings as a fresh one, and one more. */
const NEAR_ENOUGH = 1.2;
/** And this many times the area, or more if that saves crossings. */
const MOST_AREA = 2;
/** Of more edges than this, a sample is counted. */
const SAMPLE_SIZE = 300;

/** Returns the held picture with its debt, or else the fresh one. */
export function untangledIfDue(
  held: Drawing,
  memory: Memory,
  afresh: () => Drawing,
  meter: Meter,
): Drawing {
  const crossings = crossingsAmong(chordsOf(held), meter);
  const gained = Math.max(crossings - crossingsAmong(chordsIn(memory), meter), 0);
  const owed = gained / (crossings + 1) +
    (held.edges.length === memory.edges.length ? 0 : REWIRING);
  const debt = memory.debt + Math.min(owed, MOST_PER_EDIT);
  if (debt < MOST_DEBT) return { ...held, debt };
  const fresh = afresh();
  const freshCrossings = crossingsAmong(chordsOf(fresh), meter);
  const isTangled = crossings > NEAR_ENOUGH * freshCrossings + 1;
  const isSprawling = areaOf(held.box) > MOST_AREA * areaOf(fresh.box) &&
    crossings >= freshCrossings;
  return isTangled || isSprawling ? fresh : { ...held, debt: 0 };
}

function chordsOf({ edges }: Drawing): Chord[] {
  return edges.map(({ tail, head }) => [tail.center, head.center]);
}

function chordsIn({ nodes, clusters, edges }: Memory): Chord[] {
  return edges.flatMap(({ tail, head }) => {
    const [from, to] = [tail, head].map((name) => nodes.get(name) ?? clusters.get(name));
    return from && to ? [[boxCenter(from.box), boxCenter(to.box)]] : [];
  });
}

function crossingsAmong(chords: readonly Chord[], meter: Meter): number {
  const stride = Math.ceil(chords.length / SAMPLE_SIZE);
  let count = 0;
  for (let at = 0; at < chords.length; at += stride) {
    meter.spend(5 * chords.length);
    count += stride * countCrossings(chords[at], chords);
  }
  return count / 2;
}
