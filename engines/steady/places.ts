/** Where each node would like to be, before any of them gives way. */

import { add, boxCenter, ORIGIN, type Point, subtract } from "../../core/math/geometry.ts";
import { matchEdges, type Memory } from "../../core/model/memory.ts";
import type { SourceEnd } from "../../core/model/source/source_graph.ts";
import { medianPoint } from "../shared/structures/averages.ts";
import { clutterOf } from "./clutter.ts";
import { neighborsOf, relax } from "./relax.ts";
import { nodesWithin } from "./settle.ts";
import type { Sketch } from "./sketch.ts";

/** By index. Pinned nodes are at their pins, remembered ones stay, and new ones settle near them. */
export function placesAmong(sketch: Sketch, memory: Memory): Point[] {
  const { drawing, ends, context } = sketch;
  const { pins, meter } = context;
  const sources = ends.map(({ source }) => source);
  const places = sources.map((end) => pinOf(end, pins) ?? placeIn(memory, end));
  const strained = new Set<SourceEnd>();
  matchEdges(memory, drawing.graph.edges).forEach((before, index) => {
    const { tail, head } = drawing.graph.edges[index];
    if (before || tail === head || !places[tail.index] || !places[head.index]) return;
    for (const end of [tail, head]) if (!sketch.isFixed(end)) strained.add(end);
  });
  return relax({
    ends: sources,
    places,
    strained,
    clutterOf: (...which) => clutterOf(sketch, memory, ...which),
    meter,
  });
}

/**
 * By index: the places that an engine has just chosen, carried to the caller's coordinates. Nodes
 * that the earlier picture had move together, to where they were. Any other moves as far as the
 * nearest node that is pinned or remembered: in its cluster, or else along the edges.
 */
export function placesCarried(
  sketch: Sketch,
  chosen: Memory,
  earlier: Memory | undefined,
): Point[] {
  const { pins } = sketch.context;
  const sources = sketch.ends.map(({ source }) => source);
  const chosenPlace = (end: SourceEnd): Point => placeIn(chosen, end) ?? ORIGIN;
  const shiftsTo = (placeOf: (end: SourceEnd) => Point | undefined): [SourceEnd, Point][] =>
    sources.flatMap((end) =>
      placeOf(end) ? [[end, subtract(placeOf(end)!, chosenPlace(end))]] : []
    );
  const pinned = shiftsTo((end) => pinOf(end, pins));
  const remembered = earlier && sketch.isAnchored ? shiftsTo((end) => placeIn(earlier, end)) : [];
  const common = medianPoint((remembered.length > 0 ? remembered : pinned).map(([, by]) => by));

  const shifts = new Map([...remembered.map(([end]) => [end, common] as const), ...pinned]);
  for (const region of sketch.regions.all.slice(1).reverse()) {
    const members = nodesWithin(region).map(({ source }) => source);
    const leader = members.find((end) => shifts.has(end));
    for (const end of members) if (leader && !shifts.has(end)) shifts.set(end, shifts.get(leader)!);
  }
  for (const [end, shift] of shifts) {
    for (const [next] of neighborsOf(end)) if (!shifts.has(next)) shifts.set(next, shift);
  }
  return sources.map((end) => pinOf(end, pins) ?? add(chosenPlace(end), shifts.get(end) ?? common));
}

function pinOf(end: SourceEnd, pins: Sketch["context"]["pins"]): Point | undefined {
  return end.cluster ? undefined : pins?.get(end.givenName);
}

function placeIn({ nodes, clusters }: Memory, end: SourceEnd): Point | undefined {
  const before = (end.cluster ? clusters : nodes).get(end.givenName);
  return before && boxCenter(before.box);
}
