/** How wide text is for whoever views it, as opposed to how wide Graphviz takes it to be. */

import type { Context } from "../../model/context.ts";
import type { TrueWidth } from "../../model/drawn/text.ts";
import type { Meter } from "../../model/meter.ts";
import { variantOf } from "./measure.ts";
import { isPrintableAscii, widestInEms } from "./scripts.ts";
import { type ViewedFont, viewedFont } from "./viewed_font.ts";

/**
 * Letters that come from whichever font the system has for them, and their widths in ems: averages
 * over running text in the Noto and DejaVu fonts, rounded up.
 */
const BORROWED: readonly [letters: RegExp, ems: number][] = [
  [/[\u01a0\u01a1\u01af\u01b0\u1eda-\u1ee3\u1ee8-\u1ef1]/g, 0.85], // Vietnamese, with a horn
  [/[\u0531-\u0587\u10a0-\u10ff]/g, 0.78], // Armenian, Georgian
  [/[\u05d0-\u05ea]/g, 0.62], // Hebrew
  [/[\u0621-\u064a]/g, 0.56], // Arabic
  [/[\u0900-\u09ff]/g, 0.55], // Devanagari, Bengali
  [/[\u0b80-\u0bff\u0d00-\u0dff]/g, 0.78], // Tamil, Malayalam, Sinhala
  [/[\u27f5-\u27ff]/g, 1.5], // Long arrows
];

/** `fallBack` is for the font lists that `enhance` writes. */
export function withTrueWidths(context: Context, fallBack = false): Context {
  if (!context.corrections.allows("text-width")) return context;
  // After a spread, Node 20 would give each render's context a hidden class of its own.
  return Object.assign({}, context, { trueWidth: trueWidths(context.meter, fallBack) });
}

/** Looks up each font once. */
function trueWidths(meter: Meter, fallBack: boolean): TrueWidth {
  const fonts = new Map<string, ViewedFont>();
  return (text, { name, size }, style) => {
    let font = fonts.get(name);
    if (!font) fonts.set(name, font = viewedFont(name, fallBack));
    if (font.isAssumed && isPrintableAscii(text)) return undefined;
    const bold = font.bold || Boolean(style?.bold);
    const italic = font.italic || Boolean(style?.italic);
    meter.spend(text.length * font.candidates.length);
    const { rest, ems } = takeBorrowed(text);
    return size * (ems + widestInEms(rest, font.candidates, variantOf({ bold, italic }), "n"));
  };
}

function takeBorrowed(text: string): { rest: string; ems: number } {
  let rest = text;
  let ems = 0;
  for (const [letters, each] of isPrintableAscii(text) ? [] : BORROWED) {
    const others = rest.replace(letters, "");
    ems += each * (rest.length - others.length);
    rest = others;
  }
  return { rest, ems };
}
