/** What the engines' tests share. */

import { type Layout, layout, type LayoutOptions } from "../mod.ts";

/** A graph's layout, with the messages of the warnings that it gave. */
export function layoutAndWarnings(
  source: string,
  options: LayoutOptions,
): Layout & { warnings: string[] } {
  const warnings: string[] = [];
  const result = layout(source, { ...options, onWarning: ({ message }) => warnings.push(message) });
  return { ...result, warnings };
}
