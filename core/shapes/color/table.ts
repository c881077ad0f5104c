/**
 * Tables of colours are text, which costs nothing to import. Each entry is a space, a name, a colon
 * and six hex digits for each of its colours.
 */

/** The hex digits of each colour of an entry. An unknown name has none. */
export function lookUp(table: string, name: string): string[] {
  const entry = /^\w+$/.test(name) ? table.indexOf(` ${name}:`) : -1;
  if (entry < 0) return [];
  return table.slice(entry + name.length + 2).match(/\w{6}/gy)!;
}

export function namesIn(table: string): string[] {
  return table.match(/\w+(?=:)/g)!;
}
