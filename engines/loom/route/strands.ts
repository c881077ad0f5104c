/**
 * Routes between rows. Each edge is pulled taut between the obstacles beside its slots, and keeps a
 * gap from the edges next to it. They then leave it more room, so this is done a few times over.
 */

import {
  boundsOf,
  distance,
  isSamePoint,
  padded,
  type Point,
} from "../../../core/math/geometry.ts";
import { type End, isSide, type Slot, type Strand } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import { edgeGap } from "../position/system.ts";
import type { Leads } from "./aims.ts";
import { type Gate, pullTaut, xAt } from "./taut.ts";
import { Walls } from "./walls.ts";

const PASSES = 3;
/** Between two edges that join the same two nodes on neighbouring rows. */
const PARALLEL_GAP = 9;

/** Where an edge crosses one of a row's lines: its centre, or the top or bottom of a row of labels. */
interface Crossing extends Gate {
  readonly slot: Slot;
  readonly line: 0 | 1;
}

interface Course {
  readonly start: Point;
  readonly end: Point;
  readonly gates: readonly Gate[];
  readonly crossings: readonly Crossing[];
  path: Point[];
}

/** Returns each strand's corners from the top, its leads included. */
export function routeStrands(places: Places, leads: Leads): Point[][] {
  const { strands, graph: { problem: { sizing: { context: { meter } } } } } = places.grid;
  const lines = new Lines(places);
  const courses = strands.map((strand) => courseOf(places, strand, leads));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const course of pass % 2 === 0 ? courses : courses.toReversed()) {
      if (pass > 0 && (course.crossings.length === 0 || course.path.length === 2)) continue;
      meter.spend(20 * course.gates.length);
      for (const crossing of course.crossings) lines.open(crossing);
      course.path = pullTaut(course.start, course.gates, course.end);
      for (const crossing of course.crossings) lines.record(crossing, xAt(course.path, crossing.y));
    }
  }
  return strands.map(({ upper, lower }, index) => [
    ...leads.get(upper)!.slice(0, -1),
    ...courses[index].path,
    ...leads.get(lower)!.slice(0, -1).reverse(),
  ]);
}

function courseOf(places: Places, strand: Strand, leads: Leads): Course {
  const { slots, upper, lower } = strand;
  const [start, end] = [upper, lower].map((each) => leads.get(each)!.at(-1)!);
  const xs = slots.map(({ id }, at) =>
    at === 0 ? start.x : at === slots.length - 1 ? end.x : places.x[id]
  );
  const reach = padded(boundsOf(xs.map((x) => ({ x, y: 0 }))), 40);
  const walls = new Walls(places, strand, start, end);
  const crossings: Crossing[] = [];
  slots.forEach((slot, at) => {
    const { y, top, bottom } = places.bands[slot.row.index];
    const cross = (y: number, line: 0 | 1): number =>
      crossings.push({ y, left: 0, right: 0, slot, line });
    if (slot.row.holdsLabels) return void [cross(top, 0), cross(bottom, 1)];
    const end = at === 0 ? upper : at === slots.length - 1 ? lower : undefined;
    if (!end) cross(y, 0);
    walls.addRow(slot, xs[at], reach, end?.beside ?? [0, 0]);
  });
  const bow = slots.length === 2 ? bowOf(strand, start, end, places) : [];
  const gates = [...walls.gates, ...crossings.filter(({ y }) => y < start.y && y > end.y), ...bow];
  return { start, end, gates: gates.sort((a, b) => b.y - a.y), crossings, path: [] };
}

/** Parallel edges bow out between the rows, if their nodes are too narrow to keep them apart. */
function bowOf({ upper, lower }: Strand, start: Point, end: Point, { bands, x }: Places): Gate[] {
  const atSamePort = ({ twins, port }: End): End[] =>
    twins.filter((twin) => isSamePoint(twin.port.offset, port.offset));
  const twins = atSamePort(upper);
  if (twins.length < 2 || lower.lead.length > 0 !== upper.lead.length > 0) return [];
  const y = (bands[upper.slot.row.index].bottom + bands[lower.slot.row.index].top) / 2;
  const along = (from: number, to: number): number =>
    from + (to - from) * (start.y - y) / (start.y - end.y);
  const middle = upper.lead.length > 0
    ? along(start.x, end.x)
    : along(x[upper.slot.id], x[lower.slot.id]);
  // A slanted edge has to go further along the row to get as far from the next.
  const slant = Math.min(distance(start, end) / (start.y - end.y), 4);
  const wanted = slant * PARALLEL_GAP * (twins.indexOf(upper) - (twins.length - 1) / 2);
  const isNarrow = Math.min(upper.slot.room.right, lower.slot.room.right) < 5 * twins.length;
  const sharePorts = upper.lead.length > 0 && twins.length === atSamePort(lower).length;
  return slant > 1.5 || isNarrow || sharePorts
    ? [{ y, left: middle + wanted, right: middle + wanted }]
    : [];
}

/** Where each edge crosses the rows at present, which is what limits its neighbours. */
class Lines {
  readonly #places: Places;
  readonly #gap: number;
  /** By line, and then by slot id. */
  readonly #x: readonly [Float64Array, Float64Array];

  constructor(places: Places) {
    this.#places = places;
    this.#gap = edgeGap(places.grid);
    this.#x = [places.x.slice(), places.x.slice()];
  }

  open(crossing: Crossing): void {
    const { slot, line } = crossing;
    const x = this.#x[line][slot.id];
    const isPinned = slot.isJoined || slot.row.slots[slot.order + 1].isJoined;
    crossing.left = isPinned ? x : Math.min(this.#limit(slot, line, -1) - slot.room.left, x);
    crossing.right = isPinned ? x : Math.max(this.#limit(slot, line, 1) - slot.room.right, x);
  }

  record({ slot, line }: Crossing, x: number): void {
    this.#x[line][slot.id] = x;
  }

  /** How far the slot, with its label, may go towards one side. */
  #limit(slot: Slot, line: 0 | 1, side: -1 | 1): number {
    let other = slot.row.slots[slot.order + side];
    while (other.kind === "anchor") other = other.row.slots[other.order + side];
    if (isSide(other) && !other.cluster.parent) return this.#places.x[other.id];
    const hasLabelBetween = (slot.tag && slot.tagSide === side) ||
      (other.tag && other.tagSide !== side);
    const [first, second] = [this.#x[0][other.id], this.#x[1][other.id]];
    // A label spans both lines, so it must clear the neighbour on each.
    const nearest = side > 0 ? Math.min(first, second) : Math.max(first, second);
    const x = hasLabelBetween ? nearest : this.#x[line][other.id];
    return x + (side > 0 ? other.room.left - this.#gap : other.room.right + this.#gap);
  }
}
