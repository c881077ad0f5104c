import { idsIn, replaceIds } from "../../ids.ts";

/** Starts every id of finished markup with the prefix, and every reference to one. */
export function prefixIds(markup: string, prefix: string): string {
  if (!prefix) return markup;
  const written = new Set(idsIn(markup));
  // Any other fragment belongs to the page.
  return replaceIds(
    markup,
    (id, use, key) => use !== "link" || written.has(key) ? prefix + id : id,
  );
}
