/** The library's render, with the binary formats too. */

import { isEngine, isFormat } from "../../api/parts.ts";
import { writeFormats } from "../../api/renderer.ts";
import { engines, extras, formats, type Input, type RenderOptions } from "../../mod.ts";
import { binaryFormats, type Conversion } from "./formats.ts";

/** One binary format, by its name. */
export async function renderBytes(
  input: Input,
  name: string,
  options: Omit<RenderOptions, "format">,
): Promise<Uint8Array> {
  const parts = { engines: engines.filter(isEngine), formats: binaryFormats(options), extras };
  const [convert] = writeFormats(parts, input, [name], options);
  return await convert((svg) => svg);
}

/**
 * One layout in each of the named formats: text for the library's own, and bytes for the others.
 *
 * @param revise Has the last word on each SVG, and is told its place in `names`.
 */
export async function renderFiles(
  input: Input,
  names: readonly string[],
  options: Omit<RenderOptions, "format">,
  revise: (svg: string, index: number) => string = (svg) => svg,
): Promise<(string | Uint8Array)[]> {
  const all = [...formats.filter(isFormat), ...binaryFormats(options)];
  const parts = { engines: engines.filter(isEngine), formats: all, extras };
  const outputs = writeFormats<string | Conversion>(parts, input, names, options);
  const files: (string | Uint8Array)[] = [];
  // One at a time, so that their pixels are never in memory together.
  for (const [index, output] of outputs.entries()) {
    if (typeof output !== "string") files.push(await output((svg) => revise(svg, index)));
    else files.push(names[index].startsWith("svg") ? revise(output, index) : output);
  }
  return files;
}
