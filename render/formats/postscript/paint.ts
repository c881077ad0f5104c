/** Numbers, colours and gradients as operands. */

import type { Box, Point } from "../../../core/math/geometry.ts";
import { cos, sin } from "../../../core/math/trigonometry.ts";
import { bytesOf, type Color, OPAQUE } from "../../../core/shapes/color/color.ts";
import type { Gradient } from "../../painter.ts";
import { gradientLine } from "../gradient_line.ts";
import { coordinate, trimmed } from "../numbers.ts";

export function numbers(...values: number[]): string {
  return values.map(coordinate).join(" ");
}

export function points(...list: Point[]): string {
  return list.map(({ x, y }) => numbers(x, y)).join(" ");
}

/** PostScript's ink is opaque, so a translucent colour is what it would be on white paper. */
export function rgb(color: Color): string {
  const strength = color.alpha / OPAQUE;
  return bytesOf(color).map((byte) => trimmed(1 - strength * (1 - byte / 255), 3)).join(" ");
}

/** The operands of `Blend`, for the gradient that SVG draws. */
export function shading(from: Color, gradient: Gradient, bounds: Readonly<Box>): string {
  const { to, radial, angle, step } = gradient;
  const { left, bottom, right, top } = bounds;
  const coordinates = radial ? circles(angle) : axis(bounds, angle, step);
  // The circles are in shares of the figure's width and height.
  const matrix = radial ? numbers(right - left, 0, 0, top - bottom, left, bottom) : "1 0 0 1 0 0";
  return `<< /ShadingType ${radial ? 3 : 2} /ColorSpace /DeviceRGB /Extend [true true]\n` +
    `/Coords [${coordinates}] /Function << /FunctionType 2 /Domain [0 1] /N 1\n` +
    `/C0 [${rgb(from)}] /C1 [${rgb(to)}] >> >> [${matrix}]`;
}

function circles(degrees: number): string {
  const angle = degrees * Math.PI / 180;
  const focusX = degrees === 0 ? 0.5 : (1 + cos(angle)) / 2;
  return numbers(focusX, (1 + sin(angle)) / 2, 0, 0.5, 0.5, 0.75);
}

/** An abrupt change is a very short blend, whose ends extend over the rest. */
function axis(bounds: Readonly<Box>, angle: number, step: number): string {
  const [start, end] = gradientLine(bounds, angle);
  return (step > 0 ? [step - 0.001, step] : [0, 1])
    .flatMap((share) => [
      start.x + share * (end.x - start.x),
      start.y + share * (end.y - start.y),
    ])
    .map((value) => trimmed(value, 4)).join(" ");
}
