/**
 * PNG, JPEG, GIF, WebP and PDF, on Node and Deno. Unlike the rest of the library, this entry needs
 * a platform: it loads `@napi-rs/canvas` on first use, which reads the system's fonts. Under
 * `limits.timeMs`, it draws in a process of its own. In a browser, use `/canvas`.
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

import { engines, type Input } from "../../mod.ts";
import { renderBytes } from "../pictures/mod.ts";
import type { Bytes, PictureOptions } from "../pictures/options.ts";

export type { Bytes, PictureOptions };

/** The formats of {@link renderPicture}. */
export type PictureFormat = "png" | "jpg" | "jpeg" | "gif" | "webp" | "pdf";

/**
 * Lays a graph out and draws it as a PNG, at the graph's `dpi` or else 96. Its pixels are those
 * that the image map formats count in. An image is drawn only if `images` gives its bytes.
 *
 * @throws {DotError} As `render` does, or if `@napi-rs/canvas` cannot be loaded.
 */
export function renderPng<EngineGiven extends string = string>(
  input: Input,
  options: PictureOptions<EngineGiven> = {},
): Promise<Bytes> {
  return renderBytes(engines, input, "png", options);
}

/**
 * As {@link renderPng}, but gives a PDF of one page, with links and with text that can be selected.
 *
 * @throws {DotError} As `render` does, or if `@napi-rs/canvas` cannot be loaded.
 */
export function renderPdf<EngineGiven extends string = string>(
  input: Input,
  options: PictureOptions<EngineGiven> = {},
): Promise<Bytes> {
  return renderBytes(engines, input, "pdf", options);
}

/**
 * As {@link renderPng}, in any format of picture.
 *
 * ```ts
 * import { renderPicture } from "@dotloom/dotloom/png";
 *
 * const gif = await renderPicture("digraph { a -> b }", "gif");
 * console.log(new TextDecoder().decode(gif.subarray(0, 6))); // GIF89a
 * ```
 *
 * @throws {DotError} As `render` does, or if `@napi-rs/canvas` cannot be loaded.
 */
export function renderPicture<EngineGiven extends string = string>(
  input: Input,
  format: PictureFormat,
  options: PictureOptions<EngineGiven> = {},
): Promise<Bytes> {
  return renderBytes(engines, input, format, options);
}
