import { assert, assertEquals } from "@std/assert";
import { findBreach } from "../../dot/sound/breach.ts";
import { gatherClusters, orderByCluster, positionVertices, rankGlobally } from "../mod.ts";
import { rankNodes } from "../rank/mod.ts";
import { isUnchanged, problemOf, samples, snapshot } from "../testing.ts";
import { placeHorizontally } from "./horizontal.ts";

function* breaches(coordinates) {
  const { graph, x, y, rightExtent, band } = coordinates;
  for (let rank = graph.root.minRank; rank <= graph.root.maxRank; rank++) {
    if (rank > graph.root.minRank && band(rank).y >= band(rank - 1).y) yield "ranks do not descend";
    for (const [order, vertex] of graph.layer(rank).entries()) {
      const next = graph.layer(rank)[order + 1];
      if (y[vertex.id] !== band(rank).y) yield "a vertex is off its rank";
      if (next && x[vertex.id] + rightExtent[vertex.id] > x[next.id] - next.leftWidth + 1) {
        yield "neighbours overlap";
      }
    }
  }
  const breach = findBreach(coordinates);
  if (breach) yield breach.cause;
}

function gathered(problem, accidents) {
  const graph = orderByCluster(rankNodes(problem, rankGlobally), accidents);
  gatherClusters(graph);
  return graph;
}

Deno.test("vertices keep their order and their room, and clusters hold just their nodes", () => {
  for (const { source, problem, accidents } of samples(6)) {
    const graph = gathered({ ...problem, concentrate: false }, accidents);
    assertEquals([...breaches(positionVertices(graph, "loose", accidents))], [], source);
  }
});

Deno.test("positioning changes no input, even where it merges bends or adds labels", () => {
  let copies = 0;
  for (const { source, problem, accidents } of samples(7, 50)) {
    const graph = gathered(problem, accidents);
    const before = snapshot(graph, graph.layers(), graph.vertices());
    if (positionVertices(graph, "firm", accidents).graph !== graph) copies++;
    assert(isUnchanged(before, snapshot(graph, graph.layers(), graph.vertices())), source);
  }
  assert(copies > 20);
});

Deno.test("leaving out the implied constraints between sibling clusters moves nothing", () => {
  const row = Array.from({ length: 30 }, (_, at) => `subgraph cluster${at} { a${at} -> b${at} }`);
  const links = row.map((_, at) => `a${at} -> b${at * 7 % 30}; top -> a${at * 3 % 30}`);
  const source = `digraph { ${row.join(" ")} ${links.join(" ")} }`;
  for (const each of [{ source, problem: problemOf(source), accidents: {} }, ...samples(9, 50)]) {
    const graph = orderByCluster(rankNodes(each.problem, rankGlobally), each.accidents);
    const place = (skips) => placeHorizontally(graph, new Map(), "firm", each.accidents, skips);
    assertEquals(place(true), place(false), each.source);
  }
});
