/** `deno task difference-pictures`: writes the pairs of pictures in docs/reference/corrections.md. */

import { render } from "../../mod.ts";

const BADGE = "data:image/svg+xml," + encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="48" height="48" viewBox="0 0 48 48">` +
    `<circle cx="24" cy="24" r="22" fill="teal"/>` +
    `<path d="M13 25l8 8 14-16" fill="none" stroke="white" stroke-width="5"/></svg>`,
);

const table = (...rows: string[]): string =>
  `shape=plain label=<<table cellspacing="0" border="0" cellborder="1">${
    rows.map((row) => `<tr><td port="${row}">${row}</td></tr>`).join("")
  }</table>>`;

const GRAPHS: Readonly<Record<string, string>> = {
  text: `digraph { node [shape=box]
    a [fontname=monospace label="split_line(list, first, till)"]
    b [fontname="Helvetica-Bold" label="Quarterly summary of returns"]
    c [label="図を描く道具の一覧表と使い方"] a -> b -> c }`,
  ranking: `digraph { subgraph cluster { label=Kitchen cook -> plate }
    { rank=same plate waiter } plate -> waiter }`,
  positioning: `digraph {
    subgraph cluster_mill { grain; bran; node [group=belt] flour; dough }
    subgraph cluster_shop { node [group=belt] loaf; order; node [group=""] guest }
    grain -> bran; guest -> bran; guest -> order -> dough -> flour -> loaf }`,
  packing: `digraph { packmode="node"; cat; subgraph cluster { hen -> egg; chick } }`,
  label: `digraph { rankdir=LR; node [shape=box]
    order -> item [taillabel="has many" headlabel="belongs to" labeldistance=0.5] }`,
  loop: `digraph { staff [${table("id", "name", "desk", "boss")}]; staff:boss -> staff:id }`,
  ortho_ports: `digraph { splines=ortho rankdir=LR node [shape=box]
    valve [${table("hot", "mixed", "drain", "cold")}]
    valve:hot:e -> tap:n valve:cold:e -> tap:s valve:drain:w -> sewer }`,
  ortho_labels: `digraph { splines=ortho node [shape=box]
    mill -> shop [label="rye flour"] mill -> shop [label="wheat flour"]
    mill -> farm [label=husks] shop -> farm [label="stale bread"] }`,
  fork: `digraph { concentrate=true rankdir=LR
    sow -> grow -> reap -> store; edge [constraint=false] reap -> sow; store -> sow }`,
  colors: `digraph { rankdir=LR
    dawn [style=filled fillcolor="hsl(35 100% 75%)"] noon [color="red:blue"]
    dawn -> noon [color="rgb(200 0 80)"] }`,
  image: `digraph { rankdir=LR passed [shape=none label="" image="${BADGE}"] tests -> passed }`,
  typing: `digraph { a [shape=box width="2,5" label="one long \\\r\nline"] }`,
};

for (const [name, source] of Object.entries(GRAPHS)) {
  for (const [suffix, exact] of [["exact", true], ["default", false]] as const) {
    const file = new URL(`../../docs/pictures/differences/${name}_${suffix}.svg`, import.meta.url);
    Deno.writeTextFileSync(file, render(source, { exact }));
  }
}
