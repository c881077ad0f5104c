/** From a drawing to the bytes of a picture. */

import type { Context } from "../../core/model/context.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import { BITMAP, compose, type Paper } from "../canvas/compose.ts";
import { readFonts, withFonts } from "./fonts.ts";
import type { PictureOptions } from "./options.ts";
import { type Job, printInTime } from "./press.ts";
import { loadSkia } from "./skia.ts";

const ENCODINGS: Readonly<Record<Job["encoding"], { paper: Paper; quality?: number }>> = {
  png: { paper: BITMAP },
  gif: { paper: BITMAP },
  // Thin lines and small letters show what a lower quality loses. For WebP, 100 loses nothing.
  jpeg: { paper: BITMAP, quality: 95 },
  webp: { paper: { ...BITMAP, longestSide: 16_383 }, quality: 100 },
  // Acrobat shows no longer page.
  pdf: { paper: { kind: "page", dpi: 72, margin: 0.5, longestSide: 14_400 } },
};

/** What Skia leaves out of an SVG image, without a word. */
const SKIPPED_SVG_PARTS = /<(marker|feDropShadow|foreignObject|feImage)\b/g;

export async function encodePicture(
  drawing: Drawing,
  encoding: Job["encoding"],
  options: PictureOptions,
  context: Context,
): Promise<Uint8Array> {
  context.meter.report("drawing");
  const { paper, quality } = ENCODINGS[encoding];
  const skia = await loadSkia();
  const fonts = readFonts(skia, options.fonts);
  const { sheet, album, bitmapSizes } = withFonts(skia, fonts, () => {
    const ruler = skia.createCanvas(1, 1).getContext("2d");
    const families = fonts.map(({ family }) => family);
    return compose(drawing, paper, { ruler, families }, options, context);
  });

  const images = album.images.map(({ bytes }, i) => ({ bytes, bitmapSize: bitmapSizes[i] }));
  const job = { sheet, encoding, quality, images, fonts };
  const { file, decoded } = await printInTime(skia, job, context.meter);
  album.reportDamage(decoded);
  album.reportSvgParts(SKIPPED_SVG_PARTS);
  return file;
}
