export type Charset = "utf-8" | "latin1" | "big5";

/** The encoding that a `charset` attribute names, or nothing if Graphviz does not know it. */
export function charsetNamed(name: string): Charset | undefined {
  if (/^(?:utf-?8)?$/i.test(name)) return "utf-8";
  if (/^(?:latin-?1|l1|iso[-_]?8859-1|iso-ir-100)$/i.test(name)) return "latin1";
  return /^big-?5$/i.test(name) ? "big5" : undefined;
}
