/**
 * `splines=ortho`. An edge runs straight down through each row, on a *post*, and moves sideways on
 * a *track* in the gap between two rows. Posts and tracks depend on x alone, so the gaps can be
 * sized for them.
 */

import { add, type Point } from "../../../core/math/geometry.ts";
import { groupBy } from "../../shared/structures/grouping.ts";
import type { End, Flat, Strand } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import { takeSideExits } from "./exits.ts";
import { routeStack } from "./flats.ts";
import { buildFrame, type Frame } from "./frame.ts";
import { heightOfGap, type Margins, measureMargins, trackLevels } from "./gaps.ts";
import { isStraight } from "./post.ts";
import { isInLane } from "./sides.ts";
import { straighten } from "./straighten.ts";
import { assignTracks, type Channel } from "./tracks.ts";

interface Wiring {
  readonly frame: Frame;
  /** The heights of the ends that leave their nodes by the left or the right side. */
  readonly exits: ReadonlyMap<End, number>;
  /** By row index, for the gap below it. */
  readonly channels: readonly Channel[];
  readonly margins: readonly Margins[];
}

/** By row index: the least distance from its band to the next. */
export function gapsForTracks(places: Places): number[] {
  const { channels, margins } = planWiring(places);
  return channels.map(({ trackCount }, row) => heightOfGap(margins[row], trackCount));
}

/** The corners of each strand from the top, and of each flat from the left. */
export function routeSquarely(places: Places): { strands: Point[][]; flats: Point[][] } {
  const { bands, grid: { strands, flats } } = places;
  const wiring = planWiring(places);
  const levels = bands.slice(1).map(({ top }, row) =>
    trackLevels(bands[row].bottom, top, wiring.margins[row], wiring.channels[row].trackCount)
  );
  const stacks = groupBy(flats.filter(({ left }) => left.heading === 0), ({ left }) => left.slot);
  const straight = new Map(
    [...stacks.values()].flatMap((stack) =>
      routeStack(places, stack).map((corners, index) => [stack[index], corners] as const)
    ),
  );
  return {
    strands: strands.map((strand) => traceStrand(places, wiring, levels, strand)),
    flats: flats.map((flat) => straight.get(flat) ?? traceArch(places, wiring, flat)),
  };
}

function planWiring(places: Places): Wiring {
  const { graph } = places.grid;
  const { meter } = graph.problem.sizing.context;
  const frame = buildFrame(places);
  straighten(frame, meter);
  const exits = takeSideExits(places, frame);
  const channels = frame.gaps.map((links) => {
    const taken = links.filter(isStraight).map(({ upper }) => upper.x);
    return assignTracks(links.filter((link) => !isStraight(link)), taken, meter);
  });
  return { frame, exits, channels, margins: measureMargins(places, exits) };
}

function traceStrand(
  places: Places,
  wiring: Wiring,
  levels: readonly (readonly number[])[],
  strand: Strand,
): Point[] {
  const corners = leadOf(places, wiring, strand.upper);
  const stepAside = (y: number, x: number): number =>
    corners.push({ x: corners[corners.length - 1].x, y }, { x, y });
  wiring.frame.links.get(strand)!.forEach((link, index) => {
    const row = strand.slots[index].row.index;
    const steps = wiring.channels[row].steps.get(link);
    for (const { track, x } of steps ?? []) stepAside(levels[row][track], x);
    // An invisible edge has no track.
    if (steps || isStraight(link)) return;
    stepAside((places.bands[row].bottom + places.bands[row + 1].top) / 2, link.lower.x);
  });
  return [...corners, ...leadOf(places, wiring, strand.lower).reverse()];
}

function traceArch(places: Places, wiring: Wiring, { left, right, level }: Flat): Point[] {
  const y = places.bands[left.slot.row.index].y + level;
  const [up, down] = [left, right].map((end) => [
    ...leadOf(places, wiring, end),
    { x: wiring.frame.posts.get(end)!.x, y },
  ]);
  return [...up, ...down.reverse()];
}

/** The corners from within a node, or from a port, to the foot of the end's post. */
function leadOf({ x, bands, boxes }: Places, { frame, exits }: Wiring, end: End): Point[] {
  const { slot, lead, heading } = end;
  const post = frame.posts.get(end)!;
  if (slot.kind === "anchor") {
    return [{ x: post.x, y: boxes[slot.cluster.index][heading > 0 ? "top" : "bottom"] }];
  }
  const center = { x: x[slot.id], y: bands[slot.row.index].y };
  const exit = exits.get(end);
  if (exit !== undefined) return [center.x, post.x].map((x) => ({ x, y: center.y + exit }));
  if (!isInLane(end)) return [{ x: post.x, y: center.y + (lead[0]?.y ?? 0) }];
  const toLane = lead.slice(0, -1).map((point) => add(point, center));
  return [...toLane, { x: post.x, y: toLane[toLane.length - 1].y }];
}
