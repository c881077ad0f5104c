/** Text widths that match what a browser draws. */

import type { Context } from "../../model/context.ts";
import { DotError } from "../../model/diagnostics.ts";
import type { TextFont } from "../../model/drawn/text.ts";
import type { Hooks } from "../../model/hooks.ts";
import { variantOf } from "./measure.ts";
import { widestInEms } from "./scripts.ts";
import { resolveTypeface, type Typeface } from "./typeface.ts";

export type MeasureText = (text: string, font: TextFont) => number;

/** Asks the caller's measurer if there is one, and otherwise estimates. */
export function textMeasurer(
  enhance: boolean,
  measureText: MeasureText | undefined,
  { meter }: Context,
): NonNullable<Hooks["textWidth"]> {
  const typefaces = new Map<string, Typeface>();
  return (text, { name, size }, style) => {
    let typeface = typefaces.get(name);
    if (!typeface) typefaces.set(name, typeface = resolveTypeface(name, enhance));
    const { family, candidates } = typeface;
    const bold = typeface.bold || Boolean(style?.bold);
    const italic = typeface.italic || Boolean(style?.italic);
    meter.spend(text.length * candidates.length);
    if (!measureText) {
      return size * widestInEms(text, candidates, variantOf({ bold, italic }), "o");
    }

    const css = `${italic ? "italic " : ""}${bold ? "bold " : ""}${size}px ${family}`;
    const width = measureText(text, { family, size, bold, italic, css });
    if (Number.isFinite(width) && width >= 0) return width;
    throw new DotError("option", `measureText must return a width in points, also for "${text}"`);
  };
}
