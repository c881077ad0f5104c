/** Bytes to text as Graphviz reads them, for `exact` and to tell where the default departs. */

import { type Charset, decode } from "../model/values/charset.ts";

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/** In UTF-8, each byte that is not part of a sequence is Latin-1. */
export function decodeExactly(bytes: Uint8Array, charset: Charset): string {
  if (charset === "big5") return decode(bytes, charset);
  if (charset === "latin1") return decodeLatin1(bytes);
  const decoder = new TextDecoder();
  return decodeLatin1(bytes).replace(
    UTF8_SEQUENCE,
    (sequence) => decoder.decode(Uint8Array.from(sequence, (byte) => byte.charCodeAt(0))),
  );
}

/** `TextDecoder` would read Windows-1252 instead. */
export function decodeLatin1(bytes: Uint8Array): string {
  const chunk = 8192;
  let text = "";
  for (let start = 0; start < bytes.length; start += chunk) {
    // Spreading a typed array is several times slower.
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + chunk));
  }
  return text;
}
