import { assert, assertEquals } from "@std/assert";
import { findFaults, isVisible } from "../../../conformance/faults/mod.ts";
import { Dice } from "../../../conformance/generate/dice.ts";
import { tangle } from "../../../conformance/generate/tangle.ts";
import { layout, render } from "../../../mod.ts";

const DIRECTIONS = ["TB", "LR", "BT", "RL"];
const OPTIONS = { engine: "loom", graphAttributes: { splines: "ortho" } };
/** A layout has two decimals. */
const ROUNDING = 0.03;

function draw(body) {
  return checked(`digraph { ${body} }`);
}

/**
 * The layout, with each edge's corners. It has right angles only, no fault and no shared stretch.
 */
function checked(source) {
  const picture = layout(source, OPTIONS);
  assertEquals(findFaults(picture), [], source);
  const edges = picture.edges.filter((edge) => isVisible(edge) && edge.splines.length > 0)
    .map((edge) => ({ ...edge, corners: cornersOf(edge, source) }));
  if (!source.includes("concentrate")) assertApart(edges, source);
  const find = (name) => [...picture.nodes, ...picture.clusters].find((each) => each.name === name);
  return { edges, find, bends: edges.map(({ corners }) => corners.length - 2) };
}

function isNear(a, b) {
  return Math.abs(a - b) < ROUNDING;
}

function assertNear(actual, expected, tolerance, source = "") {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected} ${source}`);
}

function cornersOf({ splines: [points], arrowheads }, source) {
  const tips = (end) => arrowheads.filter((each) => each.end === end).map(({ tip }) => tip);
  const corners = [];
  for (const point of [...tips("tail"), ...points, ...tips("head")]) {
    const [before, last] = [corners.at(-2), corners.at(-1)];
    if (last && isNear(last.x, point.x) && isNear(last.y, point.y)) continue;
    assert(!last || isNear(last.x, point.x) || isNear(last.y, point.y), `a slant in ${source}`);
    if (before && (isNear(before.x, point.x) || isNear(before.y, point.y))) corners.pop();
    corners.push(point);
  }
  return corners;
}

function assertApart(edges, source) {
  const stretches = edges.flatMap((edge) =>
    edge.corners.slice(1).map((to, at) => ({ edge, ends: [edge.corners[at], to] }))
  );
  const portsOf = ({ tail, tailPort, head, headPort }) =>
    [tailPort && `${tail}:${tailPort}`, headPort && `${head}:${headPort}`].filter(Boolean);
  const common = (a, b, axis) => {
    const [first, second] = [a, b].map(({ ends }) => ends.map((end) => end[axis]));
    return Math.min(Math.max(...first), Math.max(...second)) -
      Math.max(Math.min(...first), Math.min(...second));
  };
  for (const a of stretches) {
    for (const b of stretches.filter(({ edge }) => edge !== a.edge)) {
      const [x, y] = [common(a, b, "x"), common(a, b, "y")];
      const isShared = Math.min(x, y) > -0.5 && Math.max(x, y) > 1;
      const haveOnePort = () => portsOf(a.edge).some((port) => portsOf(b.edge).includes(port));
      assert(!isShared || haveOnePort(), `a shared stretch in ${source}`);
    }
  }
}

/** How far a point is outside a box. It is negative within. */
function gap({ x, y, width, height }, point) {
  return Math.max(Math.abs(point.x - x) - width / 2, Math.abs(point.y - y) - height / 2);
}

function table(name, rows) {
  const cells = rows.map((row) => `<tr><td port="${row}">${row}</td></tr>`).join("");
  return `${name} [shape=plain label=<<table border="0" cellborder="1" cellspacing="0">
    <tr><td>${name}</td></tr>${cells}<tr><td>more</td></tr></table>>]`;
}

function assertAtPorts({ edges, find }, source) {
  for (const edge of edges) {
    for (const [end, point] of [["tail", edge.corners[0]], ["head", edge.corners.at(-1)]]) {
      const cell = find(edge[end]).ports.find(({ name }) => name === edge[`${end}Port`]);
      if (cell) assertNear(gap(cell, point), 0, 1.5, source);
    }
  }
}

Deno.test("a chain and parallel edges are straight, in every direction", () => {
  for (const direction of DIRECTIONS) {
    const { bends } = draw(`rankdir=${direction} node [shape=box] a -> b -> c; b -> c; b -> c`);
    assertEquals(bends, [0, 0, 0, 0]);
  }
});

Deno.test("ends slide along a wide node to be straight", () => {
  assertEquals(draw("node [shape=box] a [width=4] a -> { b c d }").bends, [0, 0, 0]);
});

Deno.test("outer edges leave by a node's sides, with one bend", () => {
  assertEquals(draw("a -> { b c d }").bends, [1, 0, 1]);
  const { bends } = draw("a -> b -> c; a -> c; b [width=2]");
  assert(Math.max(...bends) <= 2);
});

Deno.test("an edge leaves a cluster by its side rather than bending twice", () => {
  assertEquals(draw("subgraph cluster { a } a -> { b c d } b [width=2] d [width=2]").bends, [
    1,
    0,
    1,
  ]);
});

Deno.test("edges end on the outline of an ellipse", () => {
  const { edges, find } = draw("{ a b c d e f g h } -> hub");
  const { x, y, width, height } = find("hub");
  for (const tip of edges.map(({ corners }) => corners.at(-1))) {
    assertNear(Math.hypot(2 * (tip.x - x) / width, 2 * (tip.y - y) / height), 1, 0.05);
  }
});

Deno.test("the arrowheads of a crowded node keep apart", () => {
  const tips = draw(`rankdir=LR node [shape=box] ${"a -> b; ".repeat(9)}`).edges.map((
    { corners },
  ) => corners.at(-1));
  for (const [index, a] of tips.entries()) {
    for (const b of tips.slice(index + 1)) assert(Math.hypot(a.x - b.x, a.y - b.y) >= 7);
  }
});

Deno.test("an edge between two tables' rows is straight across, and has two bends down", () => {
  const body = `${table("sale", ["id", "item"])} ${table("item", ["id"])} sale:item -> item:id`;
  for (const [direction, bends] of [["LR", 0], ["RL", 0], ["TB", 2], ["BT", 2]]) {
    const picture = draw(`rankdir=${direction} ${body}`);
    assertEquals(picture.bends, [bends]);
    assertAtPorts(picture);
  }
});

Deno.test("edges between ports that swap places do not share a stretch", () => {
  const tables = `${table("a", ["p", "q"])} ${table("b", ["p", "q"])} a:p -> b:q; a:q -> b:p`;
  for (const setting of ["rankdir=LR", "{ rank=same a b }"]) {
    assertAtPorts(draw(`${setting} ${tables}`));
  }
});

Deno.test("arches from two ports of one node do not share a stretch", () => {
  const { edges } = draw(`{ rank=same edge [style=invis] a -> b -> c -> d -> e }
    c:e -> a:n [constraint=false] c:n -> e:n [constraint=false]`);
  const [left, right] = edges.filter(({ tailPort }) => tailPort)
    .map(({ corners }) => Math.min(...corners.map(({ y }) => y)));
  assert(Math.abs(left - right) >= 8);
});

Deno.test("the last stretch holds its arrowhead, however long that is", () => {
  const { edges } = draw("ranksep=0.1 edge [arrowhead=crowodot arrowsize=2] { a b } -> { c d }");
  for (const { corners, arrowheads: [{ base, tip }] } of edges) {
    const length = Math.hypot(base.x - tip.x, base.y - tip.y);
    const [from, to] = corners.slice(-2);
    assert(length > 30);
    if (corners.length > 2) assert(Math.hypot(from.x - to.x, from.y - to.y) > length + 4);
  }
});

Deno.test("loops have two bends while they fit their node, and room for their labels", () => {
  assertEquals(draw("a -> a [label=one] a -> a [label=two]").bends, [2, 2]);
  assertEquals(draw("a -> a [label=again] ".repeat(4)).bends, [2, 2, 2, 2]);
  for (const direction of DIRECTIONS) {
    draw(
      `rankdir=${direction} ${
        "a -> a [label=again] ".repeat(6)
      } b -> a -> c; a:s -> a:s [label=low]`,
    );
  }
});

Deno.test("flat edges have room for their labels", () => {
  const flats = `${"a -> b [label=near] ".repeat(4)} a -> c [label=far] b -> c`;
  for (const direction of DIRECTIONS) draw(`rankdir=${direction} { rank=same a b c } ${flats}`);
});

Deno.test("an edge ends at a cluster's border, and others go round the title", () => {
  for (const direction of DIRECTIONS) {
    const { edges, find } = draw(`rankdir=${direction} compound=true
      subgraph cluster { label="A long title" b c } a -> b [lhead=cluster] a -> { b c }`);
    assertNear(gap(find("cluster"), edges[0].corners.at(-1)), 0, 0.5);
  }
});

Deno.test("under concentrate, long edges from one node start as one", () => {
  const { edges } = draw("concentrate=true a -> b -> c -> d -> e; a -> d; a -> e");
  const starts = edges.filter(({ tail, head }) => tail === "a" && head !== "b")
    .map(({ corners }) => corners[0]);
  assertEquals(starts[0], starts[1]);
});

Deno.test("radius rounds each corner", () => {
  const svg = render("digraph { edge [radius=8] a -> { b c d } }", OPTIONS);
  // Each outer edge is two straight runs and an arc.
  assertEquals(svg.match(/<polyline/g).length, 6);
});

Deno.test("random entity diagrams have right angles, ends at their ports, and no fault", () => {
  const rows = ["id", "p", "q", "r"];
  for (let index = 0; index < 60; index++) {
    const dice = new Dice(1, index);
    const names = Array.from({ length: dice.between(2, 7) }, (_, at) => `t${at}`);
    const any = (items) => items[dice.between(0, items.length - 1)];
    const edges = Array.from({ length: dice.between(1, 10) }, () => {
      const label = dice.chance(0.3) ? "[label=has]" : "";
      return `${any(names)}:${any(rows.slice(1))} -> ${any(names)}:id ${label}`;
    });
    const source = `digraph { rankdir=${DIRECTIONS[index % 4]}
      ${names.map((name) => table(name, rows)).join("\n")} ${edges.join("\n")} }`;
    assertAtPorts(checked(source), source);
  }
});

Deno.test("tangles of clusters and labels have right angles and no fault", () => {
  for (let index = 0; index < 40; index++) {
    checked(tangle(2, index).replace("{", `{ rankdir=${DIRECTIONS[index % 4]};`));
  }
});
