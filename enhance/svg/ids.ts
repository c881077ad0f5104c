/**
 * Renames the ids of finished markup, since a link can refer to one that comes later. Patterns are
 * enough to find them: a quote in the graph's own text is always escaped.
 */

import { resolveReferences } from "../../render/formats/xml.ts";

const ID = / id="([^"]*)/g;
const ID_OR_REFERENCE = /( id="|<a xlink:href="#|<textPath xlink:href="#| fill="url\(#)([^"]*)/g;

/** With `unique`, an id that was used before gets a number: `ground`, `ground_2`. */
export function renameIds(markup: string, prefix: string, unique: boolean): string {
  const written = new Set(Array.from(markup.matchAll(ID), ([, id]) => resolveReferences(id)));
  const numbers = new Map<string, number>();
  return markup.replace(ID_OR_REFERENCE, (whole, lead: string, value: string) => {
    const isFill = lead.endsWith("(#");
    const id = isFill ? value.slice(0, -1) : value;
    const key = resolveReferences(id);
    // Any other fragment belongs to the page.
    if (lead.startsWith("<a")) return written.has(key) ? lead + prefix + id : whole;
    // A gradient or a path is used right after it is defined, so the latest number is its own.
    let number = numbers.get(key) ?? 0;
    if (unique && lead === ' id="') {
      do number++; while (number > 1 && written.has(`${key}_${number}`));
      numbers.set(key, number);
    }
    return lead + prefix + id + (number > 1 ? `_${number}` : "") + (isFill ? ")" : "");
  });
}
