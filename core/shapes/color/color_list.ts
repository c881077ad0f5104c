/** Weighted colour lists, such as `red;0.25:green:blue`, for gradients, stripes and edges. */

import { leadingNumber } from "../../model/values/scan.ts";

export interface ColorShare {
  /** Empty where the list leaves a colour out. */
  readonly name: string;
  /** The shares of a list add up to 1. */
  share: number;
  /** Whether the list states the share. */
  readonly stated: boolean;
}

export function isNegligible(share: number): boolean {
  return Math.abs(share) < 1e-5;
}

export interface ColorList {
  readonly colors: readonly ColorShare[];
  /** Whether the stated shares add up to more than 1, so that one had to be cut. */
  readonly overfull: boolean;
}

/**
 * Splits a list into its colours. Those without a share divide what the others leave, and those
 * that come after the whole is used up are dropped. A list with a bad share gives nothing.
 */
export function parseColorList(text: string): ColorList | undefined {
  const colors: ColorShare[] = [];
  let left = 1;
  for (const item of text.split(/:+/)) {
    const semicolon = item.indexOf(";");
    const asked = semicolon < 0 ? 0 : leadingNumber(item.slice(semicolon + 1));
    if (asked === undefined || asked < 0) return undefined;
    const name = semicolon < 0 ? item : item.slice(0, semicolon);
    const share = Math.min(asked, left);
    colors.push({ name, share, stated: share > 0 });
    left -= share;
    if (isNegligible(left)) return { colors, overfull: !isNegligible(asked - share) };
  }
  const open = colors.filter((color) => !color.stated);
  for (const color of open) color.share = left / open.length;
  if (open.length === 0) colors[colors.length - 1].share += left;
  return { colors, overfull: false };
}
