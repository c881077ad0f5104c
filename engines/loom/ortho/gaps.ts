/** The room that the tracks need between two rows, and where in that gap they lie. */

import { labelSize } from "../../shared/routing/labels.ts";
import type { End, Strand } from "../grid/grid.ts";
import type { Places } from "../position/places.ts";
import { isInLane } from "./sides.ts";
import { clamp, TRACK_GAP } from "./spacing.ts";

/** Tracks are this far apart if the gap has the room anyway. */
const WIDE_TRACK_GAP = 12;
/** Above and below a label at the end of an edge. */
const LABEL_PADDING = 4;

/** What the tracks of a gap keep from the row above, and from the row below. */
export interface Margins {
  above: number;
  below: number;
}

/** By row index, for the gap below it. There is room for arrowheads, and the labels beside them. */
export function measureMargins(places: Places, exits: ReadonlyMap<End, number>): Margins[] {
  const { rows, strands, sideways, manner: { stub } } = places.grid;
  const margins = rows.map(() => ({ above: TRACK_GAP, below: TRACK_GAP }));
  const needOf = ({ edge }: Strand, end: End): number => {
    if (!edge.isVisible || exits.has(end) || isInLane(end)) return 0;
    const which = end.slot.node === edge.tail ? "tail" : "head";
    const label = edge.drawn[`${which}Label`];
    const forLabel = label ? labelSize(label, sideways).height + 2 * LABEL_PADDING : 0;
    return Math.max(edge.drawn[`${which}Arrow`] ? stub : 0, forLabel) - depthOf(places, end);
  };
  for (const strand of strands) {
    const [first, last] = [strand.upper.slot.row.index, strand.lower.slot.row.index - 1];
    margins[first].above = Math.max(margins[first].above, needOf(strand, strand.upper));
    margins[last].below = Math.max(margins[last].below, needOf(strand, strand.lower));
  }
  return margins;
}

/** How far an end is from the edge of its row's band. */
function depthOf({ bands, boxes }: Places, { slot, heading }: End): number {
  const band = bands[slot.row.index];
  const border = heading > 0 ? "top" : "bottom";
  const y = slot.kind === "anchor"
    ? boxes[slot.cluster.index][border]
    : band.y + (slot.obstacles[0]?.box[border] ?? 0);
  return heading * (band[border] - y);
}

export function heightOfGap({ above, below }: Margins, trackCount: number): number {
  return trackCount === 0 ? 0 : above + TRACK_GAP * (trackCount - 1) + below;
}

/** The y of each track, as near to the middle of the gap as the margins allow. */
export function trackLevels(
  top: number,
  bottom: number,
  margins: Margins,
  trackCount: number,
): number[] {
  // `ratio` can change the tracks after the gap was sized for them.
  const squeeze = Math.min(1, (top - bottom) / heightOfGap(margins, trackCount));
  const [high, low] = [top - squeeze * margins.above, bottom + squeeze * margins.below];
  const step = Math.min(WIDE_TRACK_GAP, (high - low) / Math.max(trackCount - 1, 1));
  const height = step * (trackCount - 1);
  const first = clamp((top + bottom + height) / 2, low + height, high);
  return Array.from({ length: trackCount }, (_, track) => first - step * track);
}
