/** The binary formats. Each takes its layout beside the text formats, and is made afterwards. */

import { Buffer } from "node:buffer";
import { format, type WorkingFormat } from "../../api/parts.ts";
import type { Meter } from "../../core/model/meter.ts";
import type { Write } from "../../core/model/pipeline.ts";
import { writeSvg } from "../../render/formats/svg/mod.ts";
import type { PictureOptions } from "./options.ts";
import type { Job } from "./press.ts";

/**
 * What a binary format returns. The slow and asynchronous part of its work waits to be called.
 *
 * @param revise Has the last word on SVG that the file holds as such.
 */
export type Conversion = (revise: (svg: string) => string) => Promise<Uint8Array>;

const STEPS_PER_PACKED_BYTE = 10;

export function binaryFormats(options: PictureOptions = {}): WorkingFormat<Conversion>[] {
  return [...pictureFormats(options), format(writeSvgz, "svgz")];
}

/** @param options Where the pictures get their images and fonts from. */
export function pictureFormats(options: PictureOptions = {}): WorkingFormat<Conversion>[] {
  const picture = (encoding: Job["encoding"]): Write<Conversion> => (_graph, layOut, context) => {
    const drawing = layOut();
    return async () =>
      (await import("./picture.ts")).encodePicture(drawing, encoding, options, context);
  };
  return [
    format(picture("png"), "png"),
    format(picture("jpeg"), "jpg", "jpeg"),
    format(picture("gif"), "gif"),
    format(picture("webp"), "webp"),
    format(picture("pdf"), "pdf"),
  ];
}

const writeSvgz: Write<Conversion> = (graph, drawing, context) => {
  const svg = writeSvg(graph, drawing, context);
  return (revise) => gzip(revise(svg), context.meter);
};

async function gzip(text: string, meter: Meter): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const part of new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))) {
    meter.spend(STEPS_PER_PACKED_BYTE * part.length);
    parts.push(part);
  }
  return new Uint8Array(Buffer.concat(parts));
}
