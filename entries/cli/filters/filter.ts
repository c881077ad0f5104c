/** What each filter's command consists of. */

import type { Session } from "./session.ts";

/** The flags in the order given, each as its letter and its value. A switch has an empty one. */
export type Flags = readonly (readonly [letter: string, value: string])[];

export interface Filter {
  /** Lists the flags, one to a line. A flag with a word after it takes a value. */
  readonly usage: string;
  /** Graphviz's exit status for a wrong flag, or for a file that cannot be written. */
  readonly failure: number;
  /** Returns the exit status. */
  readonly run: (flags: Flags, session: Session) => number;
}

/** The last value of a flag, if it was given. */
export function valueOf(flags: Flags, letter: string): string | undefined {
  return flags.findLast(([given]) => given === letter)?.[1];
}

export function has(flags: Flags, letter: string): boolean {
  return valueOf(flags, letter) !== undefined;
}

/** As in Graphviz, a value that does not start with a count is passed over. */
export function countOf(flags: Flags, letter: string, session: Session): number | undefined {
  const text = valueOf(flags, letter);
  if (text === undefined) return undefined;
  if (parseInt(text) >= 0) return parseInt(text);
  session.say(`Warning: -${letter} needs a number that is not negative, so "${text}" is ignored\n`);
}
