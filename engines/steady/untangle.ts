/**
 * A spring model's picture that is held still gains crossings and gaps. Each edit adds to a
 * *debt*, and only once that is high enough is the engine asked for a better one.
 */

import type { Drawing, DrawnEdge } from "../../core/model/drawn/drawing.ts";
import { matchEdges, type Memory } from "../../core/model/memory.ts";
import type { Meter } from "../../core/model/meter.ts";
import { type Chord, countCrossings } from "./chords.ts";

/** An edit that adds or removes edges owes this, plus the new edges' share of all crossings. */
const LEAST_PER_EDIT = 0.1;
const MOST_PER_EDIT = 0.3;
/** So the engine runs after three to eight such edits. */
const MOST_DEBT = 0.75;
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
  const earlier = matchEdges(memory, held.graph.edges);
  const added = held.edges.filter(({ source }) => !earlier[source.index]);
  if (added.length === 0 && held.edges.length === memory.edges.length) return held;
  const crossings = crossingsOn(held.edges, held, meter) / 2;
  const share = crossingsOn(added, held, meter) / (crossings + 1);
  const debt = memory.debt + Math.min(LEAST_PER_EDIT + share, MOST_PER_EDIT);
  if (debt < MOST_DEBT) return { ...held, debt };
  const fresh = afresh();
  const freshCrossings = crossingsOn(fresh.edges, fresh, meter) / 2;
  const isTangled = crossings > NEAR_ENOUGH * freshCrossings + 1;
  const isSprawling = areaOf(held) > MOST_AREA * areaOf(fresh) && crossings >= freshCrossings;
  return isTangled || isSprawling ? fresh : { ...held, debt: 0 };
}

function areaOf({ box: { left, bottom, right, top } }: Drawing): number {
  return (right - left) * (top - bottom);
}

/** A crossing of two of these edges counts for both. */
function crossingsOn(edges: readonly DrawnEdge[], drawing: Drawing, meter: Meter): number {
  const chordOf = ({ tail, head }: DrawnEdge): Chord => [tail.center, head.center];
  const chords = drawing.edges.map(chordOf);
  const stride = Math.ceil(edges.length / SAMPLE_SIZE);
  let count = 0;
  for (let at = 0; at < edges.length; at += stride) {
    meter.spend(5 * chords.length);
    count += stride * countCrossings(chordOf(edges[at]), chords);
  }
  return count;
}
