/** PostScript as pixels, through Ghostscript, and how far two such pictures are apart. */

import { TaskError } from "../command.ts";

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue for each pixel, row by row. */
  readonly bytes: Uint8Array;
}

/** In pixels, and in pixels to an inch. */
export interface Paper {
  readonly width: number;
  readonly height: number;
  readonly dpi: number;
}

/** How far a channel may be from the other picture's, of 255. */
const COLOR_TOLERANCE = 3;

/** A picture of each page, or nothing if the program fails. */
export async function rasterize(program: Uint8Array, paper: Paper): Promise<Raster[] | undefined> {
  const file = Deno.makeTempFileSync({ suffix: ".ps" });
  try {
    Deno.writeFileSync(file, program);
    const size = [`-g${paper.width}x${paper.height}`, `-r${paper.dpi}`];
    const output = ["-sDEVICE=ppmraw", "-sstdout=%stderr", "-o", "-"];
    const args = ["-q", "-dSAFER", ...size, ...output, file];
    const { success, stdout } = await new Deno.Command("gs", { args }).output();
    return success ? readPages(stdout) : undefined;
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new TaskError("Ghostscript is missing. Install Debian's ghostscript.");
  } finally {
    Deno.removeSync(file);
  }
}

function readPages(stream: Uint8Array): Raster[] {
  const pages: Raster[] = [];
  for (let start = 0; start < stream.length;) {
    const opening = String.fromCharCode(...stream.subarray(start, start + 200));
    const [header, ...sides] = /^P6\n(?:#.*\n)*(\d+) (\d+)\n255\n/.exec(opening)!;
    const [width, height] = sides.map(Number);
    const end = start + header.length + 3 * width * height;
    pages.push({ width, height, bytes: stream.subarray(start + header.length, end) });
    start = end;
  }
  return pages;
}

/** The pixels of either picture whose colour the other has neither there nor one pixel away. */
export function strayPixels(a: Raster, b: Raster): number {
  const { width, height } = a;
  if (width !== b.width || height !== b.height) return width * height;
  let count = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 3 * (y * width + x);
      if (isAlike(a, at, b, at)) continue;
      if (!hasNear(b, a, x, y) || !hasNear(a, b, x, y)) count++;
    }
  }
  return count;
}

function hasNear(picture: Raster, other: Raster, x: number, y: number): boolean {
  const { width, height } = picture;
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (isAlike(picture, 3 * (row * width + column), other, 3 * (y * width + x))) return true;
    }
  }
  return false;
}

function isAlike({ bytes: a }: Raster, i: number, { bytes: b }: Raster, j: number): boolean {
  return Math.abs(a[i] - b[j]) <= COLOR_TOLERANCE &&
    Math.abs(a[i + 1] - b[j + 1]) <= COLOR_TOLERANCE &&
    Math.abs(a[i + 2] - b[j + 2]) <= COLOR_TOLERANCE;
}

export function inkedPixels({ bytes }: Raster): number {
  let count = 0;
  for (let i = 0; i < bytes.length; i += 3) {
    if ((bytes[i] & bytes[i + 1] & bytes[i + 2]) !== 255) count++;
  }
  return count;
}
