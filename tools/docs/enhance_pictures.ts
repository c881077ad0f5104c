/** `deno task enhance-pictures`: writes the pictures of docs/guide/. */

import { render, type RenderOptions } from "../../mod.ts";

const THEMED = `digraph { rankdir=LR node [shape=box]
  subgraph cluster { label=Kitchen style=filled fillcolor=cornsilk cook }
  bill [style=filled fillcolor=navy] serve [style=filled]
  order -> cook -> serve order -> bill [label=later color=tomato] }`;

function write(name: string, picture: string): void {
  Deno.writeTextFileSync(
    new URL(`../../docs/pictures/${name}.svg`, import.meta.url),
    picture,
  );
}

write("tea", render("digraph { rankdir=LR kettle -> cup [label=pour] }"));

write("enhance_theme_none", render(THEMED));
for (const theme of ["light", "dark", "auto"] as const) {
  write(`enhance_theme_${theme}`, render(THEMED, { theme }));
}

/** Two pictures in one document, as on a page. */
function sideBySide(optionsFor: (name: string) => RenderOptions): string {
  const pictures = [["warm", "gold:tomato"], ["cold", "azure:steelblue"]].map(
    ([name, colors], i) => {
      const source = `graph { ${name} [shape=box style=filled fillcolor="${colors}"] }`;
      const picture = render(source, { format: "svg_inline", ...optionsFor(name) });
      return `<g transform="translate(${90 * i})">${picture}</g>`;
    },
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="175" height="60">${
    pictures.join("")
  }</svg>\n`;
}

write("enhance_ids_before", sideBySide(() => ({})));
write("enhance_ids_after", sideBySide((name) => ({ idPrefix: `${name}-` })));
