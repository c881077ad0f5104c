/** From a drawing to a sheet that is within every limit. */

import { boundsOf, box, ORIGIN, padded, type Size } from "../../core/math/geometry.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import { enforceLimit } from "../../core/model/limits.ts";
import { cornersOf } from "../../core/shapes/outlines/boxes.ts";
import type { RenderOptions } from "../../mod.ts";
import type { Medium } from "../../render/painter.ts";
import { toPixels, type View, viewOf } from "../../render/view.ts";
import { paintDrawing } from "../../render/walk.ts";
import { Album, type UsedImage } from "./album.ts";
import { Inks } from "./inks.ts";
import { CanvasPainter } from "./painter.ts";
import type { Sheet } from "./sheet.ts";
import { type TypeCase, Typesetter } from "./typesetter.ts";

/** What a format assumes where the graph is silent, and what it can hold. */
export interface Paper {
  /** A page has links, and is measured in points. */
  readonly kind: "bitmap" | "page";
  readonly dpi: number;
  /** In inches. */
  readonly margin: number;
  readonly longestSide: number;
}

/** The longest side is Graphviz's bound, which is also that of many viewers. */
export const BITMAP: Paper = { kind: "bitmap", dpi: 96, margin: 0, longestSide: 32_767 };

/** A gigabyte, and the most that a browser allocates. */
const MOST_PIXELS = 2 ** 28;

/** Pixels to a point of a page, for an SVG image. */
const IMAGE_SCALE = 4;
const LONGEST_IMAGE_SIDE = 8_192;

export interface Composition {
  readonly sheet: Sheet;
  readonly album: Album;
  /** For each image, the size at which it has to become a bitmap before it is drawn, if it has to. */
  readonly bitmapSizes: readonly (Size | undefined)[];
}

export function compose(
  drawing: Drawing,
  paper: Paper,
  typeCase: TypeCase,
  { theme, images }: RenderOptions,
  context: Context,
): Composition {
  const { dpi, kind } = paper;
  const medium: Medium = { pad: 4, dpi, webColors: true, layered: false, innermostFirst: false };
  const view = viewOf(drawing, medium);
  const margin = drawing.graph.attributes.text("margin") ? 0 : paper.margin * view.dpi;
  const { scale, ...frame } = frameOf(view, margin, paper, context);

  const album = new Album(images, context);
  const typesetter = new Typesetter(typeCase, context);
  const materials = { album, typesetter, inks: new Inks(theme, context) };
  const painter = new CanvasPainter(materials, kind === "page", context);
  // The background must reach the edge of the last pixel, which the drawing may end inside.
  const clip = padded(view.clip, 1 / scale);
  // The layout gave each image the room that it takes in a bitmap. A page would squeeze it.
  const imageDpi = viewOf(drawing, { ...medium, dpi: BITMAP.dpi }).dpi;
  paintDrawing(drawing, { ...view, clip, dpi: imageDpi }, medium, painter, context);

  const bitmapSizes = album.images.map((image) =>
    kind === "page" && image.type === "svg+xml" ? bitmapSize(image, scale) : undefined
  );
  const pixels = kind === "page"
    ? sum(album.images.map(({ pixels }, index) => pixels + areaOf(bitmapSizes[index])))
    : areaOf(frame.size) + sum(album.images.map((image) => pixelsDrawn(image, scale)));
  enforceLimit(context.limits, "pixels", pixels, "pixels in the picture and its images");
  return { sheet: { ...frame, marks: painter.marks }, album, bitmapSizes };
}

/** Where the view lies on the sheet, and how many of the sheet's units make a point of the drawing. */
function frameOf(
  view: View,
  margin: number,
  paper: Paper,
  context: Context,
): Omit<Sheet, "marks"> & { scale: number } {
  const width = Math.max(view.page.width, 1) + 2 * margin;
  const height = Math.max(view.page.height, 1) + 2 * margin;
  const shrink = shrinkToFit({ width, height }, paper, context);
  const whole = (length: number): number => Math.max(Math.round(length * shrink), 1);
  const place = (length: number): number => (length + margin) * shrink;

  const scale = view.scale * shrink;
  const origin = toPixels(ORIGIN, view);
  const [x, y] = [place(origin.x), place(origin.y)];
  const shown = boundsOf(cornersOf(view.clip).map((corner) => toPixels(corner, view)));
  const [left, bottom] = [shown.left, shown.bottom].map((edge) => Math.round(place(edge)));
  const [right, top] = [shown.right, shown.top].map((edge) => Math.ceil(place(edge)));
  return {
    scale,
    size: { width: whole(width), height: whole(height) },
    clip: box(left, bottom, right, top),
    transform: view.landscape ? [0, -scale, -scale, 0, x, y] : [scale, 0, 0, -scale, x, y],
  };
}

function shrinkToFit(size: Size, { kind, longestSide }: Paper, { warn }: Context): number {
  const { width, height } = size;
  const byArea = kind === "bitmap" ? Math.sqrt(MOST_PIXELS / areaOf(size)) : 1;
  const shrink = Math.min(longestSide / Math.max(width, height), byArea);
  if (shrink >= 1) return 1;
  const extent = `${width} by ${height} ${kind === "bitmap" ? "pixels" : "points"}`;
  warn("layout", `${extent} is too large; scaling by ${shrink.toPrecision(3)}`);
  return shrink;
}

/** Enough for the largest place that the image is drawn in. */
function bitmapSize({ uses }: UsedImage, scale: number): Size {
  const longest = (side: keyof Size): number => {
    const length = uses.reduce((most, size) => Math.max(most, size[side]), 0);
    return Math.min(Math.ceil(length * scale * IMAGE_SCALE) || 1, LONGEST_IMAGE_SIDE);
  };
  return { width: longest("width"), height: longest("height") };
}

/** An SVG is painted anew for each place, at the size of that place. */
function pixelsDrawn({ type, pixels, uses }: UsedImage, scale: number): number {
  const painted = type === "svg+xml" ? sum(uses.map(areaOf)) * scale * scale : 0;
  return pixels * uses.length + Math.ceil(painted);
}

function areaOf(size: Size | undefined): number {
  return size ? size.width * size.height : 0;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
