/** The binary formats. Each is written as SVG beside the text formats, and converted afterwards. */

import { Buffer } from "node:buffer";
import { format, type WorkingFormat } from "../../api/parts.ts";
import type { RenderOptions } from "../../mod.ts";
import type { Meter } from "../../core/model/meter.ts";
import type { Write } from "../../core/model/pipeline.ts";
import { writeSvg } from "../../render/formats/svg/mod.ts";
import { PDF_PAPER, toPdf } from "./pdf.ts";
import { PNG_PAPER, toPng } from "./raster.ts";
import { paintSheet, type Paper, type Sheet } from "./sheet.ts";

/**
 * What a binary format returns. The slow and asynchronous part of its work waits to be called.
 *
 * @param revise Has the last word on SVG that the file holds as such.
 */
export type Conversion = (revise: (svg: string) => string) => Promise<Uint8Array>;

const STEPS_PER_PACKED_BYTE = 10;

/** @param options Where the pictures get the bytes of images from. */
export function binaryFormats(options: RenderOptions = {}): WorkingFormat<Conversion>[] {
  const picture =
    (paper: Paper, convert: (sheet: Sheet) => Promise<Uint8Array>): Write<Conversion> =>
    (_graph, drawing, context) => {
      const sheet = paintSheet(drawing(), paper, context, options);
      return () => {
        context.meter.report("drawing");
        return convert(sheet);
      };
    };
  return [
    format(picture(PNG_PAPER, toPng), "png"),
    format(picture(PDF_PAPER, toPdf), "pdf"),
    format(writeSvgz, "svgz"),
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
