/** PostScript documents, which follow Adobe's structuring conventions. */

import { type Box, POINTS_PER_INCH } from "../../../core/math/geometry.ts";
import { roundToInteger } from "../../../core/math/rounding.ts";
import type { Context } from "../../../core/model/context.ts";
import type { Drawing } from "../../../core/model/drawn/drawing.ts";
import { enforceLimit } from "../../../core/model/limits.ts";
import type { Write } from "../../../core/model/pipeline.ts";
import type { SourceGraph } from "../../../core/model/source/source_graph.ts";
import { selectLayers } from "../../layers.ts";
import type { Medium } from "../../painter.ts";
import { type View, viewOf } from "../../view.ts";
import { layerPainter, warnAboutPages } from "../../walk.ts";
import { rounded } from "../numbers.ts";
import { TextBuilder } from "../text_builder.ts";
import { type Page, pagesInOrder, paginate, type Pagination } from "./pages.ts";
import { numbers } from "./paint.ts";
import { PostScriptPainter } from "./painter.ts";
import { PROLOGUE } from "./prologue.ts";
import { commentText } from "./text.ts";

type Dialect = "ps" | "ps2" | "eps";

const MEDIUM: Medium = {
  pad: 4,
  dpi: 72,
  webColors: false,
  layered: true,
  innermostFirst: false,
  straightText: true,
};

/** About what an empty page takes, in characters. */
const PAGE_LENGTH = 250;

/** The longest side of a page that PDF viewers show, in points. */
const PDF_SIDE = 14_400;

/** `ps`: pages for a printer's own paper. */
export const writePs: Write = (_graph, drawing, context) => document("ps", drawing(), context);

/** `ps2`: each page asks for paper of its own size, for conversion to PDF. */
export const writePs2: Write = (_graph, drawing, context) => document("ps2", drawing(), context);

/** `eps`: one page, to be placed in another document. */
export const writeEps: Write = (_graph, drawing, context) => document("eps", drawing(), context);

function document(dialect: Dialect, drawing: Drawing, context: Context): string {
  const { graph } = drawing;
  const { warn, limits, meter } = context;
  const hasPages = dialect !== "eps";
  if (!hasPages) warnAboutPages(graph, context);
  const view = viewOf(drawing, MEDIUM);
  const layers = selectLayers(graph, hasPages, warn);
  const pagination = paginate(graph.attributes, view, hasPages, warn);
  const count = layers.length * pagination.columns * pagination.rows;
  // Every page looks at every object, so the pages are counted as if each showed them all.
  const pageLength = PAGE_LENGTH + drawing.nodes.length + drawing.edges.length;
  enforceLimit(limits, "outputLength", count * pageLength, "characters of output");
  const pages = pagesInOrder(graph.attributes, view, pagination, warn);
  const bounds = inDeviceUnits(pagination.frame, view);
  const setup = dialect === "ps2" ? paperRequest(bounds, context) : "";

  const output = new TextBuilder(context);
  const painter = new PostScriptPainter(output, view.scale, context);
  const paint = layerPainter(drawing, view.dpi, MEDIUM, painter, context);
  output.add(header(dialect, graph, count, bounds));
  let number = 0;
  for (const layer of layers) {
    for (const page of pages) {
      meter.spend(pageLength);
      output.add(
        `%%Page: ${++number} ${number}\n` +
          `%%PageOrientation: ${view.landscape ? "Landscape" : "Portrait"}\n` +
          `Dotloom begin\n${setup}save\n${pages.length > 1 ? cornerNote(page) : ""}` +
          placement(page, pagination, view),
      );
      paint(layer, page.clip);
      output.add("restore end showpage\n");
    }
  }
  return `${output}%%Trailer\n%%EOF\n`;
}

function header(
  dialect: Dialect,
  { name, attributes }: SourceGraph,
  pages: number,
  { left, bottom, right, top }: Readonly<Box>,
): string {
  const comment = attributes.text("comment");
  return `%!PS-Adobe-3.0${dialect === "eps" ? " EPSF-3.0" : ""}\n%%Creator: dotloom\n` +
    (name[0] === "%" ? "" : `%%Title: ${commentText(name)}\n`) +
    `%%LanguageLevel: 3\n%%Pages: ${pages}\n%%BoundingBox: ${numbers(left, bottom, right, top)}\n` +
    `%%EndComments\n${comment && `% ${commentText(comment)}\n`}` +
    `%%BeginProlog\n${PROLOGUE}%%EndProlog\n`;
}

function paperRequest({ left, bottom, right, top }: Readonly<Box>, { warn }: Context): string {
  if (Math.max(right, top) > PDF_SIDE) {
    warn("attribute", `the page is beyond PDF's ${PDF_SIDE} points a side; set size or page`);
  }
  return `<< /PageSize [${numbers(right, top)}] >> setpagedevice\n` +
    `[/CropBox [${numbers(left, bottom, right, top)}] /PAGES pdfmark\n`;
}

/** Says where a page belongs among the others. */
function cornerNote({ column, row }: Page): string {
  return `/Times-Roman 8 selectfont 0 0 moveto ((${column},${row})) show newpath\n`;
}

/** Clips to the frame, and then scales, turns and moves the page's part of the drawing into it. */
function placement({ clip }: Page, { frame }: Pagination, view: View): string {
  const { left, bottom, right, top } = inDeviceUnits(frame, view);
  const { zoom, landscape } = view;
  const scale = rounded(view.scale, 6);
  const shift = landscape
    ? numbers(frame.bottom / zoom - clip.left, -frame.left / zoom - clip.top)
    : numbers(frame.left / zoom - clip.left, frame.bottom / zoom - clip.bottom);
  return `${numbers(left, bottom, right - left, top - bottom)} rectclip\n` +
    `${scale} ${scale} scale ${landscape ? 90 : 0} rotate ${shift} translate\n`;
}

/** As in Graphviz, `dpi` enlarges the picture and its margins. */
function inDeviceUnits({ left, bottom, right, top }: Readonly<Box>, { dpi }: View): Box {
  const units = (length: number): number => roundToInteger(length * dpi / POINTS_PER_INCH);
  return { left: units(left), bottom: units(bottom), right: units(right), top: units(top) };
}
