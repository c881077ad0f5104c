/** Images that a graph carries with it, as `data:` URLs. */

import type { ImageSize } from "../model/context.ts";
import type { Corrections } from "../model/corrections.ts";
import { readImageSize } from "./image_size.ts";

/** The size of an image whose name holds its bytes. Graphviz looks for a file of that name. */
export function sizeFromName(name: string, corrections: Corrections): ImageSize | undefined {
  const size = corrections.allows("data-image") ? sizeOfData(name) : undefined;
  if (size) corrections.report("data-image", "an image in a data: URL is read from its own bytes");
  return size;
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
