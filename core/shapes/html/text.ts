/** Measures the lines of text in an HTML-like label. */

import type { Size } from "../../math/geometry.ts";
import type { HtmlLine } from "../../model/drawn/html_label.ts";
import type { Font, Justification, TextSpan } from "../../model/drawn/text.ts";
import type { LabelOwner } from "../sizing.ts";
import { substitute } from "../text/escapes.ts";
import { measureSpan } from "../text/measure.ts";
import { wrapLine } from "../text/wrap.ts";
import type { LineMarkup, TextMarkup } from "./markup.ts";

export interface MeasuredText {
  readonly size: Size;
  readonly lines: readonly HtmlLine[];
}

/** `justification` is for the lines that state none. */
export function measureText(
  markup: TextMarkup,
  font: Font,
  justification: Justification,
  owner: LabelOwner,
): MeasuredText {
  const spansByLine: (readonly TextSpan[])[] = [];
  const justifications: Justification[] = [];
  for (const line of markup.lines) {
    for (
      const spans of wrapLine(measureRuns(line, font, owner), owner.wrap, owner.sizing.context)
    ) {
      spansByLine.push(spans);
      justifications.push(line.justification ?? justification);
    }
  }
  // Uniform text is spaced as a plain label is. Mixed text is set solid, without leading.
  const uniform = isUniform(spansByLine);
  let width = 0;
  let height = 0;
  let baseline = 0;
  const lines = spansByLine.map((spans, index): HtmlLine => {
    const tallest = spans.reduce((a, b) => b.font.size > a.font.size ? b : a);
    const fontSize = tallest.font.size;
    const advance = uniform
      ? index === 0 ? fontSize : tallest.size.height
      : fontSize + height - baseline - tallest.baselineShift;
    const lineWidth = spans.reduce((sum, span) => sum + span.size.width, 0);
    baseline += advance;
    width = Math.max(width, lineWidth);
    height += uniform || spansByLine.length === 1 ? tallest.size.height : fontSize;
    return {
      spans: uniform ? spans : spans.map((span) => ({ ...span, baselineShift: 1 })),
      width: lineWidth,
      advance,
      justification: justifications[index],
    };
  });
  return { size: { width, height }, lines };
}

function measureRuns({ runs }: LineMarkup, base: Font, owner: LabelOwner): TextSpan[] {
  const { context } = owner.sizing;
  return runs.map(({ text, lettering }) => {
    const font = !lettering ? base : {
      name: lettering.name ?? base.name,
      size: lettering.size || base.size,
      color: lettering.color ?? base.color,
    };
    return measureSpan(substitute(text, owner.escapes), font, lettering?.style, "left", context);
  });
}

/** Whether every line is one unstyled span, all in the same face and size. */
function isUniform(lines: readonly (readonly TextSpan[])[]): boolean {
  const first = lines[0]?.[0].font;
  return lines.every(([{ font, style }, second]) =>
    !second && !style && font.size === first.size && font.name === first.name
  );
}
