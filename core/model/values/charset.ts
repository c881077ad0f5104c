/** What a `charset` attribute names, and text from bytes in such an encoding. */

/** The encodings that Graphviz knows. */
export type Charset = "utf-8" | "latin1" | "big5";

/** Nothing if Graphviz does not know the name. */
export function charsetNamed(name: string): Charset | undefined {
  if (/^(?:utf-?8)?$/i.test(name)) return "utf-8";
  if (/^(?:latin-?1|l1|iso[-_]?8859-1|iso-ir-100)$/i.test(name)) return "latin1";
  return /^big-?5$/i.test(name) ? "big5" : undefined;
}

/** `TextDecoder`'s own name for the encoding, which for Latin-1 is Windows-1252. */
export function encodingNamed(name: string): string | undefined {
  try {
    return new TextDecoder(charsetNamed(name) ?? name).encoding;
  } catch {
    return undefined;
  }
}

export function decode(bytes: Uint8Array, encoding: string): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
