/** The optional package that gives Node and Deno a canvas, and what is used of it. */

import { createRequire } from "node:module";
import process from "node:process";
import type { Size } from "../../core/math/geometry.ts";
import { DotError } from "../../core/model/diagnostics.ts";
import type { CanvasContext } from "../canvas/context.ts";

export interface Skia {
  createCanvas(width: number, height: number): Size & {
    getContext(kind: "2d"): CanvasContext;
    encode(encoding: BitmapEncoding, quality?: number): Promise<Uint8Array>;
  };
  loadImage(file: Uint8Array): Promise<Size>;
  readonly PDFDocument: new (metadata: { creator: string }) => {
    beginPage(width: number, height: number): CanvasContext;
    endPage(): void;
    close(): Uint8Array;
  };
  /** One list for the whole process. */
  readonly GlobalFonts: {
    readonly families: readonly { family: string; styles: readonly FaceStyle[] }[];
    /** Gives a key, or `null` if the file is no font. */
    register(file: Uint8Array, alias?: string, descriptors?: object): object | null;
    removeBatch(keys: object[]): void;
  };
}

export type BitmapEncoding = "png" | "jpeg" | "gif" | "webp";

export interface FaceStyle {
  readonly weight: number;
  readonly width: string;
  readonly style: string;
}

export async function loadSkia(): Promise<Skia> {
  try {
    // Its own types are those of the DOM, which this package does without.
    return await import("@napi-rs/canvas") as unknown as Skia;
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    const need = "this format needs the npm package @napi-rs/canvas, which did not load";
    throw Object.assign(new DotError("option", `${need}: ${reason}`), { cause });
  }
}

/** The files that the package was loaded from, so that another process need not look for it. */
export function pathsOf(skia: Skia): { main: string | undefined; addon: string | undefined } {
  const paths = Object.entries(createRequire(process.execPath).cache)
    .filter(([, module]) => module?.exports?.GlobalFonts === skia.GlobalFonts);
  return {
    main: paths.find(([, module]) => module?.exports.createCanvas)?.[0],
    addon: paths.find(([path]) => path.endsWith(".node"))?.[0],
  };
}
