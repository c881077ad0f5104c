import type { RenderOptions } from "../../mod.ts";
import { charsetNamed, decode, encodingNamed } from "../../core/model/values/charset.ts";

/** The bytes of each character beyond ASCII that an encoding has. */
type Table = Map<string, number[]>;

/**
 * Output as bytes. Formats that repeat the graph's `charset`, or that DOT tools read beside it, are
 * in that encoding; the others are always UTF-8.
 */
export function encodeOutput(
  text: string | Uint8Array,
  format: string,
  charset: string,
  { exact, onWarning }: Pick<RenderOptions, "exact" | "onWarning"> = {},
): Uint8Array {
  if (typeof text !== "string") return text;
  const isAffected = /^(?:canon|dot|gv|xdot[\d.]*|plain.*)$/.test(format) &&
    /[\x80-\uffff]/.test(text);
  if (!isAffected) return encodeWith(text, undefined);

  const asGraphviz = encodeWith(text, exactTable(charset));
  if (exact) return asGraphviz;
  const bytes = encodeWith(text, tableOf(encodingNamed(charset)));
  if (bytes.length !== asGraphviz.length || bytes.some((byte, i) => byte !== asGraphviz[i])) {
    const message = `the output is written as ${encodingNamed(charset)}, which charset names`;
    onWarning?.({ severity: "correction", code: "encoding", message });
  }
  return bytes;
}

/** UTF-8 without a table. A character that the table lacks becomes a reference, for labels. */
function encodeWith(text: string, table: Table | undefined): Uint8Array {
  const encoder = new TextEncoder();
  if (!table) return encoder.encode(text);
  return Uint8Array.from([...text].flatMap((character) => {
    const code = character.codePointAt(0)!;
    return code < 0x80 ? code : table.get(character) ?? [...encoder.encode(`&#${code};`)];
  }));
}

/** Graphviz's Latin-1 has control characters where Windows-1252 has `€` and curly quotes. */
function exactTable(charset: string): Table | undefined {
  if (charsetNamed(charset) !== "latin1") return tableOf(charsetNamed(charset));
  return new Map(bytesFrom(0x80).map((byte) => [String.fromCharCode(byte), [byte]]));
}

/**
 * Runtimes can only decode a legacy encoding, so this decodes every byte, and every pair that
 * starts with one that is no character. A graph that names UTF-16 in its own text is in UTF-8.
 */
function tableOf(encoding: string | undefined): Table | undefined {
  if (!encoding || encoding.startsWith("utf-")) return undefined;
  const table: Table = new Map();
  const decoder = new TextDecoder(encoding);
  for (const lead of bytesFrom(0x80)) {
    const single = decode(Uint8Array.of(lead), encoding);
    if (single !== "\ufffd") table.set(single, [lead]);
    else {
      for (const trail of bytesFrom(0x40)) {
        const character = decoder.decode(Uint8Array.of(lead, trail));
        if (table.get(character)?.length !== 1) table.set(character, [lead, trail]);
      }
    }
  }
  table.delete("\ufffd");
  return table;
}

function bytesFrom(first: number): number[] {
  return Array.from({ length: 0x100 - first }, (_, offset) => first + offset);
}
