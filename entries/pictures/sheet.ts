/** A drawing as SVG that a converter can draw without reading any file that the graph names. */

import { type Box, box, type Size } from "../../core/math/geometry.ts";
import type { RenderOptions } from "../../mod.ts";
import type { Context } from "../../core/model/context.ts";
import type { Drawing } from "../../core/model/drawn/drawing.ts";
import { withUniqueIds } from "../../render/formats/ids.ts";
import type { Medium } from "../../render/painter.ts";
import { viewOf } from "../../render/view.ts";
import { paintDrawing } from "../../render/walk.ts";
import type { EmbeddedImage } from "./embed.ts";
import { SheetPainter } from "./painter.ts";

/** What a format assumes where the graph is silent. */
export interface Paper {
  readonly dpi: number;
  /** In inches. */
  readonly margin: number;
}

export interface Picture {
  /** The content of an `svg` element. */
  readonly markup: string;
  /** What is shown of it, in pixels. `bottom` is the lesser y. */
  readonly area: Readonly<Box>;
  readonly size: Size;
}

export interface Sheet extends Picture {
  /** Each as often as it is drawn. */
  readonly images: readonly EmbeddedImage[];
  readonly context: Context;
}

export function paintSheet(
  drawing: Drawing,
  paper: Paper,
  context: Context,
  options: RenderOptions,
): Sheet {
  const { graph } = drawing;
  const { dpi } = paper;
  const medium: Medium = { pad: 4, dpi, webColors: true, layered: false, innermostFirst: false };
  const view = viewOf(drawing, medium);

  const painter = new SheetPainter(graph, view, context, options);
  paintDrawing(drawing, view, medium, painter, context);

  const margin = graph.attributes.text("margin") ? 0 : paper.margin * view.dpi;
  const width = Math.max(view.page.width, 1) + 2 * margin;
  const height = Math.max(view.page.height, 1) + 2 * margin;
  const area = box(-margin, -margin, width - margin, height - margin);
  const images = painter.drawnImages;
  // Ids show in a picture only where a label follows the path that has one.
  const painted = `${painter.markup}`;
  const followsPaths = !context.exact && painted.includes("<textPath");
  const markup = followsPaths ? withUniqueIds(painted, graph, context) : painted;
  return { markup, area, size: { width, height }, images, context };
}

/** The picture as a document, stretched to its `size`. */
export function svgOf({ markup, area, size }: Picture): string {
  const { left, bottom, right, top } = area;
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"` +
    ` width="${size.width}" height="${size.height}" preserveAspectRatio="none"` +
    ` viewBox="${left} ${bottom} ${right - left} ${top - bottom}">${markup}</svg>`;
}
