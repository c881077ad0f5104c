/** dotloom as the conformance tools call it. */

import { render, renderFormats } from "../mod.ts";

export type OurOutput = { readonly text: string } | { readonly error: string };

/** Graphviz keeps its faults and every link, so a comparison needs `exact` and `trusted`. */
export function renderTrusted(source: string | Uint8Array, engine: string, format: string): string {
  return render(source, { engine, format, exact: true, trusted: true });
}

/** Our output in each format, from one layout. */
export function ourOutputs(
  source: string | Uint8Array,
  engine: string,
  formats: readonly string[],
): Record<string, OurOutput> {
  try {
    const texts = renderFormats(source, formats, { engine, exact: true, trusted: true });
    return Object.fromEntries(formats.map((format) => [format, { text: texts[format] }]));
  } catch (error) {
    if (formats.length === 1) return { [formats[0]]: { error: describeError(error) } };
    // The fault may lie with one format, which must not cost the others their verdicts.
    return Object.assign({}, ...formats.map((format) => ourOutputs(source, engine, [format])));
  }
}

/** The message, and for a crash also where it happened. */
function describeError(error: unknown): string {
  const message = String(error).split("\n")[0];
  if (!(error instanceof Error) || error.name === "DotError") return message;
  const place = error.stack?.match(/[^/\s]+\/[^/\s]+\.ts:\d+/)?.[0];
  return place === undefined ? message : `${message} (${place})`;
}
