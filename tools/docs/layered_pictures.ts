/** `deno task layered-pictures`: draws what each phase makes of one graph, for the manual. */

import type { Point } from "../../core/math/geometry.ts";
import type { Vertex } from "../../engines/layered/graph.ts";
import {
  type LayeredGraph,
  orderByCluster,
  positionVertices,
  rankByCluster,
  type Ranking,
  splitLongEdges,
} from "../../engines/layered/mod.ts";
import { rankNodes } from "../../engines/layered/rank/mod.ts";
import { problemOf } from "../../engines/layered/testing.ts";
import { render } from "../../mod.ts";

const STYLE = "node [shape=box height=0.3 width=0.6 fontname=Helvetica fontsize=12]";
const SOURCE = `digraph { ${STYLE} ranksep=0.4
  fetch -> { lint, build, docs } build -> test test -> ship lint -> ship
  build -> pack pack -> ship lint -> test fetch -> pack docs -> ship }`;

/** Where a vertex is shown before it has coordinates. */
function onGrid({ rank, order }: Pick<Vertex, "rank" | "order">): Point {
  return { x: 60 * order, y: -50 * rank };
}

function pinned(id: number, { x, y }: Point, name: string | undefined): string {
  const look = name ? `label=${name}` : 'shape=point width=0.08 height=0.08 color="#d9480f"';
  return `${id} [pos="${x},${y}" ${look}]`;
}

function picture(statements: readonly string[]): string {
  return render(`digraph { ${STYLE} ${statements.join("\n")} }`, { engine: "nop2", exact: true });
}

function rankingPicture({ problem, rank }: Ranking): string {
  const filled: number[] = [];
  return picture(problem.nodes.flatMap(({ index, drawn, outEdges }) => {
    const order = filled[rank[index]] = (filled[rank[index]] ?? -1) + 1;
    return [
      pinned(index, onGrid({ rank: rank[index], order }), drawn.source.name),
      ...outEdges.map(({ head }) => `${index} -> ${head.index}`),
    ];
  }));
}

function graphPicture(graph: LayeredGraph, place: (vertex: Vertex) => Point): string {
  return picture(
    graph.vertices().flatMap((vertex) => [
      pinned(vertex.id, place(vertex), vertex.node?.source.name),
      ...vertex.outgoing.map(({ head }) =>
        `${vertex.id} -> ${head.id} [dir=${head.isVirtual ? "none" : "forward"}]`
      ),
    ]),
  );
}

const ranking = rankNodes(problemOf(SOURCE), rankByCluster);
const ordered = orderByCluster(ranking);
const { x, y } = positionVertices(ordered);
const pictures = {
  rank: rankingPicture(ranking),
  split: graphPicture(splitLongEdges(ranking), onGrid),
  order: graphPicture(ordered, onGrid),
  position: graphPicture(ordered, ({ id }) => ({ x: x[id], y: y[id] })),
  route: render(SOURCE),
};
for (const [name, svg] of Object.entries(pictures)) {
  Deno.writeTextFileSync(new URL(`../../docs/pictures/layered/${name}.svg`, import.meta.url), svg);
}
