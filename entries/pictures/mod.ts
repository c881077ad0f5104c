/** The library's render, with the binary formats too. */

import { extras } from "../../api/extras/mod.ts";
import { formats } from "../../api/formats.ts";
import { isEngine, isFormat } from "../../api/parts.ts";
import { writeFormats } from "../../api/renderer.ts";
import type { Engine, Input, RenderOptions } from "../../mod.ts";
import { binaryFormats, type Conversion, pictureFormats } from "./formats.ts";
import type { Bytes, PictureOptions } from "./options.ts";

/** One picture, by the name of its format. */
export async function renderBytes(
  engines: readonly Engine[],
  input: Input,
  name: string,
  options: PictureOptions,
): Promise<Bytes> {
  const parts = { engines: engines.filter(isEngine), formats: pictureFormats(options), extras };
  const [convert] = writeFormats(parts, input, [name], withoutFonts(options));
  // A `Buffer` may share its memory with others.
  return new Uint8Array(await convert((svg) => svg));
}

/**
 * One layout in each of the named formats: text for the library's own, and bytes for the others.
 *
 * @param revise Has the last word on each SVG, and is told its place in `names`.
 */
export async function renderFiles(
  engines: readonly Engine[],
  input: Input,
  names: readonly string[],
  options: PictureOptions,
  revise: (svg: string, index: number) => string = (svg) => svg,
): Promise<(string | Uint8Array)[]> {
  const all = [...formats.filter(isFormat), ...binaryFormats(options)];
  const parts = { engines: engines.filter(isEngine), formats: all, extras };
  const outputs = writeFormats<string | Conversion>(parts, input, names, withoutFonts(options));
  const files: (string | Uint8Array)[] = [];
  // One at a time, so that their pixels are never in memory together.
  for (const [index, output] of outputs.entries()) {
    if (typeof output !== "string") files.push(await output((svg) => revise(svg, index)));
    else files.push(names[index].startsWith("svg") ? revise(output, index) : output);
  }
  return files;
}

/** The library refuses an option that it does not know, and options that are no object. */
function withoutFonts(options: PictureOptions): RenderOptions {
  return options?.fonts === undefined
    ? options
    : Object.assign({ ...options }, { fonts: undefined });
}
