/** What the engines' tests share. */

import { findFaults, isGrave } from "../conformance/faults/mod.ts";
import { type Diagnostic, type Layout, layout, type LayoutOptions } from "../mod.ts";

/** A graph's layout, with the messages of the warnings that it gave. */
export function layoutAndWarnings(
  source: string,
  options: LayoutOptions,
): Layout & { warnings: string[] } {
  const warnings: string[] = [];
  const result = layout(source, { ...options, onWarning: ({ message }) => warnings.push(message) });
  return { ...result, warnings };
}

/** A graph's layout with and without `exact`, and the codes of the corrections between them. */
export function corrected(
  source: string,
  options: LayoutOptions = {},
): { before: Layout; after: Layout; codes: string[] } {
  const codes = new Set<string>();
  const onWarning = ({ severity, code }: Diagnostic): void =>
    void (severity === "correction" && codes.add(code));
  const before = layout(source, { ...options, exact: true, onWarning });
  return { before, after: layout(source, { ...options, onWarning }), codes: [...codes] };
}

/** The kinds of grave fault in a layout, each once. */
export function faultKinds(picture: Layout): string[] {
  return [...new Set(findFaults(picture).filter(isGrave).map(({ kind }) => kind))];
}
