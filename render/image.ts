import { boundsOf, box, type Point, type Size } from "../core/math/geometry.ts";
import { truthValue } from "../core/model/values/scan.ts";
import { imageSizeAt } from "../core/shapes/image.ts";
import type { Pen } from "./pen.ts";

/**
 * Draws an image in the bounds of `corners`, as the attributes `imagescale` and `imagepos` say.
 * One whose size is unknown is left out: layout has warned about it.
 */
export function paintImage(
  pen: Pen,
  name: string,
  corners: readonly Point[],
  scale: string,
  position: string,
): void {
  const own = pen.surface.context.imageSize(name);
  if (!own) return;
  const natural = imageSizeAt(own, pen.surface.dpi);
  if (natural.width <= 0 && natural.height <= 0) return;

  const { left, bottom, right, top } = boundsOf(corners);
  const room = { width: right - left, height: top - bottom };
  const { width, height } = scaled(natural, room, scale.toLowerCase());
  const [row, column] = /^[tmb][lcr]$/i.test(position) ? position.toLowerCase() : "mc";
  // An image that is too large is squeezed into the room.
  const [x0, x1] = width < room.width
    ? align(left, right, width, "lcr".indexOf(column))
    : [left, right];
  const [y0, y1] = height < room.height
    ? align(bottom, top, height, "bmt".indexOf(row))
    : [bottom, top];
  pen.surface.painter.image(name, box(x0, y0, x1, y1), pen);
}

function scaled({ width, height }: Size, room: Size, mode: string): Size {
  const across = room.width / width;
  const up = room.height / height;
  if (truthValue(mode)) {
    const both = across < up ? across : up;
    return { width: width * both, height: height * both };
  }
  return {
    width: mode === "width" || mode === "both" ? width * across : width,
    height: mode === "height" || mode === "both" ? height * up : height,
  };
}

/** Places a length at the start (0), middle (1) or end (2) of a range. */
function align(low: number, high: number, length: number, place: number): [number, number] {
  if (place === 0) return [low, low + length];
  if (place === 2) return [high - length, high];
  const slack = (high - low - length) / 2;
  return [low + slack, high - slack];
}
