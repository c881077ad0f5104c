/**
 * Where a font lacks one character of a line, resvg sets the whole line in a font that has it. A
 * tick would put a line of Times into DejaVu Sans, which is a third wider. So such a line is drawn
 * in pieces, and only the pieces that need another font get one.
 */

import type { Point } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { TextSpan } from "../../core/model/drawn/text.ts";
import { TOLERANCE } from "../../core/shapes/fit/ink.ts";
import { Kind, kindOf } from "../../core/shapes/text/font_name.ts";
import { measureSpan } from "../../core/shapes/text/measure.ts";
import { type SetSpan, startOf } from "../../core/shapes/text/setting.ts";

/** Beyond the alphabets, punctuation, arrows and signs that the stand-ins have. */
const FOREIGN = "(?![€™←-↕−√∞≈≠≤≥─-╬])[\\u0530-\\u1dff\\u2070-\\u{10ffff}]";
const NOT_A_LETTER = "[^A-Za-z\\u00c0-\\u052f]";

/** Spaces and digits between foreign words stay with them, so that Hebrew keeps its order. */
const FOREIGN_RUN = new RegExp(`(${FOREIGN}(?:${NOT_A_LETTER}*${FOREIGN})?)`, "u");

export function setInPieces(anchor: Point, span: TextSpan, context: Context, set: SetSpan): void {
  const { text, font, style } = span;
  if (!context.corrections.allows("font-family") || !isAtRisk(span, context)) {
    return set(anchor, span);
  }
  const message = `"${text}" keeps the font "${font.name}" for the characters that it has`;
  context.corrections.report("font-family", message);
  let x = startOf(anchor, span);
  for (const piece of text.split(FOREIGN_RUN).filter(Boolean)) {
    const measured = measureSpan(piece, font, style, "left", context);
    set({ x, y: anchor.y }, { ...measured, baselineShift: span.baselineShift });
    x += measured.trueWidth;
  }
}

/** Whether another font could make the line wider than it has room for, or no longer monospaced. */
function isAtRisk({ text, font, style, trueWidth }: TextSpan, context: Context): boolean {
  if (!FOREIGN_RUN.test(text) || !/[A-Za-z]/.test(text)) return false;
  if (kindOf(font.name) === Kind.monospace) return true;
  const name = /bold|demi/i.test(font.name) ? "DejaVu Sans Bold" : "DejaVu Sans";
  const widest = measureSpan(text, { ...font, name }, style, "left", context);
  return widest.trueWidth > trueWidth + TOLERANCE;
}
