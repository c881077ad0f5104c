/** SVG to PNG, by resvg as WebAssembly. An edge host has neither a canvas nor any font. */

import type * as Resvg from "@resvg/resvg-wasm";
import { type Diagnostic, DotError } from "../../mod.ts";

/** They have the widths of Times, Helvetica and Courier, which the layout assumes. */
export type Family = "Tinos" | "Arimo" | "Cousine";

export interface Assets {
  readonly resvg: Pick<typeof Resvg, "initWasm" | "Resvg">;
  readonly wasm: Resvg.InitInput;
  readonly fonts: readonly { readonly family: Family; readonly bytes: Uint8Array }[];
}

type Warn = (diagnostic: Diagnostic) => void;

/** @param zoom Pixels to a point of the SVG. */
export type Rasterize = (svg: string, zoom: number, warn: Warn) => Promise<Uint8Array<ArrayBuffer>>;

/** WebAssembly never gives memory back, and a pixel takes 4 bytes. */
const MAX_PIXELS = 4_000_000;

/** Beyond the Latin, Greek and Cyrillic letters and the common signs that all three fonts have. */
const BEYOND_FONTS = /[^\0-\u052f\u1e00-\u2026\u2030€™←-↕−√∞≈≠≤≥]/u;

/** The assets are loaded for the first PNG, so that the other formats start without them. */
export function createRasterizer(loadAssets: () => Promise<Assets>): Rasterize {
  let ready: Promise<Assets> | undefined;
  const start = async (): Promise<Assets> => {
    const assets = await loadAssets();
    await assets.resvg.initWasm(assets.wasm);
    return assets;
  };
  return async (svg, zoom, warn) => {
    const width = widthInPixels(svg, zoom);
    const plain = selfContained(svg, warn);
    const { resvg, fonts } = await (ready ??= start());
    const used = fonts.filter(({ family }) => plain.includes(`font-family="${family}"`));
    const picture = new resvg.Resvg(plain, {
      fitTo: { mode: "width", value: width },
      font: { fontBuffers: used.map(({ bytes }) => bytes) },
    });
    const pixels = picture.render();
    const png = new Uint8Array(pixels.asPng());
    pixels.free();
    picture.free();
    return png;
  };
}

function widthInPixels(svg: string, zoom: number): number {
  const [width, height] = /<svg width="(.*?)pt" height="(.*?)pt"/.exec(svg)!.slice(1)
    .map((points) => Math.round(zoom * Number(points)));
  if (width * height > 0 && width * height <= MAX_PIXELS) return width;
  const extent = `a PNG of ${width} by ${height} pixels`;
  throw new DotError(
    "limit",
    `${extent} is empty, or has more than ${MAX_PIXELS}; set size or dpi`,
  );
}

/** The SVG in the fonts at hand, and without what only a page can supply. */
function selfContained(svg: string, warn: Warn): string {
  // Nothing could stop resvg on an image that takes hours.
  if (svg.includes("<image ")) {
    warn({ severity: "warning", code: "image", message: "images are left out of a PNG" });
  }
  const [foreign] = BEYOND_FONTS.exec(svg.match(/<text .*?<\/text>/gs)?.join("") ?? "") ?? [];
  if (foreign) {
    const message = `the fonts of a PNG may lack "${foreign}"; ask for SVG instead`;
    warn({ severity: "warning", code: "label", message });
  }
  return svg.replace(/<image [^>]*>/g, "")
    .replace(/(?<= font-family=")[^"]*/g, familyFor)
    .replace(/(?<= (?:fill|stroke)=")var\([\w-]+,? *([^"]*)\)/g, (_, color) => color || "black");
}

function familyFor(names: string): Family {
  if (/mono|cour|consol/i.test(names)) return "Cousine";
  return /times|roman|serif/i.test(names) && !/sans/i.test(names) ? "Tinos" : "Arimo";
}
