/** Text sizes from built-in widths, as Graphviz estimates them when it has no font plugin. */

import type { Context } from "../../model/context.ts";
import type { Warn } from "../../model/diagnostics.ts";
import type { Font, Justification, TextSpan, TextStyle } from "../../model/drawn/text.ts";
import { DEFAULT_INK } from "../color/defaults.ts";
import { FAMILY_WIDTHS, type FamilyWidths, widthAt, type Widths } from "./font_widths.ts";

export const DEFAULT_FONT: Font = { name: "Times-Roman", size: 14, color: DEFAULT_INK };

/** The height of a line, in font sizes. */
export const LINE_SPACING = 1.2;

const SPACE = 0x20;
const TILDE = 0x7e;
const CARRIAGE_RETURN = 0x0d;

/** Where the true width is known, no width is missing, and so there is no warning of that. */
export function measureSpan(
  text: string,
  font: Font,
  style: TextStyle | undefined,
  justification: Justification,
  context: Pick<Context, "warn" | "hooks" | "trueWidth">,
): TextSpan {
  const warn = context.trueWidth ? undefined : context.warn;
  const width = context.hooks?.textWidth?.(text, font, style) ??
    font.size * widthInEms(text, findFamily(font.name, warn), variantOf(style), warn);
  const trueWidth = context.trueWidth?.(text, font, style) ?? width;
  const size = { width, height: font.size * LINE_SPACING };
  return { text, font, style, justification, size, trueWidth, baselineShift: 0.1 * font.size };
}

/** The index into a family's `variants`. */
export function variantOf(style: Pick<TextStyle, "bold" | "italic"> | undefined): number {
  return (style?.bold ? 1 : 0) + (style?.italic ? 2 : 0);
}

export function widthInEms(
  text: string,
  family: FamilyWidths,
  variant: number,
  warn?: Warn,
): number {
  const { variants, unitsPerEm, kerning = 1 } = family;
  return totalWidth(text, variants[variant % variants.length], kerning, warn) / unitsPerEm;
}

export function builtInFamily(fontName: string): FamilyWidths | undefined {
  const letters = fontName.replace(/[^a-zA-Z]+/g, "").toLowerCase();
  return FAMILY_WIDTHS.find(({ names }) => names.includes(letters));
}

function findFamily(fontName: string, warn?: Warn): FamilyWidths {
  if (fontName === DEFAULT_FONT.name) return FAMILY_WIDTHS[0];
  const family = builtInFamily(fontName);
  if (!family) {
    warn?.("label", `the font "${fontName}" has no built-in widths; those of Times apply`);
  }
  return family ?? FAMILY_WIDTHS[0];
}

function totalWidth(text: string, widths: Widths, kerning: number, warn?: Warn): number {
  const hasReturn = typeof widths === "string" && widths.length > 2 * (TILDE + 1 - SPACE);
  let total = 0;
  let foreignBytes = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= SPACE && code <= TILDE) total += kerning * widthAt(widths, code - SPACE);
    else if (code >= 0x80) foreignBytes += utf8Length(code);
    else if (code === CARRIAGE_RETURN && hasReturn) total += widthAt(widths, TILDE + 1 - SPACE);
  }
  if (foreignBytes === 0) return total;
  warn?.("label", "text beyond ASCII has no built-in widths; each of its bytes counts as a space");
  return total + foreignBytes * (kerning * widthAt(widths, 0));
}

/** The bytes that a UTF-16 code unit beyond ASCII takes in UTF-8. A surrogate is half of four. */
function utf8Length(code: number): number {
  return code < 0x800 || (code >= 0xd800 && code <= 0xdfff) ? 2 : 3;
}
