/** Random labels: plain, record and HTML-like. Records and tables name the ports `p` and `q`. */

import type { Dice } from "./dice.ts";

// deno-fmt-ignore
const WORDS = [
  "x", "ok", "yes", "load", "Server", "retry 3", "a longer phrase", "WWW", "café", "größe", "λόγος",
  "日本語", "→", "1.5",
];
const ESCAPES = ["\\n", "\\l", "\\r", " ", " &amp; ", " \\G "];

export function plainLabel(dice: Dice): string {
  const words = dice.several(1, dice.chance(0.7) ? 1 : 3, () => dice.pick(WORDS));
  return `"${words.reduce((text, word) => text + dice.pick(ESCAPES) + word)}"`;
}

export function recordLabel(dice: Dice): string {
  const ports = ["q", "p"];
  const fields = (depth: number): string =>
    dice.several(depth === 0 ? 2 : 1, 3, () => {
      if (depth < 2 && dice.chance(0.25)) return `{${fields(depth + 1)}}`;
      const port = ports.length > 0 && dice.chance(0.7) ? `<${ports.pop()}> ` : "";
      return port + (dice.chance(0.1) ? "" : dice.pick(WORDS)) + (dice.chance(0.1) ? "\\l" : "");
    }).join("|");
  return `"${fields(0)}"`;
}

export function styledLabel(dice: Dice): string {
  return `<${styledText(dice)}>`;
}

export function tableLabel(dice: Dice): string {
  return `<${table(dice, ["q", "p"], 0)}>`;
}

function styledText(dice: Dice): string {
  const tags = ["b", "i", "u", "s", "o", "sub", "sup", 'font color="red"', 'font point-size="20"'];
  const breaks = ["", " ", "<br/>", '<br align="left"/>', '<br align="right"/>'];
  return dice.several(1, 3, () => {
    const tag = dice.pick(tags);
    return dice.chance(0.5)
      ? dice.pick(WORDS)
      : `<${tag}>${dice.pick(WORDS)}</${tag.split(" ")[0]}>`;
  }).reduce((text, part) => text + dice.pick(breaks) + part);
}

type TagAttributes = Readonly<Record<string, string>>;

const FRAME: TagAttributes = {
  align: "left right center",
  valign: "top bottom middle",
  bgcolor: "yellow red:blue #c0ffee",
  color: "blue",
  border: "0 1 3",
  cellpadding: "0 1 6",
  cellspacing: "0 1 5",
  width: "30 90",
  height: "25 60",
  href: "cell.html",
  sides: "lt b r",
};
const TABLE: TagAttributes = {
  ...FRAME,
  cellborder: "0 1 2",
  rows: "*",
  columns: "*",
  style: "rounded",
};
const CELL: TagAttributes = { ...FRAME, colspan: "2 3", rowspan: "2", balign: "left right" };

function table(dice: Dice, ports: string[], depth: number): string {
  const attributes = (choices: TagAttributes, probability: number): string =>
    Object.entries(choices).filter(() => dice.chance(probability))
      .map(([name, values]) => ` ${name}="${dice.pick(values.split(" "))}"`).join("");
  const cell = (): string => {
    const port = ports.length > 0 && dice.chance(0.7) ? ` port="${ports.pop()}"` : "";
    const content = depth === 0 && dice.chance(0.08)
      ? table(dice, ports, depth + 1)
      : dice.chance(0.25)
      ? styledText(dice)
      : dice.pick(WORDS);
    return `<td${port}${attributes(CELL, 0.04)}>${content}</td>`;
  };
  const rows = dice.several(1, 3, () => `<tr>${dice.several(1, 3, cell).join("")}</tr>`);
  return `<table${attributes(TABLE, 0.1)}>${rows.join("")}</table>`;
}
