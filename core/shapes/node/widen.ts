/** A node with spare room at one side, as Graphviz shows one that keeps the room for its loops. */

import { boxAround, ORIGIN } from "../../math/geometry.ts";
import type { Appearance } from "../../model/drawn/drawing.ts";
import type { PolygonShape, Shape } from "../../model/drawn/shape.ts";
import { toPoints } from "./dimensions.ts";

/**
 * The box grows by `room` on the right, or at the top if ranks run sideways. A polygon is stretched
 * to the new width, but stays centred, so it no longer matches the box.
 */
export function widen(shape: Shape, room: number, sideways: boolean): Appearance {
  const box = boxAround(ORIGIN, toPoints(shape.inches));
  box[sideways ? "top" : "right"] += room;
  return { shape: shape.kind === "polygon" && !sideways ? stretched(shape, room) : shape, box };
}

function stretched(shape: PolygonShape, by: number): PolygonShape {
  const { width } = toPoints(shape.inches);
  const scale = width > 0 ? (width + by) / width : 1;
  return {
    ...shape,
    // Graphviz sizes the chords of an ellipse by its right half, which has all of the room.
    inches: { ...shape.inches, width: shape.inches.width * (2 * scale - 1) },
    rings: shape.rings.map((ring) => ring.map(({ x, y }) => ({ x: x * scale, y }))),
  };
}
