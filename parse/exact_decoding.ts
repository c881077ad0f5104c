/** Bytes to text. */

import type { Charset } from "../model/values/charset.ts";

/** The text of bytes that start with a byte-order mark. */
export function decodeByMark(bytes: Uint8Array): string | undefined {
  const [first, second, third] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  const isUtf8 = first === 0xef && second === 0xbb && third === 0xbf;
  return isUtf8 ? decodeUtf8(bytes.subarray(3)).text : undefined;
}

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/** Like Graphviz, reads each byte that is not part of a UTF-8 sequence as Latin-1. */
export function decodeUtf8(bytes: Uint8Array): { text: string; valid: boolean } {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), valid: true };
  } catch {
    const decoder = new TextDecoder();
    const text = decodeLatin1(bytes).replace(
      UTF8_SEQUENCE,
      (sequence) => decoder.decode(Uint8Array.from(sequence, (byte) => byte.charCodeAt(0))),
    );
    return { text, valid: false };
  }
}

export function decodeLegacy(bytes: Uint8Array, charset: Exclude<Charset, "utf-8">): string {
  return charset === "big5" ? new TextDecoder("big5").decode(bytes) : decodeLatin1(bytes);
}

/** `TextDecoder` would read Windows-1252 instead. */
function decodeLatin1(bytes: Uint8Array): string {
  const chunk = 8192;
  let text = "";
  for (let start = 0; start < bytes.length; start += chunk) {
    text += String.fromCharCode(...bytes.subarray(start, start + chunk));
  }
  return text;
}
