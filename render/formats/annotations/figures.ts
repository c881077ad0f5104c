/** The attributes that hold xdot's drawing operations: `_draw_`, `_ldraw_` and their kin. */

import { boundsOf, type Box, type Point, type Size } from "../../../core/math/geometry.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Drawing } from "../../../core/model/drawn/drawing.ts";
import type { TextSpan } from "../../../core/model/drawn/text.ts";
import { byteCount, TEXT_FLAGS } from "../../../core/model/values/xdot_operations.ts";
import { type Color, hexByte, OPAQUE } from "../../../core/shapes/color/color.ts";
import type { Fill, Gradient, Ink, Medium, Painter, Part } from "../../painter.ts";
import type { Subject } from "../../subject.ts";
import { viewOf } from "../../view.ts";
import { paintDrawing } from "../../walk.ts";
import { gradientCircles, gradientLine } from "../gradient_line.ts";
import { coordinate, trimmed } from "../numbers.ts";
import type { AnnotatedGraph } from "./annotated_graph.ts";
import { type VerticalAxis, verticalAxis, withPositions } from "./positions.ts";

export const RAW_MEDIUM: Medium = {
  pad: 0,
  dpi: 72,
  webColors: false,
  layered: false,
  innermostFirst: false,
};

export const FIGURE_ATTRIBUTES: Readonly<Record<Part, string>> = {
  body: "_draw_",
  label: "_ldraw_",
  tailArrow: "_tdraw_",
  headArrow: "_hdraw_",
  tailLabel: "_tldraw_",
  headLabel: "_hldraw_",
};

/** The bits of a `t` operation that each version knows. */
const KNOWN_FLAGS: Readonly<Record<number, number>> = { 15: 0x1f, 16: 0x3f, 17: 0x7f };
const FIRST_WITH_GRADIENTS = 14;
const ALIGNMENTS = { left: -1, center: 0, right: 1 };

/** The graph with its positions and figures, in xdot of the given or the graph's own version. */
export function withFigures(drawing: Drawing, context: Context, version?: string): AnnotatedGraph {
  const annotated = withPositions(drawing, context);
  const asked = version ?? drawing.graph.attributes.text("xdotversion");
  const used = versionNumber(asked) > 10 ? asked : "1.7";
  const painter = new XdotPainter(annotated, verticalAxis(drawing, context), versionNumber(used));
  paintDrawing(drawing, viewOf(drawing, RAW_MEDIUM), RAW_MEDIUM, painter, context);
  annotated.set("graph", drawing.graph, "xdotversion", used);
  return annotated;
}

function versionNumber(version: string): number {
  return Number(version.replace(/\D/g, ""));
}

/** The operations of one attribute, and the settings that they have made so far. */
interface Stream {
  text: string;
  width: number;
  textFlags: number;
}

class XdotPainter implements Painter {
  readonly #annotated: AnnotatedGraph;
  readonly #axis: VerticalAxis;
  readonly #version: number;
  /** Those of the graph, and then those of the cluster, node or edge in it. */
  readonly #open: Map<Part, Stream>[] = [];

  constructor(annotated: AnnotatedGraph, axis: VerticalAxis, version: number) {
    this.#annotated = annotated;
    this.#axis = axis;
    this.#version = version;
  }

  beginSubject(subject: Subject): void {
    this.#open.push(new Map());
    // These are written even if they stay empty.
    if (subject.kind === "cluster") this.#stream("body");
    if (subject.kind !== "node" && subject.kind !== "edge" && subject.drawn.title) {
      this.#stream("label");
    }
  }

  endSubject({ kind, source }: Subject): void {
    for (const [part, { text }] of this.#open.pop()!) {
      // Graphviz doubles backslashes in these labels only.
      const value = part === "label" && kind !== "cluster" ? text.replaceAll("\\", "\\\\") : text;
      this.#annotated.set(
        kind === "cluster" ? "graph" : kind,
        source,
        FIGURE_ATTRIBUTES[part],
        value,
      );
    }
  }

  beginHyperlink(): void {}
  endHyperlink(): void {}
  comment(): void {}

  ellipse(center: Point, { width, height }: Size, ink: Ink, fill: Fill): void {
    const { x, y } = center;
    const corners = [{ x: x - width, y: y - height }, { x: x + width, y: y + height }];
    this.#prepare(ink, fill, corners).text += (fill === "none" ? "e " : "E ") +
      this.#point(center) +
      `${coordinate(width)} ${coordinate(height)} `;
  }

  polygon(corners: readonly Point[], ink: Ink, fill: Fill): void {
    this.#path(fill === "none" ? "p" : "P", corners, ink, fill);
  }

  curve(points: readonly Point[], ink: Ink, fill: Fill): void {
    this.#path(fill === "none" ? "B" : "b", points, ink, fill);
  }

  polyline(points: readonly Point[], ink: Ink): void {
    this.#path("L", points, ink, "none");
  }

  text({ x, y }: Point, span: TextSpan, ink: Ink): void {
    const { font, style } = span;
    const stream = this.#stream(ink.part);
    stream.text += `F ${coordinate(font.size)} ${counted(font.name)}c ${colorText(ink.color)}`;
    const bits = style ? TEXT_FLAGS.reduce((sum, name, bit) => sum | +style[name] << bit, 0) : 0;
    const flags = bits & (KNOWN_FLAGS[this.#version] ?? 0);
    if (flags !== stream.textFlags) stream.text += `t ${stream.textFlags = flags} `;
    stream.text += "T " + this.#point({ x, y: y + span.baselineShift }) +
      `${ALIGNMENTS[span.justification]} ${coordinate(span.size.width)} ${counted(span.text)}`;
  }

  image(name: string, { left, bottom, right, top }: Readonly<Box>, ink: Ink): void {
    this.#stream(ink.part).text += "I " + this.#point({ x: left, y: bottom }) +
      `${coordinate(right - left)} ${coordinate(top - bottom)} ${counted(name)}`;
  }

  #stream(part: Part): Stream {
    const streams = this.#open[this.#open.length - 1];
    let stream = streams.get(part);
    if (!stream) streams.set(part, stream = { text: "", width: 1, textFlags: 0 });
    return stream;
  }

  #path(code: string, points: readonly Point[], ink: Ink, fill: Fill): void {
    let text = `${code} ${points.length} `;
    for (const point of points) text += this.#point(point);
    this.#prepare(ink, fill, points).text += text;
  }

  /** Writes the style and colours of the figure that comes next. */
  #prepare(ink: Ink, fill: Fill, outline: readonly Point[]): Stream {
    const stream = this.#stream(ink.part);
    if (Math.abs(ink.width - stream.width) >= 0.0005) {
      stream.width = ink.width;
      stream.text += "S " + counted(`setlinewidth(${trimmed(ink.width, 3)})`);
    }
    for (const { name, arguments: values } of ink.style) {
      if (name === "filled" || name === "bold" || name === "setlinewidth") continue;
      stream.text += "S " + counted(values.length > 0 ? `${name}(${values.join(",")})` : name);
    }
    stream.text += "c " + colorText(ink.color);
    if (fill === "none") return stream;
    stream.text += fill === "solid" || this.#version < FIRST_WITH_GRADIENTS
      ? "C " + colorText(ink.fillColor)
      : "C " + counted(this.#gradient(ink.fillColor, fill, boundsOf(outline)));
    return stream;
  }

  #gradient(from: Color, { to, radial, angle, step }: Gradient, bounds: Box): string {
    const [start, end] = step > 0 ? [trimmed(step, 3), trimmed(step, 3)] : [0, 1];
    const stops = `2 ${start} ${colorText(from)}${end} ${colorText(to).trimEnd()}`;
    if (!radial) {
      return `[${gradientLine(bounds, angle).map((at) => this.#point(at)).join("")}${stops}]`;
    }
    const { focus, inner, center, outer } = gradientCircles(bounds, angle);
    return `(${this.#point(focus)}${coordinate(inner)} ${this.#point(center)}${
      coordinate(outer)
    } ${stops})`;
  }

  #point({ x, y }: Point): string {
    return coordinate(x) + " " + coordinate(this.#axis(y)) + " ";
  }
}

function colorText({ hex, alpha }: Color): string {
  return alpha === OPAQUE ? `7 -${hex} ` : `9 -${hex}${hexByte(alpha)} `;
}

function counted(text: string): string {
  let bytes = 0;
  for (let i = 0; i < text.length; i++) bytes += byteCount(text.charCodeAt(i));
  return `${bytes} -${text} `;
}
