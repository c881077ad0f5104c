/** JSON laid out as Graphviz lays it out. `depth` is the indentation of the opening bracket's line. */

export function string(text: string): string {
  return JSON.stringify(text).replaceAll("/", "\\/");
}

export function indentation(depth: number): string {
  return "  ".repeat(depth);
}

/** An object with each member on its own line. */
export function object(members: readonly string[], depth: number): string {
  return bracketed("{", members, "}", depth);
}

/** An array with each item on its own line. */
export function array(items: readonly string[], depth: number): string {
  return bracketed("[", items, "]", depth);
}

function bracketed(open: string, lines: readonly string[], close: string, depth: number): string {
  const newLine = "\n" + indentation(depth);
  return `${open}${newLine}  ${lines.join(`,${newLine}  `)}${newLine}${close}`;
}
