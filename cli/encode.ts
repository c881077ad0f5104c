import { charsetNamed } from "../model/values/charset.ts";

/**
 * Output as bytes. Formats that repeat the graph's `charset`, or that DOT tools read beside it, are
 * in that encoding; the others are always UTF-8.
 */
export function encodeOutput(
  text: string | Uint8Array,
  format: string,
  charsetName: string,
): Uint8Array {
  if (typeof text !== "string") return text;
  const charset = /^(?:canon|dot|gv|xdot[\d.]*|plain.*)$/.test(format) && charsetNamed(charsetName);
  if (charset === "latin1") return encodeWith(text, (code) => code < 256 ? [code] : undefined);
  if (charset !== "big5") return new TextEncoder().encode(text);
  const table = big5Table();
  return encodeWith(text, (code) => code < 128 ? [code] : table.get(code));
}

/** A character that the encoding lacks becomes a reference, which labels resolve. */
function encodeWith(text: string, bytesOf: (code: number) => number[] | undefined): Uint8Array {
  return Uint8Array.from([...text].flatMap((character) => {
    const code = character.codePointAt(0)!;
    return bytesOf(code) ?? [...`&#${code};`].map((ascii) => ascii.charCodeAt(0));
  }));
}

/** Runtimes can only decode Big5, so this decodes every pair of bytes. */
function big5Table(): Map<number, number[]> {
  const decoder = new TextDecoder("big5");
  const table = new Map<number, number[]>();
  for (let lead = 0x81; lead <= 0xfe; lead++) {
    for (let trail = 0x40; trail <= 0xfe; trail++) {
      table.set(decoder.decode(Uint8Array.of(lead, trail)).codePointAt(0)!, [lead, trail]);
    }
  }
  table.delete(0xfffd);
  return table;
}
