/**
 * Draws on a canvas, in a page or a web worker. It needs no package, and uses the browser's fonts.
 *
 * ```ts ignore
 * import { renderPngBlob, renderToCanvas } from "@dotloom/dotloom/canvas";
 *
 * await renderToCanvas("digraph { a -> b }", document.querySelector("canvas")!);
 *
 * const png = renderPngBlob("digraph { a -> b }");
 * await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
 * ```
 *
 * @module
 */

import { format, isEngine } from "../../api/parts.ts";
import { writeFormats } from "../../api/renderer.ts";
import type { Size } from "../../core/math/geometry.ts";
import { DotError, engines, extras, type Input, type RenderOptions } from "../../mod.ts";
import { BITMAP, compose } from "./compose.ts";
import { type ConfinedImage, dataUrl } from "./confine.ts";
import type { CanvasContext } from "./context.ts";
import { drawSheet } from "./sheet.ts";

/** An `HTMLCanvasElement` or an `OffscreenCanvas`. */
export interface Canvas {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** Gives the context of Canvas 2D. */
  getContext(kind: "2d"): unknown;
}

/** What is used of a browser's globals. A worker has no `Image`. */
interface Browser {
  OffscreenCanvas: new (width: number, height: number) => Canvas & {
    convertToBlob(): Promise<Blob>;
  };
  Image: new () => Size & { src: string; decode(): Promise<void> };
  createImageBitmap(file: Blob): Promise<Size>;
}

const browser = globalThis as unknown as Browser;

/**
 * Lays a graph out, gives the canvas its size in pixels, and draws it there, at the graph's `dpi`
 * or else 96. An image is drawn only if `images` gives its bytes. A failure leaves the canvas alone.
 *
 * @throws {DotError} As `render` does, or if the canvas has no 2D context.
 */
export async function renderToCanvas<EngineGiven extends string = string>(
  input: Input,
  canvas: Canvas,
  options: Omit<RenderOptions<EngineGiven>, "format"> = {},
): Promise<void> {
  const target = contextOf(canvas);
  const typeCase = { ruler: contextOf(createCanvas()), families: [] };
  const onCanvas = format(
    (_graph, drawing, context) => compose(drawing(), BITMAP, typeCase, options, context),
    "canvas",
  );
  const parts = { engines: engines.filter(isEngine), formats: [onCanvas], extras };
  const [{ sheet, album }] = writeFormats(parts, input, onCanvas.names, options);

  const images = await Promise.all(
    album.images.map((image) => decode(image).catch(() => undefined)),
  );
  album.reportDamage(images.map(Boolean));
  Object.assign(canvas, sheet.size);
  drawSheet(target, sheet, images);
}

/**
 * As {@link renderToCanvas}, but gives a PNG to download, upload or put on the clipboard.
 *
 * @throws {DotError} As `render` does, or if the browser cannot make a canvas so large.
 */
export async function renderPngBlob<EngineGiven extends string = string>(
  input: Input,
  options: Omit<RenderOptions<EngineGiven>, "format"> = {},
): Promise<Blob> {
  const canvas = createCanvas();
  await renderToCanvas(input, canvas, options);
  return await canvas.convertToBlob().catch((cause) => {
    const message = `this browser cannot make a PNG of ${canvas.width} by ${canvas.height} pixels`;
    throw Object.assign(new DotError("limit", `${message}; lower dpi`), { cause });
  });
}

function createCanvas(): InstanceType<Browser["OffscreenCanvas"]> {
  if (browser.OffscreenCanvas) return new browser.OffscreenCanvas(1, 1);
  throw new DotError("option", "there is no OffscreenCanvas here; use the entry /png instead");
}

function contextOf(canvas: Canvas): CanvasContext {
  const context = canvas?.getContext?.("2d");
  if (context) return context as CanvasContext;
  throw new DotError("option", "a canvas with a 2D context is needed; off the browser, use /png");
}

/** Browsers decode SVG only as an element. */
async function decode(image: ConfinedImage): Promise<Size> {
  if (image.type !== "svg+xml") {
    return await browser.createImageBitmap(new Blob([image.bytes.slice()]));
  }
  const element = Object.assign(new browser.Image(), { src: dataUrl(image) });
  await element.decode();
  return element;
}
