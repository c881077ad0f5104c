/**
 * Images as `data:` URLs that reach nothing but their own bytes.
 *
 * resvg and PDFKit open any address that is not such a URL as a file, and cannot be told not to.
 * So they see no address that was not written here. Only an attribute named `href` holds one:
 * styles and `url()` can refer only to ids.
 */

import { Buffer, isUtf8 } from "node:buffer";
import { resolveReferences } from "../../render/formats/xml.ts";
import { readImageSize } from "../../core/shapes/image_size.ts";

export interface EmbeddedImage {
  readonly type: "png" | "jpeg" | "gif" | "svg+xml";
  readonly url: string;
  /** As the headers state them. Those of an SVG are those of the bitmaps in it. */
  readonly pixels: number;
  /** The addresses that an SVG may not follow, and has lost. */
  readonly dropped: readonly string[];
}

/** The kinds of image that resvg reads, by how their files start. */
const IMAGE_TYPES: readonly (readonly [RegExp, EmbeddedImage["type"]])[] = [
  [/^\x89PNG/, "png"],
  [/^\xff\xd8/, "jpeg"],
  [/^GIF8/, "gif"],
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

/** resvg takes an image's `#id` for a file if no element has it. No file's name is this long. */
const PADDING = 256;

/** Nothing, unless the file is a PNG, JPEG, GIF or plain SVG. */
export function embed(file: Uint8Array, depth = 0): EmbeddedImage | undefined {
  const bytes = Buffer.from(file);
  const start = bytes.toString("latin1", 0, 100);
  const type = IMAGE_TYPES.find(([pattern]) => pattern.test(start))?.[1];
  if (type === "svg+xml") return isUtf8(bytes) ? embedSvg(bytes.toString(), depth) : undefined;
  const size = type && readImageSize(bytes);
  return size && { type, url: dataUrl(type, bytes), pixels: size.width * size.height, dropped: [] };
}

/** The file in a `data:` URL as markup spells it, or nothing for any other address. */
export function fileIn(address: string): Uint8Array | undefined {
  const [, header, body] = /^\s*data:([^,]*),(.*)$/is.exec(resolveReferences(address)) ?? [];
  if (body === undefined) return undefined;
  const bytes = Buffer.from(body).toString("latin1")
    .replace(/%([\da-f]{2})/gi, (_, digits) => String.fromCharCode(parseInt(digits, 16)));
  return Buffer.from(bytes, /;\s*base64\s*$/i.test(header) ? "base64" : "latin1");
}

function embedSvg(svg: string, depth: number): EmbeddedImage | undefined {
  if (depth > MAX_DEPTH || HIDING_DECLARATION.test(svg)) return undefined;
  let pixels = 0;
  const dropped = new Set<string>();

  const confine = (address: string, element: string): string => {
    const loads = element === "image" || element === "feImage";
    if (FRAGMENT.test(address)) return loads ? " ".repeat(PADDING) + address : address;
    const file = loads ? fileIn(address) : undefined;
    const inner = file && embed(file, depth + 1);
    if (inner) {
      pixels += inner.pixels;
      inner.dropped.forEach((address) => dropped.add(address));
    } else if (loads || element === "use") dropped.add(address);
    return inner?.url ?? "";
  };

  const confined = svg.replace(
    TAG,
    (tag, element) =>
      tag.replace(HREF, (_, double?: string, single?: string) => {
        const quote = single === undefined ? '"' : "'";
        return `href=${quote}${confine((double ?? single ?? "").trim(), element)}${quote}`;
      }),
  );
  const type = "svg+xml";
  return { type, url: dataUrl(type, Buffer.from(confined)), pixels, dropped: [...dropped] };
}

function dataUrl(type: EmbeddedImage["type"], bytes: Buffer): string {
  return `data:image/${type};base64,${bytes.toString("base64")}`;
}
