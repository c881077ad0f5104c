import { bytesOf, type Color, OPAQUE } from "../../../../core/shapes/color/color.ts";
import { numericChannels } from "../../../../core/shapes/color/css.ts";

/**
 * How light a colour looks when laid over a backdrop, from 0 to 1. One that only the page knows,
 * such as a variable, is taken to suit the backdrop.
 */
export function lightnessOver(backdrop: number, color: Color): number {
  const [red, green, blue, alpha] = channelsOf(color);
  // Squares stand in for the gamma curve.
  const own = Math.sqrt(0.21 * red * red + 0.72 * green * green + 0.07 * blue * blue);
  return backdrop + alpha * (own - backdrop);
}

/** Red, green, blue and alpha, from 0 to 1. */
function channelsOf(color: Color): number[] {
  const { alpha, keyword = "" } = color;
  if (/^(?:var\(|current)/i.test(keyword)) return [0, 0, 0, 0];
  return numericChannels(keyword) ?? [...bytesOf(color).map((byte) => byte / 255), alpha / OPAQUE];
}
