/** Edges as straight lines between centres, which is near enough to judge a spring model's picture. */

import { boundsOf, type Box, overlap, type Point, turn } from "../../core/math/geometry.ts";
import { missesByChord } from "../shared/corrections/curves.ts";

export type Chord = readonly [from: Point, to: Point];

/** Chords that share an end do not cross. */
export function countCrossings([from, to]: Chord, others: readonly Chord[]): number {
  let count = 0;
  for (const [start, end] of others) {
    const crosses = turn(from, to, start) * turn(from, to, end) < 0 &&
      turn(start, end, from) * turn(start, end, to) < 0;
    if (crosses) count++;
  }
  return count;
}

export function passesThrough(chord: Chord, area: Readonly<Box>): boolean {
  const [from, to] = chord;
  return !missesByChord([from, from, to, to], area) && overlap(boundsOf(chord), area);
}
