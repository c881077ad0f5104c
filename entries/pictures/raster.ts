/** PNG, and text as outlines. */

import { box, type Size } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import { NO_CORRECTIONS } from "../../core/model/corrections.ts";
import { enforceLimit } from "../../core/model/limits.ts";
import type { Meter } from "../../core/model/meter.ts";
import { runInTime } from "./deadline.ts";
import type { EmbeddedImage } from "./embed.ts";
import { withStandIns } from "./fonts.ts";
import { convert } from "./resvg.ts";
import { type Paper, type Sheet, svgOf } from "./sheet.ts";

export const PNG_PAPER: Paper = { dpi: 96, margin: 0 };

/** Graphviz's bound, which is also that of many viewers. */
const MAX_SIDE = 32_767;

/** A gigabyte. Failing to allocate would end the process. */
const MAX_PIXELS = 2 ** 28;

const SHIFTED_TEXT = /(<text [^>]*)( baseline-shift="\w+")([^>]*)>([^<]*)/g;

export async function toPng(sheet: Sheet): Promise<Uint8Array> {
  const { images, context } = sheet;
  const size = withinBounds(sheet.size, context);
  enforcePixels([size], images, context);
  const [png] = await convert([await typeset({ ...sheet, size })], "png", context.meter);
  return png;
}

/** The sheet as SVG, with its text turned into outlines. */
export async function toOutlines(sheet: Sheet): Promise<string> {
  const [svg] = await convert([await typeset(sheet)], "outlines", sheet.context.meter);
  return new TextDecoder().decode(svg);
}

/** Throws unless there may be so many pixels to paint, and so many images to decode. */
export function enforcePixels(
  painted: readonly Size[],
  decoded: readonly EmbeddedImage[],
  { limits }: Context,
): void {
  const total = painted.reduce((sum, { width, height }) => sum + width * height, 0) +
    decoded.reduce((sum, { pixels }) => sum + pixels, 0);
  enforceLimit(limits, "pixels", total, "pixels in the picture and its images");
}

/** The sheet as a document that asks for the system's fonts. */
async function typeset(sheet: Sheet): Promise<string> {
  const { warn, meter, corrections } = sheet.context;
  if (sheet.markup.includes("<text") && !(hasFonts ??= await findsFonts(meter))) {
    warn("label", "text is left out, because no font is installed; install Liberation");
  }
  // resvg shifts the baseline of a `tspan` only.
  const markup = runInTime(
    () => withStandIns(sheet.markup, corrections).replace(SHIFTED_TEXT, "$1$3><tspan$2>$4</tspan>"),
    meter,
  );
  return svgOf({ ...sheet, markup });
}

let hasFonts: boolean | undefined;

/** Without any font, resvg drops text and says nothing. */
async function findsFonts(meter: Meter): Promise<boolean> {
  const markup = withStandIns('<text y="9" font-family="Times">x</text>', NO_CORRECTIONS);
  const svg = svgOf({ markup, area: box(0, 0, 9, 9), size: { width: 9, height: 9 } });
  const [outlines] = await convert([svg], "outlines", meter);
  return new TextDecoder().decode(outlines).includes("<path");
}

export function withinBounds(size: Size, { warn }: Context): Size {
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
