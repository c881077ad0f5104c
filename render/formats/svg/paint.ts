/** The attributes and definitions that colour an SVG element. */

import type { Box } from "../../../core/math/geometry.ts";
import { round } from "../../../core/math/rounding.ts";
import { cos, sin } from "../../../core/math/trigonometry.ts";
import { type Color, OPAQUE } from "../../../core/shapes/color/color.ts";
import type { Gradient, Ink } from "../../painter.ts";
import { gradientLine } from "../gradient_line.ts";
import { coordinate, padded } from "../numbers.ts";
import { escapeValue } from "../xml.ts";

export function fillAttributes(color: Color): string {
  return ` fill="${paint(color)}"${translucency("fill", color)}`;
}

export function strokeAttributes({ color, width, line }: Ink): string {
  let text = ` stroke="${paint(color)}"`;
  if (Math.abs(width - 1) >= 0.005) text += ` stroke-width="${coordinate(width)}"`;
  if (line !== "solid") text += ` stroke-dasharray="${line === "dashed" ? "5,2" : "1,5"}"`;
  return text + translucency("stroke", color);
}

export function textColorAttributes(color: Color): string {
  const { keyword, hex, alpha } = color;
  if (keyword) return keyword.toLowerCase() === "black" ? "" : ` fill="${spelled(keyword)}"`;
  return ` fill="${hex}"` + (alpha < OPAQUE ? ` fill-opacity="${opacity(color)}"` : "");
}

export function linearGradient(
  id: string,
  from: Color,
  { to, angle, step }: Gradient,
  bounds: Readonly<Box>,
): string {
  const [start, end] = gradientLine(bounds, angle);
  return `<defs>\n<linearGradient id="${id}" gradientUnits="userSpaceOnUse"` +
    ` x1="${coordinate(start.x)}" y1="${coordinate(-start.y)}"` +
    ` x2="${coordinate(end.x)}" y2="${coordinate(-end.y)}" >\n` +
    stop(step > 0 ? step - 0.001 : 0, from) + stop(step > 0 ? step : 1, to) +
    "</linearGradient>\n</defs>\n";
}

export function radialGradient(id: string, from: Color, { to, angle }: Gradient): string {
  const radians = angle * Math.PI / 180;
  const focusX = angle === 0 ? 50 : round(50 * (1 + cos(radians)));
  const focusY = round(50 * (1 - sin(radians)));
  return `<defs>\n<radialGradient id="${id}" cx="50%" cy="50%" r="75%"` +
    ` fx="${focusX}%" fy="${focusY}%">\n${stop(0, from)}${stop(1, to)}</radialGradient>\n</defs>\n`;
}

function stop(offset: number, color: Color): string {
  const at = Math.abs(offset) < 0.0005 ? 0 : Math.abs(offset - 1) < 0.0005 ? 1 : padded(offset, 3);
  const { keyword, hex, alpha } = color;
  const style = keyword === "transparent"
    ? "black;stop-opacity:0"
    : `${keyword?.split(":")[0] ?? hex};stop-opacity:${
      keyword || alpha === OPAQUE ? "1." : opacity(color)
    }`;
  return `<stop offset="${at}" style="stop-color:${style};"/>\n`;
}

function paint({ keyword, hex, alpha }: Color): string {
  if (keyword) return keyword === "transparent" ? "none" : spelled(keyword);
  return alpha === 0 ? "none" : hex;
}

/** A keyword is safe as it is, but the rest of its list may hold anything. */
function spelled(keyword: string): string {
  return keyword.includes(":") ? escapeValue(keyword) : keyword;
}

function translucency(property: string, color: Color): string {
  return color.alpha > 0 && color.alpha < OPAQUE ? ` ${property}-opacity="${opacity(color)}"` : "";
}

function opacity({ alpha }: Color): string {
  return padded(alpha / OPAQUE, 6);
}
