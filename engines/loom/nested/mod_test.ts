import { assert, assertEquals } from "@std/assert";
import { findFaults } from "../../../conformance/faults/mod.ts";
import { turnedClusters } from "../../../conformance/generate/turned.ts";
import { type Diagnostic, layout } from "../../../mod.ts";
import { layoutAndWarnings } from "../../testing.ts";

const DIRECTIONS = ["TB", "LR", "BT", "RL"];

function draw(body) {
  const picture = layoutAndWarnings(`digraph { ${body} }`, { engine: "loom" });
  const find = (name) => [...picture.nodes, ...picture.clusters].find((each) => each.name === name);
  const direction = (from, to) => {
    const [x, y] = [find(to).x - find(from).x, find(to).y - find(from).y];
    return Math.abs(x) > Math.abs(y) ? (x > 0 ? "LR" : "RL") : (y > 0 ? "TB" : "BT");
  };
  return { ...picture, find, direction };
}

function assertNear(actual, expected, tolerance) {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

function isSquare(points) {
  return points.slice(1).every(({ x, y }, at) =>
    Math.min(Math.abs(x - points[at].x), Math.abs(y - points[at].y)) < 0.02
  );
}

function endOf({ splines, arrowheads }, end) {
  return arrowheads.find((each) => each.end === end)?.tip ?? splines[0].at(end === "tail" ? 0 : -1);
}

/** How far a point is outside a box. It is negative within. */
function gap({ x, y, width, height }, point) {
  return Math.max(Math.abs(point.x - x) - width / 2, Math.abs(point.y - y) - height / 2);
}

Deno.test("a cluster runs in its own direction, for every pair of directions and every style", () => {
  for (const splines of ["spline", "line", "polyline", "curved", "ortho"]) {
    for (const [outer, inner] of DIRECTIONS.flatMap((a) => DIRECTIONS.map((b) => [a, b]))) {
      const picture = draw(`rankdir=${outer}; splines=${splines}; node [shape=box]
        subgraph cluster_x { rankdir=${inner}; label=Title; a -> b -> c }
        s -> t -> b [label=in]; b -> u [dir=both]`);
      assertEquals([picture.direction("s", "t"), picture.direction("a", "b")], [outer, inner]);
      assertEquals(findFaults(picture), []);
      assertEquals(picture.edges.map(({ arrowheads }) => arrowheads.length), [1, 1, 1, 1, 2]);
      for (const edge of picture.edges) {
        for (const end of ["tail", "head"]) {
          assertNear(gap(picture.find(edge[end]), endOf(edge, end)), 0, 2);
        }
      }
    }
  }
});

Deno.test("an edge between two rows is one straight line, and the title makes way", () => {
  const picture = draw(`subgraph cluster_x { rankdir=LR; a -> b -> c }
    subgraph cluster_y { rankdir=LR; label="A rather long title for it"; d -> e -> f } c -> e`);
  for (const { x } of picture.edges[4].splines[0]) assertNear(x, picture.find("c").x, 1);
  assertEquals(findFaults(picture), []);
});

Deno.test("a cluster that only inherits rankdir is an ordinary one", () => {
  const late = draw("subgraph cluster_x { a -> b } rankdir=LR");
  assertEquals(late.direction("a", "b"), "LR");
  const changed = draw("rankdir=BT; subgraph cluster_x { a -> b } rankdir=LR");
  assertEquals(changed.direction("a", "b"), "LR");
  const inner = draw("subgraph cluster_x { subgraph cluster_y { a -> b } rankdir=RL }");
  assertEquals(inner.direction("a", "b"), "RL");
  assertEquals(draw("{ rankdir=LR; subgraph cluster_x { a -> b } }").direction("a", "b"), "TB");
});

Deno.test("a cluster that states the direction around it is laid out as if it had not", () => {
  const body = (own) => `rankdir=LR; subgraph cluster_x { ${own} a -> b -> c } a -> d -> c`;
  assertEquals(draw(body("rankdir=LR;")).nodes, draw(body("")).nodes);
});

Deno.test("an unknown direction is reported", () => {
  const picture = draw("subgraph cluster_x { rankdir=across; a -> b }");
  assertEquals(picture.warnings, ['unknown rankdir "across"; use TB, LR, BT or RL']);
  assertEquals(picture.direction("a", "b"), "TB");
});

Deno.test("edges reach ports through several levels, and records turn with their cluster", () => {
  const picture = draw(`node [shape=record]
    subgraph cluster_x { rankdir=LR; r [label="<p> p|<q> q"]; r -> a
      subgraph cluster_y { rankdir=BT; k [label="<p> p|<q> q"]; a -> k } }
    s -> r:q; s -> k:q:e; k:p -> t`);
  const fields = (name) => picture.find(name).ports;
  assertEquals(fields("r")[0].x, fields("r")[1].x);
  assertEquals(fields("k")[0].y, fields("k")[1].y);
  const [, , first, second, third] = picture.edges;
  assertNear(gap(fields("r")[1], endOf(first, "head")), 0, 2);
  assertNear(endOf(second, "head").x, fields("k")[1].x + fields("k")[1].width / 2, 2);
  assertNear(gap(fields("k")[0], endOf(third, "tail")), 0, 2);
  assertEquals(findFaults(picture), []);
});

Deno.test("edges end at a turned cluster, and at a cluster within one", () => {
  const picture = draw(`compound=true
    subgraph cluster_x { rankdir=LR; a -> b; subgraph cluster_y { b } }
    s -> cluster_x; s -> a [lhead=cluster_x]; s -> cluster_y; b -> t [ltail=cluster_y]`);
  [["x", "head"], ["x", "head"], ["y", "head"], ["y", "tail"]].forEach(([name, end], at) => {
    const point = endOf(picture.edges[at + 1], end);
    assertNear(gap(picture.find(`cluster_${name}`), point), 0, 2);
  });
});

Deno.test("an edge that ends at a turned cluster keeps away from one that enters it", () => {
  const { edges } = draw("subgraph cluster_x { rankdir=LR; a -> b -> c } s -> b; s -> cluster_x");
  assert(Math.abs(endOf(edges[2], "head").x - endOf(edges[3], "head").x) > 20);
});

Deno.test("a label at the inner end of an edge is beside its node", () => {
  const picture = draw("subgraph cluster_x { rankdir=LR; a -> b -> c } s -> b [headlabel=1]");
  assert(gap(picture.find("b"), picture.edges[2].headLabel) < 20);
  assertEquals(findFaults(picture), []);
});

Deno.test("an edge reaches a node in the midst of others, however tightly they are set", () => {
  const picture = draw(`nodesep=0.02; ranksep=0.02; node [shape=box]
    subgraph cluster_x { rankdir=LR; margin=0; { a b c } -> { d e f } -> { g h i } } s -> e -> t`);
  assertEquals(findFaults(picture), []);
});

Deno.test("concentrate merges equal edges, but none that go to different nodes", () => {
  const { edges } = draw(`concentrate=true; subgraph cluster_x { rankdir=BT; a -> b }
    s -> a; s -> a; s -> b`);
  assertEquals(edges.map(({ splines }) => splines.length), [1, 1, 0, 1]);
});

Deno.test("a rank set holds within a turned cluster, and is reported if it reaches out of one", () => {
  const inside = draw("subgraph cluster_x { rankdir=LR; a -> b -> c; { rank=same; b; c } }");
  assertEquals([inside.find("b").x, inside.warnings], [inside.find("c").x, []]);

  const warnings: Diagnostic[] = [];
  const source = "digraph { subgraph cluster_x { rankdir=LR; a -> b }\n{ rank=same; s; b } }";
  const { nodes, clusters } = layout(source, {
    engine: "loom",
    onWarning: (w) => warnings.push(w),
  });
  assertEquals(warnings.map(({ line }) => line), [2]);
  assert(warnings[0].message.startsWith('node "b" cannot join a rank set outside cluster'));
  assertNear(nodes[2].y, clusters[0].y, 0.1);
});

Deno.test("a node that two clusters list has the direction of the first", () => {
  const picture = draw(`subgraph cluster_x { a [shape=record label="<p> p|<q> q"] }
    subgraph cluster_y { rankdir=LR; a; b }`);
  const [p, q] = picture.find("a").ports;
  assertEquals(p.y, q.y);
});

function turnedIn({ clusters }, source) {
  const directionOf = (name) =>
    clusters.find((each) => each.name === name)?.attributes.rankdir ??
      /rankdir=(..)/.exec(source)[1];
  return clusters.filter(({ name, parent }) => directionOf(name) !== directionOf(parent));
}

Deno.test("in random nests, edges reach their nodes past all others and past the titles", () => {
  let ends = 0;
  for (let index = 0; index < 100; index++) {
    const source = turnedClusters(1, index);
    const picture = layout(source, { engine: "loom" });
    const turned = turnedIn(picture, source);
    const isAtTitle = ({ between }) => turned.some(({ label }) => label.text === between[1]);
    const isGrave = (fault) => !/label|title/.test(fault.kind) || isAtTitle(fault);
    assertEquals(findFaults(picture).filter(isGrave), [], source);
    for (const edge of picture.edges) {
      if (source.includes("splines=ortho")) assert(isSquare(edge.splines[0]), source);
      for (const [end, other] of [["tail", "head"], ["head", "tail"]]) {
        const leaves = ({ nodes }) => nodes.includes(edge[end]) && !nodes.includes(edge[other]);
        if (!turned.some(leaves) || edge.attributes[`l${end}`]) continue;
        const node = picture.nodes.find(({ name }) => name === edge[end]);
        assert(gap(node, endOf(edge, end)) < 2, source);
        ends++;
      }
    }
    if (index < 5) assertEquals(layout(source, { engine: "loom" }), picture);
  }
  assert(ends > 500);
});
