/**
 * Chooses the straight segment along which an edge passes its label. A self-loop gets one even
 * without a label, so that it does not collapse.
 */

import {
  add,
  boundsOf,
  type Box,
  midpoint,
  ORIGIN,
  overlap,
  padded,
  type Point,
  type Size,
  subtract,
} from "../../../../core/math/geometry.ts";
import type { DrawnEdge } from "../../../../core/model/drawn/drawing.ts";
import type { Meter } from "../../../../core/model/meter.ts";
import { labelSize, placeLabel } from "../../routing/labels.ts";
import { ahead, along, LINE_BREADTH, opposite, reachOf, snapped } from "./headings.ts";

export interface LabelSegment {
  readonly middle: Point;
  /** From the middle to the end that is nearer to the tail. */
  readonly half: Point;
  /** The box beside the segment that holds the label. */
  readonly labelBox: Box;
}

/** Between the segment and its label. */
const GAP = 3;
/** Between the segment and any obstacle, to leave room for an arrowhead. */
const CLEARANCE = 20;
const EMPTY_LOOP: Size = { width: 16, height: 16 };

/** Keeps the place that the engine gave the label, or else takes the nearest free one. */
export function findLabelSegment(
  { label, tail, head, tailPort, headPort }: DrawnEdge,
  obstacles: readonly Box[],
  sideways: boolean,
  meter: Meter,
): LabelSegment {
  const { width, height } = label ? labelSize(label, sideways) : EMPTY_LOOP;
  const ends = [add(tail.center, tailPort.offset), add(head.center, headPort.offset)];
  const between = midpoint(ends[0], ends[1]);
  const span = subtract(tail === head ? between : head.center, tail.center);
  // A loop's segment is on the side of its ports. dot puts labels above flat edges, and to the
  // right of others.
  const isLevel = tail === head
    ? Math.abs(span.y) > Math.abs(span.x)
    : Math.abs(span.y) < (label?.placed ? 1 : Math.abs(span.x));
  const [length, depth] = isLevel ? [width, height] : [height, width];
  const forward = isLevel ? { x: 1, y: 0 } : { x: 0, y: 1 };
  const aside = { x: forward.y, y: forward.x };
  const towardsHead = along(subtract(ends[1], ends[0]), forward) > 0 ? 1 : -1;
  const half = ahead(ORIGIN, forward, -towardsHead * length / 2);
  const areaOf = (middle: Point, side: Point, from: number): Box =>
    boundsOf([
      ahead(add(middle, half), side, from),
      ahead(subtract(middle, half), side, GAP + depth),
    ]);

  const freeAt = (side: Point): { middle: Point; side: Point; shift: number } => {
    for (let shift = 0;;) {
      meter.spend(obstacles.length);
      const middle = ahead(between, side, shift);
      const area = padded(areaOf(middle, side, GAP - CLEARANCE), GAP);
      const blocker = obstacles.find((obstacle) => overlap(obstacle, area));
      const beyond = blocker && reachOf(blocker, between, side) + CLEARANCE + 1;
      // At huge coordinates the step is lost to rounding, and the search would never end.
      if (beyond === undefined || !(beyond > shift)) return { middle, side, shift };
      shift = beyond;
    }
  };
  const spot = label?.placed
    ? { middle: ahead(label.center, aside, -depth / 2), side: aside }
    : [aside, opposite(aside)].map(freeAt).reduce((a, b) => b.shift < a.shift - 1 ? b : a);
  const middle = snapped(spot.middle);
  if (label) placeLabel(label, ahead(middle, spot.side, GAP + depth / 2));
  return { middle, half, labelBox: areaOf(middle, spot.side, LINE_BREADTH) };
}
