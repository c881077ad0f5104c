/** PDF, by PDFKit. Text is set in PDF's standard fonts, which are those that the layout assumed. */

import { buffer } from "node:stream/consumers";
import { box } from "../math/geometry.ts";
import { resolveReferences } from "../render/formats/xml.ts";
import { dataUrl } from "./data_url.ts";
import { type Genre, genreOf } from "./fonts.ts";
import { loadPdfLibraries } from "./libraries.ts";
import { toPng, typeset } from "./raster.ts";
import { type Paper, type Sheet, svgOf } from "./sheet.ts";

export const PDF_PAPER: Paper = { dpi: 72, margin: 0.5 };

/** Regular, bold, italic, and both. */
const STANDARD_FONTS: Readonly<Record<Genre, readonly string[]>> = {
  "serif": ["Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"],
  "sans-serif": ["Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Helvetica-BoldOblique"],
  "monospace": ["Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"],
};

/** The standard fonts have the characters of Windows-1252. */
const BEYOND_STANDARD_FONTS = /[^\s -~¡-ÿ€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/;

/** An image of a kind that PDFKit cannot read. */
const FOREIGN_IMAGE =
  /<image xlink:href="(data:image\/(?:gif|svg)[^"]*)" width="(.*?)px" height="(.*?)px"/g;

/** Pixels to a point, for such an image. */
const IMAGE_SCALE = 4;

export async function toPdf(sheet: Sheet): Promise<Uint8Array> {
  const { PdfKit, svgToPdf } = await loadPdfLibraries();
  const { size: { width, height }, warn } = sheet;
  // A fixed date keeps the bytes the same from run to run.
  const info = { Creator: "dotloom", CreationDate: new Date(0) };
  const document = new PdfKit({ size: [width, height], info });
  for (const layer of await layersOf(await withPngImages(sheet))) {
    svgToPdf(document, layer, 0, 0, {
      assumePt: true,
      fontCallback: (families, bold, italic) =>
        STANDARD_FONTS[genreOf(families)][Number(bold) + 2 * Number(italic)],
      warningCallback: (message) => warn("layout", `in the PDF: ${message.slice(0, 100)}`),
    });
  }
  document.end();
  return new Uint8Array(await buffer(document));
}

/** The picture, and over it as outlines any text that the standard fonts cannot set. */
async function layersOf(sheet: Sheet): Promise<string[]> {
  const text = /<text .*?<\/text>/gs;
  const needsOutlines = (element: string): boolean =>
    BEYOND_STANDARD_FONTS.test(resolveReferences(element));
  const below = sheet.markup.replace(text, (element) => needsOutlines(element) ? "" : element);
  if (below === sheet.markup) return [svgOf(sheet)];

  const above = sheet.markup.replace(
    text,
    (element) => needsOutlines(element) ? `<g visibility="visible">${element}</g>` : "",
  );
  const outlines = await typeset({ ...sheet, markup: `<g visibility="hidden">${above}</g>` });
  return [svgOf({ ...sheet, markup: below }), outlines.toString()];
}

async function withPngImages(sheet: Sheet): Promise<Sheet> {
  let { markup } = sheet;
  for (const [start, url, across, up] of sheet.markup.matchAll(FOREIGN_IMAGE)) {
    const png = await toPng({
      markup: `${start} preserveAspectRatio="xMinYMin meet"/>`,
      area: box(0, 0, Number(across), Number(up)),
      size: { width: Number(across) * IMAGE_SCALE, height: Number(up) * IMAGE_SCALE },
      warn: sheet.warn,
    });
    markup = markup.replace(start, start.replace(url, dataUrl(png)!));
  }
  return { ...sheet, markup };
}
