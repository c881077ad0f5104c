import type { Place, Warn } from "../model/diagnostics.ts";
import type { Attributes } from "../model/source/attributes.ts";

/** One entry of a `style` attribute, such as `dashed` or `setlinewidth(2)`. */
export interface StyleItem {
  readonly name: string;
  readonly arguments: readonly string[];
}

const MOST_ITEMS = 63;

/** A word runs to the next comma or parenthesis, so it keeps inner and trailing spaces. */
const TOKEN = /[()]|[^ \t-\r,()][^,()]*/g;

export function isVisible(attributes: Attributes): boolean {
  return !/\binvis/.test(attributes.text("style"));
}

/** Splits a `style` attribute. One whose parentheses do not pair up is ignored as a whole. */
export function parseStyle(text: string, warn: Warn, place?: Place): StyleItem[] {
  const items: { name: string; arguments: string[] }[] = [];
  let depth = 0;
  for (const token of text.match(TOKEN) ?? []) {
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (depth > 0) items.at(-1)?.arguments.push(token);
    else if (items.length < MOST_ITEMS) items.push({ name: token, arguments: [] });
    else {
      warn("attribute", `only the first ${MOST_ITEMS} entries of a style are used`, place);
      return items;
    }
    if (depth < 0 || depth > 1) break;
  }
  if (depth === 0) return items;
  warn("attribute", `style "${text}" is ignored: its parentheses nest or do not pair up`, place);
  return [];
}
