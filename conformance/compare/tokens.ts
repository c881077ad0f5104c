/** Compares the text formats token by token. */

import type { Differences } from "./differences.ts";
import { dotTokens, geometricUnit } from "./dot_syntax.ts";

/** How a format is cut into tokens, and which of those are geometry. */
export interface Syntax {
  tokens(text: string): string[];
  /** For a token that holds positions or lengths, the length of 1 in points. */
  unitAt(tokens: readonly string[], index: number): number | undefined;
}

const INCH = 72;

export const DOT: Syntax = {
  tokens: dotTokens,
  unitAt: (tokens, index) =>
    tokens[index - 1] === "=" ? geometricUnit(tokens[index - 2]) : undefined,
};

export const JSON_SYNTAX: Syntax = {
  tokens: (text) => text.match(/"[^"\\]*(?:\\[^][^"\\]*)*"|[-+.\w]+|\S/g) ?? [],
  unitAt(tokens, index) {
    const colon = tokens.lastIndexOf(":", index);
    if (colon < 0 || tokens[index + 1] === ":") return undefined;
    const key = tokens[colon - 1].slice(1, -1);
    // Attributes are strings; the operands of drawing operations are bare numbers.
    if (tokens[index].startsWith('"')) return geometricUnit(key);
    return ["points", "rect", "pt", "p0", "p1", "width"].includes(key) ? 1 : undefined;
  },
};

/** Lines of words, where every bare number is in inches. */
export const PLAIN: Syntax = {
  tokens: (text) => text.match(/"[^"\\]*(?:\\[^][^"\\]*)*"|[^ \n]+|\n/g) ?? [],
  unitAt: (tokens, index) => Number.isFinite(Number(tokens[index])) ? INCH : undefined,
};

/** Coordinates in image maps are whole numbers, so no tolerance can apply. */
export const IMAGE_MAP: Syntax = {
  tokens: (text) => text.match(/(?:"[^"]*"|[^ \n])+|\n/g) ?? [],
  unitAt: () => undefined,
};

export function compareTokens(
  syntax: Syntax,
  expected: string,
  actual: string,
  differences: Differences,
): void {
  const theirs = syntax.tokens(expected);
  const ours = syntax.tokens(actual);
  for (let index = 0; index < Math.max(theirs.length, ours.length); index++) {
    if (theirs[index] === ours[index]) continue;
    const before = () => theirs.slice(Math.max(0, index - 6), index).join(" ").slice(-60);
    const place = () => `token ${index + 1}, after ‹${before()}›`;
    const bothExist = index < theirs.length && index < ours.length;
    const unit = bothExist ? syntax.unitAt(theirs, index) : undefined;
    if (unit !== undefined) differences.geometric(place, theirs[index], ours[index], unit);
    // After a wrong token, the rest would only be out of step.
    else if (!differences.exact(place, theirs[index], ours[index])) return;
  }
}
