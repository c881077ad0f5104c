import { assert, assertEquals } from "@std/assert";
import { Dice } from "../../../conformance/generate/dice.ts";
import { preorder } from "../../../core/model/traversal.ts";
import { rankAcrossClusters, rankByCluster, rankGlobally } from "../mod.ts";
import { isUnchanged, problemOf, samples, snapshot } from "../testing.ts";
import { rankNodes } from "./mod.ts";

const RANKERS = [rankByCluster, rankGlobally, rankAcrossClusters];

function* breaches({ root, rank, members }) {
  if (rank.some((value) => value < 0)) yield "a rank is negative";
  for (const { group, clusters, minRank, maxRank } of preorder([root], (each) => each.clusters)) {
    const nodes = members.of(group);
    if (nodes.size === 0) yield "a cluster is empty";
    for (const { index } of nodes) {
      if (rank[index] < minRank || rank[index] > maxRank) yield "a node is off its cluster's ranks";
    }
    const inner = clusters.flatMap((child) => [...members.of(child.group)]);
    if (new Set(inner).size < inner.length) yield "two siblings share a node";
    if (!inner.every((node) => nodes.has(node))) yield "a cluster has a node that its parent lacks";
    if (clusters.some((child) => child.minRank < minRank || child.maxRank > maxRank)) {
      yield "a cluster is off its parent's ranks";
    }
  }
}

Deno.test("every ranker gives a tree of clusters that hold their nodes, and changes no input", () => {
  for (const { source, problem, accidents } of samples(1)) {
    const before = snapshot(problem);
    for (const ranker of RANKERS) {
      assertEquals([...breaches(rankNodes(problem, () => ranker(problem, accidents)))], [], source);
    }
    assert(isUnchanged(before, snapshot(problem)), source);
  }
});

Deno.test("every edge of an acyclic graph points down by at least its length", () => {
  for (let seed = 0; seed < 100; seed++) {
    const dice = new Dice(seed);
    const edges = dice.several(5, 25, () => {
      const tail = dice.between(0, 10);
      return `${tail} -> ${tail + dice.between(1, 5)} [minlen=${dice.between(0, 3)}]`;
    });
    const problem = problemOf(`digraph { ${edges.join("; ")} }`);
    for (const ranker of RANKERS) {
      const { rank } = rankNodes(problem, ranker);
      for (const { tail, head, minimumLength } of problem.nodes.flatMap((node) => node.outEdges)) {
        assert(rank[head.index] - rank[tail.index] >= minimumLength, `seed ${seed}`);
      }
    }
  }
});

Deno.test("global ranking keeps each rank set on one rank", () => {
  for (const { source, problem, accidents } of samples(2, 50)) {
    const { rank, members } = rankNodes(problem, () => rankGlobally(problem, accidents));
    for (const group of preorder([problem.root], ({ groups }) => groups)) {
      const ranks = new Set([...members.of(group)].map(({ index }) => rank[index]));
      assert(!group.rankSet || ranks.size <= 1, source);
    }
  }
});

Deno.test("a node that two clusters list is a member of the first", () => {
  const problem = problemOf("digraph { subgraph cluster_0 { a; b } subgraph cluster_1 { b; c } }");
  for (const ranker of RANKERS) {
    const { root, members } = rankNodes(problem, ranker);
    const names = ({ group }) => [...members.of(group)].map(({ drawn }) => drawn.source.name);
    assertEquals(root.clusters.map(names), [["a", "b"], ["c"]]);
  }
});
