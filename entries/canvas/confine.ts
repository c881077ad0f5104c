/**
 * Images that reach nothing but their own bytes.
 *
 * A decoder sees no address that was not written here, whatever it would do with one. In SVG, only
 * an attribute named `href` can name another image.
 */

import { readImageSize } from "../../core/shapes/image_size.ts";
import { resolveReferences } from "../../render/formats/xml.ts";

export interface ConfinedImage {
  /** As in `image/png`. */
  readonly type: "png" | "jpeg" | "gif" | "webp" | "bmp" | "svg+xml";
  readonly bytes: Uint8Array;
  /** As the headers state them. Those of an SVG are those of the bitmaps in it. */
  readonly pixels: number;
  /** The addresses that an SVG may not follow, and has lost. */
  readonly dropped: readonly string[];
}

/** The kinds of image that a canvas reads, by how their files start. */
const IMAGE_TYPES: readonly (readonly [RegExp, ConfinedImage["type"]])[] = [
  [/^\x89PNG/, "png"],
  [/^\xff\xd8/, "jpeg"],
  [/^GIF8/, "gif"],
  [/^RIFF.{4}WEBP/s, "webp"],
  [/^BM/, "bmp"],
  [/^(?:\xef\xbb\xbf)?\s*</, "svg+xml"],
];

/** Of SVGs within SVGs. */
const MAX_DEPTH = 4;

/** A declaration that could supply an attribute which the text does not show. */
const HIDING_DECLARATION = /<!ATTLIST|<!ENTITY(?!\s+[\w.:-]+\s+(?:"[^"<&]*"|'[^'<&]*')\s*>)/;

/** A tag and the text after it. XML allows no `<` in a value. */
const TAG = /<(?:[^\s<>:]*:)?([^\s<>]*)[^<]*/g;
const HREF = /href\s*=\s*(?:"([^"]*)"|'([^']*)')?/g;
const FRAGMENT = /^#[^\s"'=/\\]*$/;

/** Nothing, unless the file is a bitmap or a plain SVG. */
export function confine(bytes: Uint8Array, depth = 0): ConfinedImage | undefined {
  const start = binaryText(bytes.subarray(0, 100));
  const type = IMAGE_TYPES.find(([pattern]) => pattern.test(start))?.[1];
  if (type === "svg+xml") return confineSvg(new TextDecoder().decode(bytes), depth);
  const size = type && readImageSize(bytes);
  return size && { type, bytes, pixels: Math.abs(size.width * size.height), dropped: [] };
}

/** The file in a `data:` URL as markup spells it, or nothing for any other address. */
export function fileIn(address: string): Uint8Array | undefined {
  const [, header, body] = /^\s*data:([^,]*),(.*)$/is.exec(resolveReferences(address)) ?? [];
  if (body === undefined) return undefined;
  const text = binaryText(new TextEncoder().encode(body))
    .replace(/%([\da-f]{2})/gi, (_, digits) => String.fromCharCode(parseInt(digits, 16)));
  try {
    const file = /;\s*base64\s*$/i.test(header) ? atob(text) : text;
    return Uint8Array.from(file, (byte) => byte.charCodeAt(0));
  } catch {
    return undefined;
  }
}

export function dataUrl({ type, bytes }: Pick<ConfinedImage, "type" | "bytes">): string {
  return `data:image/${type};base64,${btoa(binaryText(bytes))}`;
}

function confineSvg(svg: string, depth: number): ConfinedImage | undefined {
  // In an encoding other than UTF-8, a decoder could see what these patterns do not.
  if (depth > MAX_DEPTH || HIDING_DECLARATION.test(svg) || /[\0\ufffd]/.test(svg)) return undefined;
  let pixels = 0;
  const dropped = new Set<string>();

  const permitted = (address: string, element: string): string => {
    if (FRAGMENT.test(address)) return address;
    const loads = element === "image" || element === "feImage";
    const file = loads ? fileIn(address) : undefined;
    const inner = file && confine(file, depth + 1);
    if (inner) {
      pixels += inner.pixels;
      inner.dropped.forEach((address) => dropped.add(address));
    } else if (loads || element === "use") dropped.add(address);
    return inner ? dataUrl(inner) : "";
  };

  const confined = svg.replace(
    TAG,
    (tag, element) =>
      tag.replace(HREF, (_, double?: string, single?: string) => {
        const quote = single === undefined ? '"' : "'";
        return `href=${quote}${permitted((double ?? single ?? "").trim(), element)}${quote}`;
      }),
  );
  const bytes = new TextEncoder().encode(confined);
  return { type: "svg+xml", bytes, pixels, dropped: [...dropped] };
}

/** A character for each byte. */
function binaryText(bytes: Uint8Array): string {
  return new TextDecoder("utf-16le").decode(Uint16Array.from(bytes));
}
