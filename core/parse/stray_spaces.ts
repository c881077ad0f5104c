/**
 * Spaces beyond ASCII, which keyboards for Chinese and Japanese type and web pages paste. Graphviz
 * takes them for letters. They stay letters only where a name may be meant.
 */

import { UNICODE_SPACES } from "../model/values/spaces.ts";

/** A name or string on the same line that does not start an assignment. */
const VALUE_AHEAD = /^[ \t]*(?:["<{]|-?[\w.\x80-\uffff]+(?![\w.\x80-\uffff]|\s*=))/;

/** What surrounds a word. */
export interface Setting {
  /** The kind of the token before it. */
  readonly before: string;
  /** The start of the text after it. */
  readonly after: string;
}

/** The first run of spaces in a word that is no part of a name. */
export function straySpaces(
  word: string,
  setting: Setting,
): { from: number; to: number } | undefined {
  for (const { 0: { length }, index } of word.matchAll(UNICODE_SPACES)) {
    const isAtEdge = index === 0 || index + length === word.length;
    const isStray = length === word.length
      ? !needsName(setting)
      : isAtEdge || partsTwoWords(word.slice(0, index), setting);
    if (isStray) return { from: index, to: index + length };
  }
}

export function isStraySpace(character: string): boolean {
  return character.search(UNICODE_SPACES) === 0;
}

/** Such as U+3000. */
export function describeCharacter(character: string): string {
  return `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** A word of spaces alone can be a blank label, or the name of a blank node. */
function needsName({ before, after }: Setting): boolean {
  if (awaitsValue(before)) return !VALUE_AHEAD.test(after);
  return (before === "{" || before === ";") && /^[ \t]*(?:-[->]|\[)/.test(after);
}

/** Within a word they are part of a name, unless it would swallow a keyword or the next setting. */
function partsTwoWords(first: string, { before, after }: Setting): boolean {
  if (awaitsValue(before)) return before === "=" && /^\s*=/.test(after);
  return /^(?:strict|(?:di|sub)?graph)$/i.test(first) && !before.endsWith("graph") &&
    before !== first.toLowerCase();
}

function awaitsValue(kind: string): boolean {
  return kind === "=" || kind === "->" || kind === "--";
}
