/** The optional libraries, each loaded when it is first needed. */

import type { Readable } from "node:stream";
import { DotError } from "../../mod.ts";

export interface Resvg {
  /** Its string is the same picture as SVG, with the text turned into outlines. */
  readonly Resvg: new (svg: string, options: object) => { toString(): string };
  readonly renderAsync: (svg: string, options: object) => Promise<{ asPng(): Uint8Array }>;
}

interface PdfKit {
  new (options: { size: [number, number]; info: Record<string, unknown> }): PdfDocument;
}

export interface PdfDocument extends Readable {
  end(): void;
}

type SvgToPdf = (document: PdfDocument, svg: string, x: number, y: number, options: {
  assumePt: boolean;
  imageCallback(address: string): string;
  fontCallback(families: string, bold: boolean, italic: boolean): string;
  warningCallback(message: string): void;
}) => void;

export function loadResvg(): Promise<Resvg> {
  return load("@resvg/resvg-js", import("@resvg/resvg-js"));
}

export async function loadPdfLibraries(): Promise<{ PdfKit: PdfKit; svgToPdf: SvgToPdf }> {
  const { default: PdfKit } = await load("pdfkit", import("pdfkit"));
  const { default: svgToPdf } = await load("svg-to-pdfkit", import("svg-to-pdfkit"));
  return { PdfKit, svgToPdf };
}

async function load<Module>(name: string, loading: Promise<Module>): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    const message = `this format needs the npm package ${name}, which did not load: ${reason}`;
    throw Object.assign(new DotError("option", message), { cause });
  }
}
