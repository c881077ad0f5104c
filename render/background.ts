/** What lies behind the graph: its `bgcolor`, and the figures of `_background`. */

import { type Box, contains, ORIGIN } from "../core/math/geometry.ts";
import { acos, atan2 } from "../core/math/trigonometry.ts";
import type { Font, TextStyle } from "../core/model/drawn/text.ts";
import {
  type GradientColor,
  type Operation,
  parseOperations,
  textStyleOf,
} from "../core/model/values/xdot_operations.ts";
import { DEFAULT_PAPER } from "../core/shapes/color/defaults.ts";
import { parseStyle } from "../core/shapes/style.ts";
import { measureSpan } from "../core/shapes/text/measure.ts";
import type { Fill } from "./painter.ts";
import type { Pen } from "./pen.ts";

/** What operations set for later ones, beyond what the pen keeps. */
interface Settings {
  fill: Fill;
  font: Font;
  textStyle: TextStyle | undefined;
}

export function paintBackground(pen: Pen, clip: Readonly<Box>, isMeasured = false): void {
  paintColor(pen, clip);

  const { attributes } = pen.subject.source;
  const text = attributes.text("_background") || attributes.text("_draw_");
  if (!text) return;
  const { operations, complete } = parseOperations(text);
  if (!complete) pen.warn(`_background is malformed after ${operations.length} operations`);
  // Unless the engine measured them, Graphviz takes every figure to lie at the origin.
  const inView = isMeasured || contains(clip, ORIGIN);
  const font = { name: "Times-Roman", size: 14, color: "black" };
  const settings: Settings = { fill: "solid", font, textStyle: undefined };
  for (const operation of operations) {
    applySetting(pen, operation, settings);
    if (inView) paintFigure(pen, operation, settings);
  }
  if (operations.some(({ code }) => code === "S")) pen.resetStyle();
}

function paintColor(pen: Pen, clip: Readonly<Box>): void {
  const { attributes } = pen.subject.source;
  let color = attributes.text("bgcolor", DEFAULT_PAPER);
  if (color === "transparent") {
    if (pen.surface.medium.webColors) return;
    color = DEFAULT_PAPER;
  }
  const radial = color.includes(":") && pen.readStyle().some(({ name }) => name === "radial");
  const fill = pen.setFill(color, attributes.integer("gradientangle", 0, 0), radial);
  pen.setColor("transparent");
  pen.box(clip, fill);
}

function applySetting(pen: Pen, operation: Operation, settings: Settings): void {
  switch (operation.code) {
    case "C":
      settings.fill = setFill(pen, operation.color);
      break;
    case "c":
      if (typeof operation.color !== "string") return pen.warn("a pen cannot have a gradient");
      pen.setColor(operation.color);
      settings.fill = "solid";
      break;
    case "S":
      pen.applyStyle(parseStyle(operation.style, pen.surface.context.warn));
      break;
    case "F":
      settings.font = { ...settings.font, name: operation.name, size: operation.size };
      break;
    case "t":
      settings.textStyle = textStyleOf(operation.flags);
  }
}

function setFill(pen: Pen, color: string | GradientColor): Fill {
  if (typeof color === "string") {
    pen.setFillColor(color);
    return "solid";
  }
  const { radial, from: [x0, y0, radius], to: [x1, y1], stops: [first, second] } = color;
  if (first) pen.setFillColor(first.color);
  if (!second) return "solid";
  const centered = x0 === x1 && y0 === y1;
  const angle = centered ? 0 : radial ? acos((x0 - x1) / radius) : atan2(y1 - y0, x1 - x0);
  return pen.gradientTo(
    second.color,
    Math.trunc(180 * angle / Math.PI) || 0,
    second.offset,
    radial,
  );
}

function paintFigure(pen: Pen, operation: Operation, { fill, font, textStyle }: Settings): void {
  if ("points" in operation && operation.points.length === 0) return;
  switch (operation.code) {
    case "E":
    case "e": {
      const { center: { x, y }, radii: { width, height }, code } = operation;
      const lowerLeft = { x: x - width, y: y - height };
      return pen.ellipse(lowerLeft, { x: x + width, y: y + height }, code === "E" ? fill : "none");
    }
    case "P":
    case "p":
      return pen.polygon(operation.points, operation.code === "P" ? fill : "none");
    case "b":
    case "B":
      return pen.curve(operation.points, operation.code === "b" ? fill : "none");
    case "L":
      return pen.polyline(operation.points);
    case "T": {
      const { baseline, text, justification } = operation;
      const { context } = pen.surface;
      return pen.text(baseline, measureSpan(text, font, textStyle, justification, context));
    }
    case "I":
      return pen.warn("_background cannot hold images");
  }
}
