/** Where content goes in a room that is larger than it needs. */

import type { Box, Size } from "../../math/geometry.ts";
import type { FrameSettings } from "./attributes.ts";

/** The shares of the spare room that a box's lower and upper edges move up by. */
type Shift = readonly [lower: number, upper: number];

const TO_LOWER: Shift = [0, -1];
const TO_UPPER: Shift = [1, 0];
const TO_MIDDLE: Shift = [0.5, -0.5];
const STAY: Shift = [0, 0];
/** Graphviz moves both edges of a fixed frame that is aligned this way, so it sticks out. */
const PAST_UPPER: Shift = [1, 1];

type Shifts = Readonly<
  Record<"left" | "center" | "right" | "text" | "bottom" | "middle" | "top", Shift>
>;

const SHIFTS = {
  text: {
    left: TO_LOWER,
    center: TO_MIDDLE,
    right: TO_UPPER,
    text: STAY,
    bottom: TO_LOWER,
    middle: TO_MIDDLE,
    top: TO_UPPER,
  },
  // A centred image keeps all the room, to be scaled into.
  image: {
    left: TO_LOWER,
    center: STAY,
    right: TO_UPPER,
    text: STAY,
    bottom: TO_LOWER,
    middle: STAY,
    top: TO_UPPER,
  },
  fixedCell: {
    left: TO_LOWER,
    center: TO_MIDDLE,
    right: PAST_UPPER,
    text: TO_MIDDLE,
    bottom: TO_LOWER,
    middle: TO_MIDDLE,
    top: PAST_UPPER,
  },
  fixedTable: {
    left: TO_LOWER,
    center: TO_MIDDLE,
    right: PAST_UPPER,
    text: TO_MIDDLE,
    bottom: TO_LOWER,
    middle: TO_MIDDLE,
    top: TO_UPPER,
  },
} satisfies Record<string, Shifts>;

export function alignIn(
  room: Readonly<Box>,
  size: Size,
  content: keyof typeof SHIFTS,
  { align = "center", verticalAlign = "middle" }: FrameSettings,
): Box {
  const spare = spareRoom(room, size);
  const [left, right] = SHIFTS[content][align];
  const [bottom, top] = SHIFTS[content][verticalAlign];
  const aligned = {
    left: room.left + left * spare.width,
    bottom: room.bottom + bottom * spare.height,
    right: room.right + right * spare.width,
    top: room.top + top * spare.height,
  };
  // Graphviz takes this table's height for its width.
  if (content === "fixedTable" && align === "left" && spare.width > 0) {
    aligned.right = room.left + size.height;
  }
  return aligned;
}

export function spareRoom(room: Readonly<Box>, size: Size): Size {
  return {
    width: Math.max(room.right - room.left - size.width, 0),
    height: Math.max(room.top - room.bottom - size.height, 0),
  };
}
