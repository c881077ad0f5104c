/**
 * Fits text to its place by the font that draws it. The layout never learns of that font: if it
 * did, an image map made without the font would not agree with the picture.
 */

import { add, box, contains, type Point } from "../../core/math/geometry.ts";
import { cos, sin } from "../../core/math/trigonometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Place } from "../../core/model/diagnostics.ts";
import type { DrawnEdge } from "../../core/model/drawn/drawing.ts";
import type { TextSpan } from "../../core/model/drawn/text.ts";
import { TOLERANCE } from "../../core/shapes/fit/ink.ts";
import { cornersOf } from "../../core/shapes/outlines/boxes.ts";
import { startOf } from "../../core/shapes/text/setting.ts";
import { nodeBox } from "../../render/bounds.ts";
import type { Subject } from "../../render/subject.ts";
import type { CanvasContext } from "./context.ts";
import { middleOf, runsThrough } from "./edge_path.ts";
import { cssFont, type Face, faceOf } from "./fonts.ts";
import type { Figure, Line, Mark } from "./sheet.ts";

/** The fonts of the canvas that is to be drawn on. */
export interface TypeCase {
  /** A context that has them, and that is free to measure with. */
  readonly ruler: Pick<CanvasContext, "font" | "textRendering" | "measureText">;
  /** The families of the caller's own font files. */
  readonly families: readonly string[];
}

/** In ems: the size of subscripts and superscripts, and how far each is raised. */
const SCRIPT = { size: 5 / 6, subscript: -0.2, superscript: 0.35 };

/** In ems: how far above the baseline each rule is, and how thick. */
const RULES = [["underline", -0.15], ["strikeThrough", 0.25], ["overline", 0.85]] as const;
const RULE_THICKNESS = 0.06;

/** A line runs the way of its first letter, as in the Unicode bidirectional algorithm. */
const RIGHT_TO_LEFT =
  /^[^\p{L}\u200e]*?(?:\u200f|(?=\p{L})[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}])/u;

export class Typesetter {
  readonly #typeCase: TypeCase;
  readonly #context: Context;
  readonly #faces = new Map<string, Face>();

  constructor(typeCase: TypeCase, context: Context) {
    this.#typeCase = typeCase;
    this.#context = context;
    typeCase.ruler.textRendering = "geometricPrecision";
  }

  /** The span at its anchor, with its underline and the like. */
  set(anchor: Point, span: TextSpan, color: string, subject: Subject): Mark[] {
    const { style, font: { size } } = span;
    const room = roomAt(anchor, span, subject);
    const { line, width } = this.#fit(span, room, color, subject.source.place);
    const rise = style?.superscript ? SCRIPT.superscript : style?.subscript ? SCRIPT.subscript : 0;
    const x = startOf(anchor, { ...span, trueWidth: width });
    const y = anchor.y + span.baselineShift + rise * size;
    const rules = RULES.filter(([name]) => style?.[name]).map(([, height]): Figure => {
      const area = box(x, y + height * size, x + width, y + (height + RULE_THICKNESS) * size);
      return { kind: "figure", path: { kind: "polygon", points: cornersOf(area) }, fill: color };
    });
    return [{ ...line, start: { x, y }, angle: 0 }, ...rules];
  }

  /** The span at the middle of an edge, turned the way that it runs there, and `rise` above it. */
  setAlong(edge: DrawnEdge, rise: number, span: TextSpan, color: string): Mark[] {
    const { line, width } = this.#fit(span, allowedWidth(span), color, edge.source.place);
    const { center, angle } = middleOf(edge);
    const x = startOf({ x: 0, y: 0 }, { ...span, trueWidth: width });
    const y = rise + span.baselineShift;
    const offset = { x: x * cos(angle) - y * sin(angle), y: x * sin(angle) + y * cos(angle) };
    return [{ ...line, start: add(center, offset), angle }];
  }

  #fit(
    span: TextSpan,
    room: number,
    color: string,
    place: Place | undefined,
  ): { line: Omit<Line, "start" | "angle">; width: number } {
    const { text } = span;
    const { corrections } = this.#context;
    const font = this.#fontOf(span);
    const natural = this.#measure(text, font);
    const width = natural > room && corrections.allows("text-width") ? room : undefined;
    if (width) {
      const message =
        `"${text}" is wider than its place in the font that draws it, and is narrowed`;
      corrections.report("text-width", message, place);
    }
    const direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
    return { line: { kind: "text", text, font, color, direction, width }, width: width ?? natural };
  }

  #fontOf({ font: { name, size }, style }: TextSpan): string {
    let face = this.#faces.get(name);
    if (!face) this.#faces.set(name, face = faceOf(name, this.#typeCase.families));
    return cssFont(face, style, style?.subscript || style?.superscript ? SCRIPT.size * size : size);
  }

  #measure(text: string, font: string): number {
    const { ruler } = this.#typeCase;
    ruler.font = font;
    const { width } = ruler.measureText(text);
    if (width === 0 && ruler.measureText("x").width === 0) {
      const remedy = "install Liberation, or give a font file to the option fonts or to --font";
      this.#context.warn("label", `text is left out, because there is no font; ${remedy}`);
    }
    return width;
  }
}

/** How wide a span may be drawn in its place. A node often has more room than its label needs. */
function roomAt(anchor: Point, span: TextSpan, subject: Subject): number {
  const { kind, drawn } = subject;
  if (kind === "edge" && reachesOverEdge(anchor, span, drawn)) return span.size.width;
  const isInNode = kind === "node" && drawn.shape.kind === "polygon" &&
    drawn.label.kind === "plain" && contains(nodeBox(drawn), anchor);
  return Math.max(allowedWidth(span), isInNode ? drawn.label.space.width : 0);
}

/** The width that the layout reckoned with. */
function allowedWidth({ size, trueWidth }: TextSpan): number {
  return Math.max(size.width, trueWidth) + 2 * TOLERANCE;
}

/**
 * An edge's label may be wider than its box, and so reach over the edge that the box is beside. One
 * whose box the edge runs through gains nothing by being narrower.
 */
function reachesOverEdge(anchor: Point, span: TextSpan, edge: DrawnEdge): boolean {
  const { size: { width }, trueWidth, font: { size } } = span;
  if (trueWidth <= width + 2 * TOLERANCE) return false;
  const isCrossed = (trueWidth: number, inset: number): boolean => {
    const start = startOf(anchor, { ...span, trueWidth });
    const area = box(start + inset, anchor.y, start + trueWidth - inset, anchor.y + size);
    return runsThrough(edge, area);
  };
  return isCrossed(trueWidth, 0) && !isCrossed(width, size / 2);
}
