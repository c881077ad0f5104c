/**
 * PNG and PDF. Unlike the rest of the library, this entry needs a platform: it loads resvg and
 * PDFKit on first use, and they read the system's fonts. Under `limits.timeMs`, resvg runs in a
 * process of its own, if one may be started.
 *
 * ```ts
 * import { renderPng } from "@dotloom/dotloom/png";
 * import { writeFile } from "node:fs/promises";
 *
 * const png = await renderPng("digraph { a -> b }", { graphAttributes: { dpi: 192 } });
 * await writeFile("graph.png", png);
 * ```
 *
 * @module
 */

import type { Input, RenderOptions } from "../../mod.ts";
import { renderBytes } from "../pictures/mod.ts";

/**
 * Lays a graph out and draws it as a PNG, at the graph's `dpi` or else 96. Its pixels are those
 * that the image map formats count in. An image is drawn only if `images` gives its bytes.
 *
 * @throws {DotError} As `render` does, or if `@resvg/resvg-js` cannot be loaded.
 */
export async function renderPng(
  input: Input,
  options: Omit<RenderOptions, "format"> = {},
): Promise<Uint8Array> {
  return await renderBytes(input, "png", options);
}

/**
 * Lays a graph out and draws it as a PDF of one page. An image is drawn only if `images` gives its
 * bytes.
 *
 * @throws {DotError} As `render` does, or if `pdfkit` or `svg-to-pdfkit` cannot be loaded.
 */
export async function renderPdf(
  input: Input,
  options: Omit<RenderOptions, "format"> = {},
): Promise<Uint8Array> {
  return await renderBytes(input, "pdf", options);
}
