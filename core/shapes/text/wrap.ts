/** The attribute `wrap`, which breaks a label's lines at a width. Graphviz does not have it. */

import { POINTS_PER_INCH } from "../../math/geometry.ts";
import type { Context } from "../../model/context.ts";
import type { TextSpan } from "../../model/drawn/text.ts";
import type { Attributes } from "../../model/source/attributes.ts";
import { scanNumber } from "../../model/values/scan.ts";
import type { Sizing } from "../sizing.ts";
import { measureSpan } from "./measure.ts";
import { type Word, wordsOf } from "./words.ts";

const STEPS_PER_WORD = 100;
/** So that rounding in a sum of widths does not break a line that just fits. */
const ROUNDING = 1e-9;

/** The width in points that an object's labels wrap at: its own, or else the graph's. 0 is none. */
export function readWrap(attributes: Attributes, { graph, context }: Sizing): number {
  if (context.exact) return 0;
  return statedWrap(attributes, context) ?? statedWrap(graph.attributes, context) ?? 0;
}

function statedWrap(attributes: Attributes, context: Context): number | undefined {
  const value = attributes.value("wrap");
  if (!value?.text) return undefined;
  const problem = whyNotWrap(value.text);
  if (!problem) return POINTS_PER_INCH * attributes.number("wrap", 0);
  context.warn("attribute", problem, value.place);
  return undefined;
}

/** Unlike Graphviz's attributes, it takes nothing after the number: `5cm` is not five inches. */
export function whyNotWrap(text: string): string | undefined {
  const number = scanNumber(text);
  if (number && number.value >= 0 && !text.slice(number.end).trim()) return undefined;
  return `wrap is a positive number of inches, or 0 for none; "${text}" is ignored`;
}

/**
 * Breaks one line into several, each with as many words as fit in `limit` points, and at least one.
 * A line that fits comes back as it is. The others are as wide as they truly are.
 */
export function wrapLine(
  spans: readonly TextSpan[],
  limit: number,
  context: Context,
): (readonly TextSpan[])[] {
  if (!limit || extentOf(spans) <= limit) return [spans];
  const text = spans.map((span) => span.text).join("");
  const words = wordsOf(text);
  context.meter.spend(STEPS_PER_WORD * words.length);
  const cut = cutter(text, spans, context);
  const places = placeWords(words, (start, end) => widthOf(cut(start, end)));

  const lines: TextSpan[][] = [];
  for (let first = 0; first < words.length;) {
    const estimate = (last: number): number => places[last].right - places[first].left;
    let last = first;
    while (last + 1 < words.length && estimate(last + 1) <= limit + ROUNDING) last++;
    let line = cut(words[first].start, words[last].end);
    // Kerning can make a line wider than the sum of its words.
    while (last > first && widthOf(line) > limit + ROUNDING) {
      const room = estimate(last) * limit / widthOf(line);
      do last--; while (last > first && estimate(last) > room);
      line = cut(words[first].start, words[last].end);
    }
    lines.push(line);
    first = last + 1;
  }
  return lines;
}

/** Where each word would start and end, in points, if all stood on one line. */
function placeWords(
  words: readonly Word[],
  measure: (start: number, end: number) => number,
): { left: number; right: number }[] {
  let x = 0;
  return words.map((word, index) => {
    const left = x + measure(words[index - 1]?.end ?? 0, word.start);
    x = left + measure(word.start, word.end);
    return { left, right: x };
  });
}

/** Gives the spans for any stretch of `text`, which is that of all the `spans`. */
function cutter(
  text: string,
  spans: readonly TextSpan[],
  context: Context,
): (start: number, end: number) => TextSpan[] {
  const spanAt = spans.flatMap((span) => Array<TextSpan>(span.text.length).fill(span));
  return (start, end) => {
    const pieces: TextSpan[] = [];
    for (let next = start + 1; next <= end; next++) {
      const whole = spanAt[start];
      if (next < end && spanAt[next] === whole) continue;
      const { font, style, justification } = whole;
      const piece = measureSpan(text.slice(start, next), font, style, justification, context);
      pieces.push({ ...piece, size: { ...piece.size, width: piece.trueWidth }, whole });
      start = next;
    }
    return pieces;
  };
}

/** A span is placed by one width and drawn at the other, so the greater counts. */
function extentOf(spans: readonly TextSpan[]): number {
  return spans.reduce((sum, span) => sum + Math.max(span.size.width, span.trueWidth), 0);
}

function widthOf(spans: readonly TextSpan[]): number {
  return spans.reduce((sum, span) => sum + span.trueWidth, 0);
}
