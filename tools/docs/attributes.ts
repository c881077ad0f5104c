/** `deno task docs`: writes `docs/reference/attributes.md` from the catalogue. */

import { type CatalogueEntry, readCatalogue } from "../../core/model/source/catalogue.ts";

export const PAGE = new URL("../../docs/reference/attributes.md", import.meta.url);

const OBJECTS: Readonly<Record<string, string>> = {
  G: "graph",
  S: "subgraph",
  C: "cluster",
  N: "node",
  E: "edge",
};

export function attributePage(): string {
  const entries = [...readCatalogue().values()]
    .sort((a, b) => a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1);
  const supported = entries.filter(({ unsupported }) => !unsupported);
  const unsupported = entries.filter(({ unsupported }) => unsupported);
  return `# Attributes

Attributes mean what [Graphviz's reference](https://graphviz.org/doc/info/attrs.html) says, and have its defaults. [\`wrap\`](text.md#wrapping) is dotloom's own, and so are \`aspect\` and \`keeporder\`, which [loom](../guide/loom.md) reads. loom also takes \`rankdir\` on a cluster. \`deno task docs\` writes this page from \`core/model/source/catalogue.ts\`.

## Not supported

These have no effect on the picture, and \`check\` says so.

${
    table(
      ["Attribute", "Why"],
      unsupported.map((entry) => [`\`${entry.name}\``, entry.unsupported!]),
    )
  }

These are supported in part:

- \`page\`, \`pagedir\` and \`center\` arrange the pages of [PostScript](formats.md#postscript) alone. In every format, \`page\` sets the size that \`ratio=auto\` aims at.
- \`shapefile\` and \`shape=epsf\` cannot hold PostScript. An \`epsf\` node is left blank, with a warning.
- \`imagepath\` is read by the command. The library reads no file, and takes images from its \`images\` option.

## Supported

An attribute of the type _output_ is written by the DOT and JSON formats. The \`nop\` engines read some of them back.

${table(["Attribute", "On", "Value", "Engines"], supported.map(row))}
`;
}

function row({ name, objects, values, engines }: CatalogueEntry): string[] {
  return [
    `\`${name}\``,
    [...objects].map((letter) => OBJECTS[letter]).join(", "),
    "type" in values ? values.type : values.words.map((word) => `\`${word}\``).join(", "),
    engines?.join(", ") ?? "all",
  ];
}

/** Padded as the formatter would. */
function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...rows].map((cells) => cells[column].length))
  );
  return [heading, widths.map((width) => "-".repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

if (import.meta.main) Deno.writeTextFileSync(PAGE, attributePage());
