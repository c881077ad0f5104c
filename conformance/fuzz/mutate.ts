/** Damage of the kinds that break parsers: cuts, repeats, stray syntax and extreme numbers. */

import type { Dice } from "../generate/dice.ts";

// deno-fmt-ignore
const SPLINTERS = [
  "{", "}", "[", "]", "<", ">", "</", "/>", '"', "\\", "|", ";", ":", ",", "=", "+", "->", "--", "#",
  "/*", "&", "&#", "&#x110000;", "&nbsp;", "\0", "\r", "\n", "\ud800", "\uffff", "é", "%", "\\N", "\\E",
  "\\L", "subgraph", "node", "<table>", "<td>", "<tr>", "<br/>", "<hr/>", "<vr/>", "<!--", "]]>",
  "__proto__", "constructor", ' colspan="999"', ' rowspan="0"',
];

// deno-fmt-ignore
export const EXTREME_NUMBERS = [
  "0", "-0", "-1", "0.0001", "1e-308", "1e308", "-1e308", "nan", "inf", "-inf", "65535", "100000000",
  "2147483647", "2147483648", "-2147483649", "1e9", "0x10", "", "0,0", "1e308,1e308", "1e-9,1e9",
];

export function mutate(text: string, dice: Dice): string {
  let result = text;
  for (let count = dice.between(1, 4); count > 0; count--) {
    const start = dice.between(0, result.length);
    const end = Math.min(start + dice.between(0, dice.chance(0.8) ? 3 : 40), result.length);
    const middle = dice.pick([
      () => "",
      () => dice.pick(SPLINTERS),
      () => dice.pick(SPLINTERS) + result.slice(start, end),
      () => dice.pick(EXTREME_NUMBERS),
      () => result.slice(start, end).repeat(dice.pick([2, 3, 50])),
    ])();
    result = result.slice(0, start) + middle + result.slice(end);
  }
  return result;
}

export function mutateBytes(bytes: Uint8Array, dice: Dice): Uint8Array {
  const result = bytes.slice(0, dice.chance(0.3) ? dice.between(0, bytes.length) : undefined);
  for (let count = dice.between(1, 5); count > 0; count--) {
    result[dice.between(0, result.length)] = dice.pick([
      0,
      1,
      0x7f,
      0x80,
      0xff,
      dice.between(0, 255),
    ]);
  }
  return result;
}
