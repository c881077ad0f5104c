/** Plain and HTML-like labels, from an attribute's value to measured lines. */

import { ORIGIN } from "../math/geometry.ts";
import type { Context } from "../model/context.ts";
import type { DrawnLabel } from "../model/drawn/drawing.ts";
import type { Label, PlainLabel } from "../model/drawn/label.ts";
import type { Font, Justification, TextSpan } from "../model/drawn/text.ts";
import { appended } from "../model/lists.ts";
import type { Attributes, Value } from "../model/source/attributes.ts";
import { sizeHtmlLabel } from "./html/mod.ts";
import type { LabelOwner } from "./sizing.ts";
import { decodeEntities } from "./text/entities.ts";
import { substituteNames } from "./text/escapes.ts";
import { DEFAULT_FONT, LINE_SPACING, measureSpan } from "./text/measure.ts";
import { wrapLine } from "./text/wrap.ts";

const LINE_ENDS: Readonly<Record<string, Justification>> = { n: "center", l: "left", r: "right" };

export function readFont(attributes: Attributes): Font {
  return {
    name: attributes.text("fontname", DEFAULT_FONT.name),
    size: attributes.number("fontsize", DEFAULT_FONT.size, 1),
    color: attributes.text("fontcolor", DEFAULT_FONT.color),
  };
}

export function sizeLabel(value: Value, font: Font, owner: LabelOwner): Label {
  const { wrap, sizing: { context } } = owner;
  context.meter.spend(10 * value.text.length);
  if (value.html && value.text) return sizeHtmlLabel(value, font, owner);
  const text = decodeEntities(substituteNames(value.text, owner.escapes));
  const lines = measureLines(text, font, context);
  const wrapped = wrap ? lines.flatMap((line) => wrapLine([line], wrap, context).flat()) : lines;
  return plainLabel(text, font, wrapped);
}

/** A label that has yet to be given a position. */
export function unplaced(content: Label): DrawnLabel {
  return { content, center: ORIGIN, placed: false };
}

export function plainLabel(text: string, font: Font, lines: readonly TextSpan[]): PlainLabel {
  let width = 0;
  let height = 0;
  for (const line of lines) {
    width = Math.max(width, line.size.width);
    height += line.size.height;
  }
  const size = { width, height };
  return { kind: "plain", text, font, size, space: size, verticalAlignment: "center", lines };
}

/** Breaks at newlines and at `\n`, `\l` and `\r`. Any other backslash quotes what follows it. */
function measureLines(text: string, font: Font, context: Context): TextSpan[] {
  let lines: TextSpan[] = [];
  let line = "";
  let start = 0;
  for (let i = 0; i < text.length; i++) {
    if (text[i] !== "\\" && text[i] !== "\n") continue;
    line += text.slice(start, i);
    const escaped = text[i] === "\n" ? "n" : text[++i] ?? "n";
    const justification = LINE_ENDS[escaped];
    start = justification ? i + 1 : i;
    if (!justification) continue;
    lines = appended(lines, measureLine(line, font, justification, context));
    line = "";
  }
  line += text.slice(start);
  return line ? appended(lines, measureLine(line, font, "center", context)) : lines;
}

function measureLine(
  text: string,
  font: Font,
  justification: Justification,
  context: Context,
): TextSpan {
  if (text) return measureSpan(text, font, undefined, justification, context);
  // Only an empty line's height is rounded down.
  const size = { width: 0, height: Math.trunc(font.size * LINE_SPACING) };
  return { text, font, style: undefined, justification, size, trueWidth: 0, baselineShift: 0 };
}
