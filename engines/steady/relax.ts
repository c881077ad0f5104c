/**
 * Places for new nodes among those of a spring model, which stay. Each goes where its distances to
 * the nodes around it match the paths to them: Gansner, Koren and North, "Graph Drawing by Stress
 * Majorization" (2004), one node at a time.
 */

import {
  add,
  boundsOf,
  distance,
  type Point,
  scaled,
  squaredDistance,
} from "../../core/math/geometry.ts";
import { cos, sin } from "../../core/math/trigonometry.ts";
import type { Meter } from "../../core/model/meter.ts";
import type { SourceEdge, SourceEnd } from "../../core/model/source/source_graph.ts";
import { median } from "../shared/structures/averages.ts";

export interface Springs {
  readonly ends: readonly SourceEnd[];
  /** By index: where it is, or nothing for a new node. */
  readonly places: readonly (Point | undefined)[];
  /** Those that have a place but may give a little, since they have a new edge. */
  readonly strained: ReadonlySet<SourceEnd>;
  /** For each choice: how much the end would be in the way there, in crossings of edges. */
  readonly clutterOf: (
    index: number,
    places: readonly Point[],
    choices: readonly Point[],
  ) => number[];
  readonly meter: Meter;
}

/** Another node, and the length of the path to it in edges of `len=1`. */
type Tie = readonly [other: number, length: number];

const MOST_TIES = 40;
const ROUNDS = 30;
const DIRECTIONS = 12;
/** How hard a strained node is held to its place, where an edge pulls with 1. */
const HOLD = 2;
const USUAL_LENGTH = 72;
/** How far a node looks for a clearer place, in usual lengths. */
const SIDESTEPS = [0.2, 0.4, 0.7, 1, 1.4, 2];
/** Each node and edge that steps aside costs a pass over the picture, so hubs and large edits don't. */
const MOST_SIDESTEPS = 50;
/** How much stress is worth one crossing less. */
const CROSSING = 0.5;

/** Returns a place for every end. */
export function relax({ ends, places: given, strained, clutterOf, meter }: Springs): Point[] {
  const places = [...given];
  const unit = usualLength(ends, given);
  const movable = ends.filter((end) => !given[end.index] || strained.has(end));
  const ties = new Map(movable.map((end) => [end, tiesOf(end, meter)]));
  const stressAt = (place: Point, end: SourceEnd): number =>
    ties.get(end)!.reduce((sum, [other, length]) => {
      const miss = places[other] ? distance(place, places[other]) / length / unit - 1 : 0;
      return sum + miss * miss;
    }, 0);

  const spread = (from: Iterable<SourceEnd>): void => {
    const reached = new Set(from);
    for (const end of reached) {
      for (const [next, edge] of neighborsOf(end)) {
        if (places[next.index]) continue;
        const choices = circleAround(places[end.index]!, unit * lengthOf(edge))
          .map((place) => ({ place, stress: stressAt(place, next) }));
        places[next.index] = choices.reduce((a, b) => b.stress < a.stress ? b : a).place;
        reached.add(next);
      }
    }
  };
  spread(ends.filter(({ index }) => given[index]));
  // A new component starts beside the picture.
  const { right, top } = boundsOf(places.filter((place) => place !== undefined));
  let apart = 0;
  for (const end of movable) {
    if (places[end.index]) continue;
    const reach = unit * Math.sqrt(ties.get(end)!.length + 1);
    places[end.index] = { x: right + reach, y: top - apart };
    apart += reach;
    spread([end]);
  }

  const placed = places as Point[];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [{ index }, others] of ties) {
      meter.spend(10 * others.length);
      placed[index] = betterPlace(placed[index], others, placed, unit, given[index]);
    }
  }
  if (movable.length > MOST_SIDESTEPS) return placed;
  for (const end of movable.filter((end) => neighborsOf(end).length <= MOST_SIDESTEPS)) {
    const [wish, home] = [placed[end.index], given[end.index]];
    const choices = [wish, ...SIDESTEPS.flatMap((step) => circleAround(wish, step * unit))];
    const costs = clutterOf(end.index, placed, choices).map((clutter, at, [atWish]) => {
      if (at > 0 && clutter >= atWish) return Infinity;
      const pull = home ? HOLD * squaredDistance(choices[at], home) / (unit * unit) : 0;
      return CROSSING * clutter + stressAt(choices[at], end) + pull;
    });
    placed[end.index] = choices[costs.indexOf(Math.min(...costs))];
  }
  return placed;
}

/** The weighted mean of where each tie would have it. */
function betterPlace(
  place: Point,
  ties: readonly Tie[],
  places: readonly Point[],
  unit: number,
  home: Point | undefined,
): Point {
  let total = home ? HOLD : 0;
  let { x, y } = scaled(home ?? place, total);
  for (const [other, length] of ties) {
    const from = places[other];
    const stretch = unit * length / (distance(place, from) || Infinity);
    const weight = 1 / (length * length);
    x += weight * (from.x + stretch * (place.x - from.x));
    y += weight * (from.y + stretch * (place.y - from.y));
    total += weight;
  }
  return total > 0 ? { x: x / total, y: y / total } : place;
}

/** To the nearest nodes, by a breadth-first search. */
function tiesOf(start: SourceEnd, meter: Meter): Tie[] {
  const lengths = new Map([[start, 0]]);
  for (const [end, length] of lengths) {
    if (lengths.size > MOST_TIES) break;
    meter.spend(20 * (end.outEdges.length + end.inEdges.length));
    for (const [next, edge] of neighborsOf(end)) {
      const hasRoom = end === start || lengths.size <= MOST_TIES;
      if (hasRoom && !lengths.has(next)) lengths.set(next, length + lengthOf(edge));
    }
  }
  return [...lengths].slice(1).map(([{ index }, length]) => [index, length]);
}

/** What an edge of `len=1` measures in this picture: the median. */
function usualLength(ends: readonly SourceEnd[], places: Springs["places"]): number {
  const lengths = ends.flatMap(({ outEdges }) => outEdges).flatMap((edge) => {
    const [from, to] = [places[edge.tail.index], places[edge.head.index]];
    return from && to && from !== to ? [distance(from, to) / lengthOf(edge)] : [];
  });
  return median(lengths) || USUAL_LENGTH;
}

function lengthOf({ attributes }: SourceEdge): number {
  return Math.min(attributes.number("len", 1, 0.01), 1e4);
}

export function neighborsOf({ outEdges, inEdges }: SourceEnd): [SourceEnd, SourceEdge][] {
  return [
    ...inEdges.map((edge): [SourceEnd, SourceEdge] => [edge.tail, edge]),
    ...outEdges.map((edge): [SourceEnd, SourceEdge] => [edge.head, edge]),
  ];
}

function circleAround(center: Point, radius: number): Point[] {
  return Array.from({ length: DIRECTIONS }, (_, step) => {
    const angle = 2 * Math.PI * step / DIRECTIONS;
    return add(center, { x: radius * cos(angle), y: radius * sin(angle) });
  });
}
