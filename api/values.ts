/** Attribute values as callers give and read them. */

import { DotError } from "../core/model/diagnostics.ts";
import { plainValue, type Value } from "../core/model/source/attributes.ts";
import type { Changes } from "../core/model/source/editor.ts";
import type { Suggested } from "./names.ts";

/** An HTML-like label: what DOT writes between `<` and `>`. */
export interface Html {
  /** The markup, without the outer angle brackets. */
  readonly html: string;
}

/** What an attribute can be set to. A string means what it means between quotes in DOT. */
export type AttributeValue = string | number | boolean | Html;

/** Any value of an attribute, among which an editor offers `Words`. */
export type ValueLike<Words extends string = never> =
  | Suggested<Words>
  | Exclude<AttributeValue, string>
  | undefined;

/** Attributes by name. One that is `undefined` is not set. */
export type AttributeValues = Readonly<Record<string, AttributeValue | undefined>>;

/** Attributes to set, or with `null` to unset. */
export type AttributeChanges<Values = AttributeValues> = {
  readonly [Name in keyof Values]: Values[Name] | null;
};

/**
 * Marks text as an HTML-like label. Any other string is plain text, whatever it holds.
 *
 * ```ts
 * import { Graph, html, render } from "@dotloom/dotloom";
 *
 * const graph = new Graph().node("a", { label: html("<b>Hello</b>") });
 * console.log(render(graph)); // … font-weight="bold" … >Hello</text> …
 * ```
 */
export function html(markup: string): Html {
  return { html: markup };
}

export function toAssignments(given: AttributeValues = {}): [name: string, value: Value][] {
  return definedEntries(given).map(([name, value]) => [name, toValue(name, value)]);
}

export function toChanges(given: AttributeChanges = {}): Changes {
  const entries = definedEntries(given);
  return {
    set: entries.flatMap(([name, value]) => value === null ? [] : [[name, toValue(name, value)]]),
    unset: entries.filter(([, value]) => value === null).map(([name]) => name),
  };
}

function definedEntries<T>(given: Readonly<Record<string, T | undefined>>): [string, T][] {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new DotError("option", "attributes must be an object of names and values");
  }
  return Object.entries(given).filter((entry): entry is [string, T] => entry[1] !== undefined);
}

function toValue(name: string, given: AttributeValue): Value {
  if (typeof given === "string" || typeof given === "number" || typeof given === "boolean") {
    return plainValue(String(given));
  }
  if (typeof given?.html !== "string") {
    throw new DotError(
      "option",
      `the attribute ${name} must be a string, number, boolean or html()`,
    );
  }
  if (isBalanced(given.html)) return { ...plainValue(given.html), html: true };
  throw new DotError("label", `"<" and ">" do not pair up in ${name}; write &lt; or &gt; for text`);
}

/** DOT could not hold any other markup. */
function isBalanced(markup: string): boolean {
  let depth = 0;
  for (const bracket of markup.match(/[<>]/g) ?? []) {
    if ((depth += bracket === "<" ? 1 : -1) < 0) return false;
  }
  return depth === 0;
}
