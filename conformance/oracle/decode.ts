/** One well-formed UTF-8 sequence of several bytes, in a string with a character per byte. */
const MULTIBYTE = new RegExp(
  [
    "[\xc2-\xdf][\x80-\xbf]",
    "(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]",
    "(?:\xf0[\x90-\xbf]|\xf4[\x80-\x8f]|[\xf1-\xf3][\x80-\xbf])[\x80-\xbf]{2}",
  ].join("|"),
  "g",
);

/**
 * The text of Graphviz's output. For a Latin-1 graph it writes labels in UTF-8 but copies names
 * and attributes byte for byte, so one output can hold both: what is not UTF-8 is read as Latin-1.
 */
export function decodeOutput(bytes: Uint8Array): string {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const text = decoder.decode(bytes);
  if (!text.includes("\ufffd")) return text;
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("").replace(
    MULTIBYTE,
    (sequence) => decoder.decode(Uint8Array.from(sequence, (byte) => byte.charCodeAt(0))),
  );
}
