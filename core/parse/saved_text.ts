import type { Corrections } from "../model/corrections.ts";

/** Undoes what editors add: a byte-order mark, DOS's final Ctrl-Z, and classic Mac OS line ends. */
export function asSaved(saved: string, corrections: Corrections): string {
  const text = withoutFinalNuls(saved, corrections);
  const end = text.trimEnd().endsWith("\x1a") ? text.lastIndexOf("\x1a") : text.length;
  const body = text.slice(text.startsWith("\ufeff") ? 1 : 0, end);
  return body.trimEnd().includes("\n") ? body : body.replace(/\r(?!\n)/g, "\n");
}

/** A program that writes a C string or a whole buffer leaves them. */
function withoutFinalNuls(text: string, { allows, report }: Corrections): string {
  if (!text.trimEnd().endsWith("\0") || !allows("stray-character")) return text;
  let end = text.length;
  while (/[\0\s]/.test(text.charAt(end - 1))) end--;
  report("stray-character", "the NUL at the end of the source is ignored");
  return text.slice(0, end);
}
