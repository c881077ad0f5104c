/** `deno task enhance-pictures`: writes the before and after pictures of docs/enhance.md. */

import { render, type RenderOptions } from "../mod.ts";

const BADGE = "data:image/svg+xml," + encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 48 48">` +
    `<circle cx="24" cy="24" r="22" fill="teal"/>` +
    `<path d="M13 25l8 8 14-16" fill="none" stroke="white" stroke-width="5"/></svg>`,
);

const THEMED = `digraph { rankdir=LR node [shape=box]
  subgraph cluster { label=Kitchen style=filled fillcolor=cornsilk cook }
  bill [style=filled fillcolor=navy] serve [style=filled]
  order -> cook -> serve order -> bill [label=later color=tomato] }`;

const ENHANCED: Readonly<Record<string, string>> = {
  text: `digraph { node [shape=box]
    a [fontname=monospace label="split_line(list, first, till)"]
    b [fontname="Helvetica-Bold" label="Quarterly summary of returns"]
    c [label="Жёлтый шмель жужжит"] d [label="図を描く道具の一覧表"] e [label="🚚📦🏠 delivered 👍🏽"]
    a -> b -> c -> d -> e }`,
  ports: `digraph { splines=ortho rankdir=LR node [shape=box]
    valve [shape=plain label=<<table cellspacing="0" border="0" cellborder="1">
      <tr><td port="hot">hot</td></tr><tr><td>mixed</td></tr>
      <tr><td port="drain">drain</td></tr><tr><td port="cold">cold</td></tr></table>>]
    valve:hot:e -> tap:n valve:cold:e -> tap:s valve:drain:w -> sewer }`,
  labels: `digraph { splines=ortho node [shape=box]
    mill -> shop [label="rye flour"] mill -> shop [label="wheat flour"]
    mill -> farm [label=husks] shop -> farm [label="stale bread"] }`,
  colors: `digraph { rankdir=LR node [style=filled]
    dawn [fillcolor="hsl(35 100% 75%)"] noon [fillcolor="var(--sky, skyblue)"]
    dawn -> noon [color="rgb(200 0 80)"] }`,
  line_ends: `digraph { a [shape=box label="one long \\\r\nline"] }`,
  image: `digraph { rankdir=LR passed [shape=none label="" image="${BADGE}"] tests -> passed }`,
};

function write(name: string, picture: string): void {
  Deno.writeTextFileSync(new URL(`../docs/pictures/enhance_${name}.svg`, import.meta.url), picture);
}

for (const [name, source] of Object.entries(ENHANCED)) {
  write(`${name}_before`, render(source));
  write(`${name}_after`, render(source, { enhance: true }));
}

write("theme_none", render(THEMED));
for (const theme of ["light", "dark", "auto"] as const) {
  write(`theme_${theme}`, render(THEMED, { theme }));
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

write("ids_before", sideBySide(() => ({})));
write("ids_after", sideBySide((name) => ({ idPrefix: `${name}-` })));
