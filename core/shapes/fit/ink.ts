/** What a label's text really covers when it is drawn. */

import { add, type Box, box, midpoint, type Point, shiftedBox } from "../../math/geometry.ts";
import type { DrawnNode } from "../../model/drawn/drawing.ts";
import type { HtmlCell } from "../../model/drawn/html_label.ts";
import type { Label } from "../../model/drawn/label.ts";
import type { TextSpan } from "../../model/drawn/text.ts";
import type { RecordField } from "../../model/drawn/shape.ts";
import { originOf, setHtmlText, setPlainText, startOf } from "../text/setting.ts";

/** A span that has text, in its place. */
export interface Run {
  readonly span: TextSpan;
  readonly baseline: number;
  /** Its letters at their true width, less the {@link TOLERANCE} at either end. */
  readonly ink: Readonly<Box>;
  /** The innermost table cell or record field around it. */
  readonly compartment: Readonly<Box> | undefined;
}

/** In points. A letter's side bearing is about this much, so less than this does not show. */
export const TOLERANCE = 0.5;

/** In ems: the height of capitals, the depth of descenders, and the narrowest space. */
const ASCENT = 0.7;
const DESCENT = 0.2;
const SPACE = 0.25;

/** Whether a label's text is sure to be within its `size`, so that its runs need not be worked out. */
export function keepsToSize(label: Label): boolean {
  return label.kind === "plain" && label.verticalAlignment === "center" &&
    label.lines.every(({ size, trueWidth, justification }) =>
      trueWidth <= size.width && justification === "center"
    );
}

/** The runs of the node's own label or fields, in the order in which they are painted. */
export function runsOfNode({ shape, label }: DrawnNode, center: Point): Run[] {
  const runs: Run[] = [];
  if (shape.kind === "record") addField(runs, shape.root, center);
  else if (shape.kind === "polygon" && shape.name !== "epsf") addLabel(runs, label, center);
  return runs;
}

export function runsOfLabel(label: Label, center: Point): Run[] {
  const runs: Run[] = [];
  addLabel(runs, label, center);
  return runs;
}

function addField(runs: Run[], { box, label, fields }: RecordField, center: Point): void {
  for (const field of fields) addField(runs, field, center);
  if (!label) return;
  const middle = midpoint({ x: box.left, y: box.bottom }, { x: box.right, y: box.top });
  addLabel(runs, label, add(middle, center), shiftedBox(box, center));
}

function addLabel(runs: Run[], label: Label, center: Point, compartment?: Box): void {
  if (label.kind === "html") addContent(runs, label.content, originOf(label, center), compartment);
  else setPlainText(label, center, (anchor, span) => addSpan(runs, anchor, span, compartment));
}

function addContent(
  runs: Run[],
  content: HtmlCell["content"],
  origin: Point,
  compartment: Box | undefined,
): void {
  if (content.kind === "text") {
    setHtmlText(content, origin, (anchor, span) => addSpan(runs, anchor, span, compartment));
  } else if (content.kind === "table" && !content.appearance.invisible) {
    for (const { appearance, content: inner, box } of content.cells) {
      if (!appearance.invisible) addContent(runs, inner, origin, shiftedBox(box, origin));
    }
  }
}

function addSpan(runs: Run[], anchor: Point, span: TextSpan, compartment: Box | undefined): void {
  const { text, trueWidth, font: { size } } = span;
  const before = text.length - text.trimStart().length;
  if (before === text.length) return;
  const after = text.length - text.trimEnd().length;
  const start = startOf(anchor, span);
  const baseline = anchor.y + span.baselineShift;
  const ink = box(
    start + before * SPACE * size + TOLERANCE,
    baseline - DESCENT * size,
    start + trueWidth - after * SPACE * size - TOLERANCE,
    baseline + ASCENT * size,
  );
  runs.push({ span, baseline, ink, compartment });
}
