/** Makes a file of a sheet: in this process, or under a time limit in one that can be killed. */

import type { Size } from "../../core/math/geometry.ts";
import type { Meter } from "../../core/model/meter.ts";
import { drawSheet, type Sheet } from "../canvas/sheet.ts";
import { callApart, failure } from "./apart.ts";
import { type FontFile, withFonts } from "./fonts.ts";
import { type BitmapEncoding, pathsOf, type Skia } from "./skia.ts";

export interface Job {
  readonly sheet: Sheet;
  readonly encoding: BitmapEncoding | "pdf";
  readonly quality: number | undefined;
  /** Each with the size at which it has to become a bitmap first, if it has to. */
  readonly images: readonly { bytes: Uint8Array; bitmapSize: Size | undefined }[];
  readonly fonts: readonly FontFile[];
}

export interface Print {
  readonly file: Uint8Array;
  /** Whether each image could be read. */
  readonly decoded: readonly boolean[];
}

const TOOLS = { drawSheet, withFonts };

export async function printInTime(skia: Skia, job: Job, meter: Meter): Promise<Print> {
  if (meter.remainingMs === Infinity) {
    return await print(skia, job, TOOLS).catch((error) => Promise.reject(failure(error)));
  }
  const source = `({ job, main, addon }) => {
    process.env.NAPI_RS_NATIVE_LIBRARY_PATH = addon;
    return (${print})(require(main), job, { drawSheet: ${drawSheet}, withFonts: ${withFonts} });
  }`;
  return await callApart(source, { job, ...pathsOf(skia) }, meter) as Print;
}

/** Another process runs this from its source text, so it must name nothing outside itself. */
async function print(skia: Skia, job: Job, tools: typeof TOOLS): Promise<Print> {
  const { sheet, encoding, quality, fonts } = job;
  const { width, height } = sheet.size;
  const loaded = await Promise.all(
    job.images.map(({ bytes }) => skia.loadImage(bytes).catch(() => undefined)),
  );

  const file = tools.withFonts(skia, fonts, () => {
    const images = job.images.map(({ bitmapSize }, index) => {
      const image = loaded[index];
      if (!image || !bitmapSize) return image;
      const bitmap = skia.createCanvas(bitmapSize.width, bitmapSize.height);
      bitmap.getContext("2d").drawImage(image, 0, 0, bitmap.width, bitmap.height);
      return bitmap;
    });
    if (encoding === "pdf") {
      const document = new skia.PDFDocument({ creator: "dotloom" });
      tools.drawSheet(document.beginPage(width, height), sheet, images);
      document.endPage();
      return document.close();
    }
    const canvas = skia.createCanvas(width, height);
    const context = canvas.getContext("2d");
    // What is transparent would come out black.
    context.fillStyle = "white";
    if (encoding === "jpeg") context.fillRect(0, 0, width, height);
    tools.drawSheet(context, sheet, images);
    return canvas.encode(encoding, quality);
  });
  return { file: await file, decoded: loaded.map(Boolean) };
}
