/** Images that a graph carries with it, as `data:` URLs. */

import type { Context, ImageSize } from "../model/context.ts";
import { readImageSize } from "../shapes/image_size.ts";

/** Sizes those that the caller gives no size for, each only once. */
export function withDataImages(given: Context["imageSize"]): Context["imageSize"] {
  const sizes = new Map<string, ImageSize | undefined>();
  return (name) => {
    if (!sizes.has(name)) sizes.set(name, given(name) ?? sizeOfData(name));
    return sizes.get(name);
  };
}

function sizeOfData(url: string): ImageSize | undefined {
  const header = /^data:image\/[^,]*,/i.exec(url)?.[0];
  if (!header) return undefined;
  const body = url.slice(header.length)
    .replace(/%([\da-f]{2})/gi, (_, digits) => String.fromCharCode(parseInt(digits, 16)));
  // SVG in a DOT string tends to have single quotes, and Graphviz's reader knows only double ones.
  const file = /;base64,/i.test(header) ? fromBase64(body) : body.replaceAll("'", '"');
  return readImageSize(Uint8Array.from(file, (byte) => byte.charCodeAt(0)));
}

/** A damaged text gives no bytes, and layout then warns of an image without a size. */
function fromBase64(text: string): string {
  try {
    return atob(text);
  } catch {
    return "";
  }
}
