import { assert, assertEquals } from "@std/assert";
import { Dice } from "../../../conformance/generate/dice.ts";
import { Copy } from "../draft/copy.ts";
import {
  gatherClusters,
  orderByCluster,
  rankByCluster,
  rankGlobally,
  splitLongEdges,
} from "../mod.ts";
import { rankNodes } from "../rank/mod.ts";
import { isUnchanged, problemOf, samples, snapshot } from "../testing.ts";

/** What makes a graph layered. */
function* breaches(graph) {
  const onLayers = graph.layers().flat();
  const listed = new Set(graph.vertices());
  if (onLayers.length !== listed.size || !onLayers.every((vertex) => listed.has(vertex))) {
    yield "the layers and the list differ";
  }
  if (!graph.nodes.every((node) => listed.has(node))) yield "a node is on no layer";
  for (const vertex of onLayers) {
    const { rank, order, kind, outgoing, flatOutgoing } = vertex;
    if (graph.layer(rank)[order] !== vertex) yield "a vertex is not where it says";
    if (kind === "placeholder") yield "a placeholder is left";
    for (const link of outgoing) {
      if (link.head.rank !== rank + 1) yield "a link does not span one rank";
      if (!listed.has(link.head) || !link.head.incoming.includes(link)) yield "a link dangles";
    }
    if (!flatOutgoing.every(({ isFlat }) => isFlat)) yield "a flat link leaves its rank";
  }
  for (const edge of graph.edgesIn(graph.root)) {
    if (edge.kind === "absorbed" || edge.isFlat) continue;
    const [top, bottom] = [edge.tail, edge.head].sort((a, b) => a.rank - b.rank);
    let link = edge.lastRepresentative;
    if (link.tail !== top) yield "a chain starts at the wrong vertex";
    while (link.head.isVirtual) [link] = link.head.outgoing;
    if (link.head !== bottom) yield "a chain ends at the wrong vertex";
  }
}

/** What `gatherClusters` adds. */
function* clusterBreaches(graph) {
  for (const { clusters } of graph.clustersInsideOut()) {
    const sides = new Map();
    for (const cluster of clusters) {
      for (let rank = cluster.minRank; rank <= cluster.maxRank; rank++) {
        const inside = graph.verticesIn(cluster, rank);
        const members = [...cluster.members].filter((member) => member.rank === rank);
        if (inside.length === 0) yield "a cluster has a gap";
        if (inside.filter(({ isVirtual }) => !isVirtual).length !== members.length) {
          yield "a span does not hold just its members";
        }
        for (const other of clusters.filter(({ spans }) => spans.has(rank))) {
          const side = Math.sign(cluster.spans.get(rank).start - other.spans.get(rank).start);
          const pair = `${cluster.index} ${other.index}`;
          if ((sides.get(pair) ?? side) !== side) yield "two clusters swap sides";
          sides.set(pair, side);
        }
      }
    }
  }
}

Deno.test("ordering by cluster gives a layered graph, and changes no input", () => {
  for (const { source, problem, accidents } of samples(3)) {
    const ranking = rankNodes(problem, () => rankByCluster(problem, accidents));
    const before = snapshot(ranking);
    assertEquals([...breaches(orderByCluster(ranking, accidents))], [], source);
    assert(isUnchanged(before, snapshot(ranking)), source);
  }
});

Deno.test("gathering makes each cluster one run, always on the same side of its siblings", () => {
  for (const { source, problem, accidents } of samples(4)) {
    const graph = orderByCluster(rankNodes(problem, rankGlobally), accidents);
    gatherClusters(graph);
    assertEquals([...breaches(graph), ...clusterBreaches(graph)], [], source);
  }
});

Deno.test("splitting alone builds the whole layered graph, and so does a copy of it", () => {
  for (const { source, problem } of samples(5, 50)) {
    const graph = splitLongEdges(rankNodes(problem, rankGlobally));
    for (const each of [graph, new Copy(graph).draft]) {
      assertEquals([...breaches(each), ...clusterBreaches(each)], [], source);
    }
  }
});

Deno.test("a tree is ordered without a crossing", () => {
  for (let seed = 0; seed < 50; seed++) {
    const dice = new Dice(seed);
    const edges = Array.from({ length: 30 }, (_, at) => `${dice.between(0, at)} -> ${at + 1}`);
    const problem = problemOf(`digraph { ${edges.reverse().join("; ")} }`);
    for (const layer of orderByCluster(rankNodes(problem, rankByCluster)).layers()) {
      const parents = layer.flatMap(({ incoming }) => incoming.map(({ tail }) => tail.order));
      assertEquals(parents, parents.toSorted((a, b) => a - b), `seed ${seed}`);
    }
  }
});
