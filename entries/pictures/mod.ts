/** The binary formats. Each is written as SVG beside the text formats, and then converted. */

import { Buffer } from "node:buffer";
import { format } from "../../api/parts.ts";
import {
  createRenderer,
  engines,
  extras,
  type Format,
  formats,
  type Input,
  type RenderOptions,
} from "../../mod.ts";
import type { Meter } from "../../core/model/meter.ts";
import { writeSvg } from "../../render/formats/svg/mod.ts";
import { PDF_PAPER, toPdf } from "./pdf.ts";
import { PNG_PAPER, toPng } from "./raster.ts";
import { paintSheet, type Paper, type Sheet } from "./sheet.ts";

export const BINARY_FORMATS: readonly string[] = ["png", "pdf", "svgz"];

const STEPS_PER_PACKED_BYTE = 10;

/**
 * One layout in each of the named formats: text for the library's own, and bytes for these.
 *
 * @param revise Has the last word on each SVG, and is told its place in `names`.
 */
export async function renderFiles(
  input: Input,
  names: readonly string[],
  options: Omit<RenderOptions, "format">,
  revise: (svg: string, index: number) => string = (svg) => svg,
): Promise<(string | Uint8Array)[]> {
  // A writer is synchronous and returns text, so these leave their conversions here instead.
  const conversions = new Map<string, (text: string) => Promise<Uint8Array>>();
  const picture = (name: string, paper: Paper, convert: (sheet: Sheet) => Promise<Uint8Array>) =>
    format((_graph, drawing, context) => {
      const sheet = paintSheet(drawing(), paper, context, options);
      conversions.set(name, () => {
        context.meter.report("drawing");
        return convert(sheet);
      });
      return "";
    }, name);
  const svgz = format((graph, drawing, context) => {
    conversions.set("svgz", (svg) => gzip(svg, context.meter));
    return writeSvg(graph, drawing, context);
  }, "svgz");
  const binary: Format[] = [
    picture("png", PNG_PAPER, toPng),
    picture("pdf", PDF_PAPER, toPdf),
    svgz,
  ];

  const { renderFormats } = createRenderer({ engines, formats: [...formats, ...binary], extras });
  const texts = renderFormats(input, names, options);
  const files: (string | Uint8Array)[] = [];
  // One at a time, so that their pixels are never in memory together.
  for (const [index, name] of names.entries()) {
    const text = name.startsWith("svg") ? revise(texts[name], index) : texts[name];
    files.push(await conversions.get(name)?.(text) ?? text);
  }
  return files;
}

async function gzip(text: string, meter: Meter): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const part of new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))) {
    meter.spend(STEPS_PER_PACKED_BYTE * part.length);
    parts.push(part);
  }
  return new Uint8Array(Buffer.concat(parts));
}
