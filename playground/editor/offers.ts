/** Which names or values could stand at the end of a text. */

import type { Attribute } from "../site/facts.ts";
import { outlineOf, type Owner, type Word } from "./outline.ts";

export interface Offer {
  readonly label: string;
  /** What is typed, if that is more than the label. */
  readonly apply?: string;
  readonly info: string;
}

/** The catalogue's letters. What a graph sets, its subgraphs inherit. */
const LETTERS: Readonly<Record<Owner, RegExp>> = {
  graph: /[GSC]/,
  subgraph: /[SC]/,
  node: /N/,
  edge: /E/,
};

/** How much of a statement's first word it takes to suggest that it is no node. */
const TELLING_LENGTH = 4;

/**
 * @param before The text up to the word that is being typed.
 * @param typed That word so far.
 * @param isAsked Whether the person pressed the key for completion.
 */
export function offersAfter(
  before: string,
  typed: string,
  isAsked: boolean,
  engine: string,
  attributes: readonly Attribute[],
): Offer[] {
  const word = wordAfter(before, "x") ?? wordAfter(before, 'x"');
  if (!word) return [];
  if (word.role === "value") {
    const { words = [], help = "" } = attributes.find(({ name }) => name === word.name) ?? {};
    return words.map((label) => ({ label, info: help }));
  }
  const owner = word.role === "name" ? word.owner : word.opens;
  if (!owner || word.from < before.length || (typed === "" && !isAsked)) return [];
  const isLikely = (name: string): boolean =>
    typed.length >= TELLING_LENGTH && name.startsWith(typed);
  const fitting = attributes.filter(({ name, objects, engines }) =>
    LETTERS[owner].test(objects) && (engines?.includes(engine.replace(/\d$/, "")) ?? true) &&
    (word.role === "name" || isAsked || isLikely(name))
  );
  // Enter after a node that is called `start` or `label` must only end the line.
  if (word.role === "node" && !isAsked && fitting.some(({ name }) => name === typed)) return [];
  return fitting.map(({ name, help }) => ({ label: name, apply: `${name}=`, info: help }));
}

/** What a word would be if it were typed here. Nothing in a comment or an HTML-like label. */
function wordAfter(before: string, ending: string): Word | undefined {
  const last = outlineOf(before + ending).words.at(-1);
  return last?.to === before.length + ending.length ? last : undefined;
}
