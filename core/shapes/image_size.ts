/** The size that an image file states in its header. */

import { POINTS_PER_INCH } from "../math/geometry.ts";
import { round } from "../math/rounding.ts";
import type { ImageSize } from "../model/context.ts";
import { scanNumber } from "../model/values/scan.ts";

/** How much of an SVG or PostScript file is searched. */
const TEXT_PREFIX = 1 << 20;

/** Graphviz counts every length of an SVG in points, and then takes those for pixels. */
const POINTS_PER_UNIT: Readonly<Record<string, number>> = {
  "": 1,
  pt: 1,
  px: POINTS_PER_INCH / 96,
  pc: POINTS_PER_INCH / 6,
  in: POINTS_PER_INCH,
  cm: POINTS_PER_INCH * 0.393700787,
  mm: POINTS_PER_INCH * 0.0393700787,
};

/** Reads PNG, JPEG, GIF, WebP, BMP, ICO, SVG and PostScript. Anything else has no size. */
export function readImageSize(bytes: Uint8Array): ImageSize | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  try {
    return bitmapSize(head, data) ?? vectorSize(bytes);
  } catch (error) {
    // The file ends inside its header.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function bitmapSize(head: string, data: DataView): ImageSize | undefined {
  if (head.startsWith("\x89PNG\r\n\x1a\n")) return size(data.getUint32(16), data.getUint32(20));
  if (head.startsWith("GIF8")) return size(data.getUint16(6, true), data.getUint16(8, true));
  if (head.startsWith("\xff\xd8\xff")) return jpegSize(data);
  if (head.startsWith("RIFF") && head.startsWith("WEBP", 8)) return webpSize(head[15], data);
  if (head.startsWith("BM")) {
    return size(data.getInt32(18, true), Math.abs(data.getInt32(22, true)));
  }
  if (head.startsWith("\0\0\x01\0")) return size(data.getUint8(6) || 256, data.getUint8(7) || 256);
  return undefined;
}

function size(width: number, height: number): ImageSize {
  return { width, height };
}

/** Skips segments until the one that starts a frame. */
function jpegSize(data: DataView): ImageSize {
  for (let at = 0;;) {
    const marker = data.getUint8(at++);
    if (marker === 0xff || marker === 0x01 || (marker >= 0xd0 && marker <= 0xd9)) continue;
    // Three markers in this range hold tables instead.
    const startsFrame = marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 &&
      marker !== 0xcc;
    if (startsFrame) return size(data.getUint16(at + 5), data.getUint16(at + 3));
    at += data.getUint16(at);
  }
}

/** Graphviz misreads the extended and lossless headers, so those follow the format instead. */
function webpSize(variant: string, data: DataView): ImageSize {
  if (variant === "X") {
    return size((data.getUint32(23, true) >>> 8) + 1, (data.getUint32(26, true) >>> 8) + 1);
  }
  if (variant === "L") {
    const bits = data.getUint32(21, true);
    return size((bits & 0x3fff) + 1, (bits >> 14 & 0x3fff) + 1);
  }
  return size(data.getUint16(26, true) & 0x3fff, data.getUint16(28, true) & 0x3fff);
}

function vectorSize(bytes: Uint8Array): ImageSize | undefined {
  const text = new TextDecoder().decode(bytes.subarray(0, TEXT_PREFIX));
  if (text.startsWith("%!PS-Adobe-")) return postScriptSize(text);
  return /^\s*</.test(text) && text.includes("<svg") ? svgSize(text) : undefined;
}

function postScriptSize(text: string): ImageSize | undefined {
  const bounds = /%%BoundingBox: *(-?\d{1,9}) +(-?\d{1,9}) +(-?\d{1,9}) +(-?\d{1,9})/.exec(text);
  if (!bounds) return undefined;
  const [left, bottom, right, top] = bounds.slice(1).map(Number);
  return { width: right - left, height: top - bottom, dpi: POINTS_PER_INCH };
}

/** Reads line by line until it has both lengths, or a `viewBox` to supply what is missing. */
function svgSize(text: string): ImageSize {
  let width: number | undefined;
  let height: number | undefined;
  for (const line of text.split("\n")) {
    let viewBox: number[] = [];
    for (const [, name, value] of line.matchAll(/\b(width|height|viewBox)="([^"]*)"/g)) {
      if (name === "width") width = svgLength(value) ?? width;
      else if (name === "height") height = svgLength(value) ?? height;
      else viewBox = value.trim().split(/\s+/).slice(2, 4).map(Number).filter(Number.isFinite);
      if (width !== undefined && height !== undefined) return size(width, height);
    }
    if (viewBox.length === 2) {
      return size(width ?? Math.trunc(viewBox[0]), height ?? Math.trunc(viewBox[1]));
    }
  }
  return size(width ?? 0, height ?? 0);
}

/** A length in an unknown unit, such as a percentage, is zero. */
function svgLength(text: string): number | undefined {
  const number = scanNumber(text);
  if (!number) return undefined;
  const unit = text.slice(number.end).trim().slice(0, 2);
  return round(number.value * (POINTS_PER_UNIT[unit] ?? 0));
}
