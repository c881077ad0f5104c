/** `deno task loom-pictures`: draws the pictures of the guide's page on loom. */

import { render } from "../../mod.ts";

const ORDERS = Deno.readTextFileSync(new URL("../../examples/orders.gv", import.meta.url));
const LEAVES = Array.from({ length: 24 }, (_, index) => `part${index + 1}`).join(" ");

const PICTURES: Readonly<Record<string, readonly [source: string, engine: string]>> = {
  orders_dot: [ORDERS, "dot"],
  orders_loom: [ORDERS, "loom"],
  clusters: [
    `digraph {
      subgraph cluster_web { label=Web; rankdir=LR; proxy -> app }
      subgraph cluster_data { label=Data; rankdir=LR; primary -> replica }
      visitor -> cluster_web; cluster_web -> cluster_data [label=queries] }`,
    "loom",
  ],
  aspect: [`digraph { aspect=1.5; node [shape=box]; kit -> { ${LEAVES} } }`, "loom"],
  ortho: [
    `digraph { splines=ortho rankdir=LR node [shape=record]
      lines [label="lines|<order> order_id|<item> item_id"]
      orders [label="orders|<id> id|<buyer> buyer_id"]
      items [label="items|<id> id|<seller> seller_id"]
      people [label="people|<id> id|name"]
      lines:order -> orders:id; lines:item -> items:id
      orders:buyer -> people:id [label=buys]; items:seller -> people:id [label=sells] }`,
    "loom",
  ],
};

for (const [name, [source, engine]] of Object.entries(PICTURES)) {
  const file = new URL(`../../docs/pictures/loom/${name}.svg`, import.meta.url);
  Deno.writeTextFileSync(file, render(source, { engine }));
}
