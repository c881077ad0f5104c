/** Reading pictures back, in tests. */

import { createCanvas, loadImage } from "@napi-rs/canvas";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { type Box, box, growToPoint } from "../../core/math/geometry.ts";
import { fontFiles } from "../../examples/edge/assets.ts";

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** As `rrggbbaa`. */
  at(x: number, y: number): string;
  /** The bounds and the number of the pixels that pass a test, by default that of being dark. */
  find(test?: (red: number, green: number, blue: number) => boolean): Box & { count: number };
}

export async function pixelsOf(file: Uint8Array): Promise<Pixels> {
  const image = await loadImage(file);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const data = Buffer.from(context.getImageData(0, 0, width, height).data);
  return {
    width,
    height,
    at: (x, y) => data.toString("hex", 4 * (y * width + x), 4 * (y * width + x + 1)),
    find(test = (red, green, blue) => red + green + blue < 450) {
      const found = { ...box(Infinity, Infinity, -Infinity, -Infinity), count: 0 };
      for (let index = 0; index < width * height; index++) {
        if (!test(data[4 * index], data[4 * index + 1], data[4 * index + 2])) continue;
        growToPoint(found, { x: index % width, y: Math.floor(index / width) });
        found.count++;
      }
      return found;
    },
  };
}

/** A PDF as text, followed by all that it holds compressed. */
export function unpacked(pdf: Uint8Array): string {
  const text = Buffer.from(pdf).toString("latin1");
  const streams = [...text.matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)]
    .map(([, stream]) => inflateSync(Buffer.from(stream, "latin1")).toString("latin1"));
  return text + streams.join("");
}

/** One of the fonts that the edge example ships, such as `Tinos_700Bold`. */
export function fontFile(name: string): Uint8Array {
  return Deno.readFileSync(
    fontFiles().find(({ file }) => file.href.endsWith(`/${name}.ttf`))!.file,
  );
}
