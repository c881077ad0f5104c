/** Keeps the unconnected parts of a picture where they were. */

import {
  add,
  boundsOf,
  boxCenter,
  growToBox,
  padded,
  type Point,
  shiftedBox,
  subtract,
} from "../../../core/math/geometry.ts";
import type { Drawing, DrawnNode } from "../../../core/model/drawn/drawing.ts";
import { toRankFrame } from "../../../core/model/drawn/rank_direction.ts";
import type { Memory } from "../../../core/model/memory.ts";
import type { Meter } from "../../../core/model/meter.ts";
import type { SourceEnd, SourceNode } from "../../../core/model/source/source_graph.ts";
import type { Piece } from "../../layered/arrange.ts";
import { type Body, makeRoom } from "../../shared/packing/make_room.ts";
import { BoxIndex } from "../../shared/structures/box_index.ts";
import { medianPoint } from "../../shared/structures/averages.ts";

/**
 * Forgets each node that stood alone and now has an edge: its place was only a gap in the packing.
 */
export function withoutLoners({ graph }: Drawing, memory: Memory): Memory {
  // A place that the caller has chosen means something.
  if (!memory.isIntact) return memory;
  const wereTied = new Set([
    ...memory.edges.flatMap(({ tail, head }) => tail === head ? [] : [tail, head]),
    ...[...memory.clusters.values()].flatMap(({ nodes }) => nodes),
  ]);
  const nodes = new Map(memory.nodes);
  for (const { tail, head } of graph.edges) {
    const loners = [tail, head].filter(({ givenName }) => !wereTied.has(givenName));
    // One end must remain to say where the other goes.
    const loner = loners.findLast(({ givenName }) => nodes.has(givenName));
    if (loner && [tail, head].every(({ givenName }) => nodes.has(givenName)) && tail !== head) {
      nodes.delete(loner.givenName);
    }
  }
  return { ...memory, nodes };
}

/** Parts that an edit has cut apart may lie within each other. These must be laid out as one. */
export function entangledParts(
  parts: readonly (readonly DrawnNode[])[],
  memory: Memory,
  meter: Meter,
): SourceNode[][] {
  const extents = parts.flatMap((nodes) => {
    const box = boundsOf([]);
    for (const { source } of nodes) {
      const before = memory.nodes.get(source.givenName);
      if (before) growToBox(box, before.box);
    }
    return box.left < box.right ? [{ box, leader: nodes[0].source }] : [];
  });
  const index = BoxIndex.of(extents, meter);
  return extents.map(({ box }) => index.meeting(box).map(({ leader }) => leader));
}

/** By piece: the shift that takes it to its old place, or to the nearest that is free. */
export function placePieces(
  { rankDirection }: Drawing,
  pieces: readonly Piece[],
  memory: Memory,
  gap: number,
  meter: Meter,
): Point[] {
  const turn = (point: Point): Point => toRankFrame(point, rankDirection);
  const middle = turn(boxCenter(memory.page));
  const wishes = pieces.map(({ nodes, box }) => {
    const moves = nodes.flatMap(({ source, center }) => {
      const before = (source as SourceEnd).cluster ? undefined : memory.nodes.get(source.givenName);
      return before ? [subtract(turn(boxCenter(before.box)), center)] : [];
    });
    const shift = moves.length > 0 ? medianPoint(moves) : subtract(middle, boxCenter(box));
    const role = moves.length > 0 ? "changed" : "new";
    const body: Body = { box: padded(shiftedBox(box, shift), gap / 4), before: undefined, role };
    return { shift, body, weight: moves.length };
  });
  // The earlier a body is in the list, the less it gives way.
  const sorted = wishes.toSorted((a, b) => b.weight - a.weight);
  makeRoom(sorted.map(({ body }) => body), gap / 2, meter)
    .forEach((shift, at) => sorted[at].shift = add(sorted[at].shift, shift));
  return wishes.map(({ shift }) => shift);
}
