/** PDF, by PDFKit. Text is set in PDF's standard fonts, which are those that the layout assumed. */

import { buffer } from "node:stream/consumers";
import { box } from "../../core/math/geometry.ts";
import { resolveReferences } from "../../render/formats/xml.ts";
import { runInTime } from "./deadline.ts";
import { embed } from "./embed.ts";
import { type Genre, genreOf, needsCursiveFont } from "./fonts.ts";
import { loadPdfLibraries } from "./libraries.ts";
import { enforcePixels, toOutlines, withinBounds } from "./raster.ts";
import { convert } from "./resvg.ts";
import { type Paper, type Picture, type Sheet, svgOf } from "./sheet.ts";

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
  const { size: { width, height }, context: { warn, meter, corrections } } = sheet;
  const layers = await layersOf(await withPngImages(sheet));
  const { PdfKit, svgToPdf } = await loadPdfLibraries();
  // A fixed date keeps the bytes the same from run to run.
  const info = { Creator: "dotloom", CreationDate: new Date(0) };
  const document = new PdfKit({ size: [width, height], info });
  runInTime(() => {
    for (const layer of layers) {
      svgToPdf(document, layer, 0, 0, {
        assumePt: true,
        imageCallback: onlyEmbedded,
        fontCallback: (families, bold, italic) =>
          STANDARD_FONTS[genreOf(families, corrections)][Number(bold) + 2 * Number(italic)],
        warningCallback: (message) => warn("layout", `in the PDF: ${message.slice(0, 100)}`),
      });
    }
    document.end();
  }, meter);
  return new Uint8Array(await buffer(document));
}

/** PDFKit would open any other address as a file. */
function onlyEmbedded(address: string): string {
  const url = address.replace(/\s+/g, "");
  return /^data:image\/[a-z+]+;base64,/.test(url) ? url : "";
}

/** The picture, and over it as outlines any text that the standard fonts cannot set. */
async function layersOf(sheet: Sheet): Promise<string[]> {
  const text = /<text .*?<\/text>/gs;
  const needsOutlines = (element: string): boolean =>
    BEYOND_STANDARD_FONTS.test(resolveReferences(element)) ||
    needsCursiveFont(element, sheet.context.corrections);
  const below = sheet.markup.replace(text, (element) => needsOutlines(element) ? "" : element);
  if (below === sheet.markup) return [svgOf(sheet)];

  const above = sheet.markup.replace(
    text,
    (element) => needsOutlines(element) ? `<g visibility="visible">${element}</g>` : "",
  );
  const outlines = await toOutlines({ ...sheet, markup: `<g visibility="hidden">${above}</g>` });
  return [svgOf({ ...sheet, markup: below }), outlines];
}

async function withPngImages(sheet: Sheet): Promise<Sheet> {
  const { images, context } = sheet;
  const foreign = new Map<string, Picture>();
  for (const [start, _url, across, up] of sheet.markup.matchAll(FOREIGN_IMAGE)) {
    const area = box(0, 0, Number(across), Number(up));
    const size = withinBounds(
      { width: area.right * IMAGE_SCALE, height: area.top * IMAGE_SCALE },
      context,
    );
    foreign.set(start, { markup: `${start} preserveAspectRatio="xMinYMin meet"/>`, area, size });
  }
  const pictures = [...foreign.values()];
  // PDFKit reads each image once, and copies a JPEG as it is.
  const decoded = [...new Set(images)].filter(({ type }) => type !== "jpeg");
  enforcePixels(pictures.map(({ size }) => size), decoded, context);

  const pngs = await convert(pictures.map(svgOf), "png", context.meter);
  const urls = new Map([...foreign.keys()].map((start, index) => [start, embed(pngs[index])!.url]));
  const markup = sheet.markup.replace(
    FOREIGN_IMAGE,
    (start, url) => start.replace(url, urls.get(start)!),
  );
  return { ...sheet, markup };
}
