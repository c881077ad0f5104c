import { assert, assertEquals } from "@std/assert";
import { tangle } from "../../../conformance/generate/tangle.ts";
import { corrected, faultKinds } from "../../testing.ts";

const named = ({ nodes }) => Object.fromEntries(nodes.map((node) => [node.name, node]));

Deno.test("clusters that would swap sides between ranks stay apart, and hold their nodes", () => {
  const { before, after, codes } = corrected(`digraph {
    subgraph cluster_mill { grain; bran; node [group=belt] flour; dough }
    subgraph cluster_shop { node [group=belt] loaf; order; node [group=""] customer }
    grain -> bran; customer -> bran; customer -> order -> dough -> flour -> loaf
  }`);
  assert(faultKinds(before).includes("node outside its cluster"));
  assertEquals([faultKinds(after), codes], [[], ["positioning"]]);
  assertEquals(after.nodes.map(({ y }) => y), before.nodes.map(({ y }) => y));
});

Deno.test("a flat edge's label that cannot be between its ends does not break a cluster", () => {
  const { before, after, codes } = corrected(tangle(1, 1400));
  assertEquals([faultKinds(before), faultKinds(after)], [["node outside its cluster"], []]);
  assertEquals(codes, ["positioning"]);
});

Deno.test("a node stays in its cluster and on the rank of its set, whichever comes first", () => {
  const [cluster, set] = ["subgraph cluster_a { a -> b }", "{ rank=same; b; c }"];
  for (const statements of [cluster + set, "a -> b" + set + cluster]) {
    const { before, after, codes } = corrected(`digraph { ${statements} c -> d [label=x] }`);
    assertEquals([before.clusters[0].nodes, after.clusters[0].nodes], [["a"], ["a", "b"]]);
    assertEquals([faultKinds(after), codes], [[], ["ranking"]]);
    assertEquals(named(after).b.y, named(after).c.y);
  }
});

Deno.test("sets at the ends keep their meaning when all nodes are ranked at once", () => {
  const { after } = corrected(`digraph {
    subgraph cluster_a { a -> b } { rank=same; b; c } { rank=source; top } { rank=max; end }
    b -> top; end -> a; b -> d -> e
  }`);
  const { a, e, top, end } = named(after);
  assert(top.y < a.y);
  assertEquals(end.y, e.y);
});

Deno.test("a rank set within a cluster needs no correction", () => {
  const { before, after, codes } = corrected(
    "digraph { subgraph cluster_a { { rank=same; a; b } a -> c } }",
  );
  assertEquals([after, codes], [before, []]);
});

Deno.test("tangles have no grave fault, and change only with a report", () => {
  const reported = new Set();
  for (
    const settings of ["", "newrank=true", "rankdir=LR", "splines=polyline", "concentrate=true"]
  ) {
    for (let index = 0; index < 150; index++) {
      const source = tangle(7, index).replace("{", `{ ${settings}`);
      const { before, after, codes } = corrected(source);
      assertEquals(faultKinds(after), [], source);
      if (codes.length === 0) assertEquals(after, before, source);
      codes.forEach((code) => reported.add(code));
    }
  }
  for (const code of ["label-overlap", "edge-through-node"]) {
    assert(reported.has(code), code);
  }
});
