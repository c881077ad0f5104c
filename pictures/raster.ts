/** PNG, and text as outlines, by resvg. */

import { box, type Size } from "../math/geometry.ts";
import { withStandIns } from "./fonts.ts";
import { readWithResvg, type Resvg } from "./libraries.ts";
import { type Paper, type Sheet, svgOf } from "./sheet.ts";

export const PNG_PAPER: Paper = { dpi: 96, margin: 0 };

/** Graphviz's bound, which is also that of many viewers. */
const MAX_SIDE = 32_767;

/** A gigabyte. Failing to allocate would end the process. */
const MAX_PIXELS = 2 ** 28;

const SHIFTED_TEXT = /(<text [^>]*)( baseline-shift="\w+")([^>]*)>([^<]*)/g;

export async function toPng(sheet: Sheet): Promise<Uint8Array> {
  const resvg = await typeset({ ...sheet, size: withinBounds(sheet) });
  return new Uint8Array(resvg.render().asPng());
}

/** Sets the sheet's text in the system's fonts. */
export async function typeset(sheet: Sheet): Promise<Resvg> {
  if (sheet.markup.includes("<text") && !await hasFonts()) {
    sheet.warn("label", "text is left out, because no font is installed; install Liberation");
  }
  // resvg shifts the baseline of a `tspan` only.
  const markup = withStandIns(sheet.markup).replace(SHIFTED_TEXT, "$1$3><tspan$2>$4</tspan>");
  return readWithResvg(svgOf({ ...sheet, markup }));
}

let fontProbe: Promise<boolean> | undefined;

/** Without any font, resvg drops text and says nothing. */
function hasFonts(): Promise<boolean> {
  const markup = withStandIns('<text y="9" font-family="Times">x</text>');
  const svg = svgOf({ markup, area: box(0, 0, 9, 9), size: { width: 9, height: 9 } });
  return fontProbe ??= readWithResvg(svg).then((resvg) => resvg.toString().includes("<path"));
}

function withinBounds({ size, warn }: Sheet): Size {
  const { width, height } = size;
  const scale = Math.min(
    MAX_SIDE / Math.max(width, height),
    Math.sqrt(MAX_PIXELS / width / height),
  );
  if (scale >= 1) return size;
  warn("layout", `${width} by ${height} pixels is too large; scaling by ${scale.toPrecision(3)}`);
  const scaled = (length: number): number => Math.max(Math.round(length * scale), 1);
  return { width: scaled(width), height: scaled(height) };
}
