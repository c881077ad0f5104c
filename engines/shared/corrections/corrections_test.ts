import { assert, assertEquals } from "@std/assert";
import { boxOf, pointsAlong } from "../../../conformance/faults/regions.ts";
import { layout } from "../../../mod.ts";
import { corrected, faultKinds, layoutAndWarnings } from "../../testing.ts";

function gap(point, { x, y, width, height }) {
  return Math.max(Math.abs(point.x - x) - width / 2, Math.abs(point.y - y) - height / 2);
}

/** The nodes' positions relative to the first, since a correction may grow the page. */
function places({ nodes }) {
  return nodes.map(({ x, y }) => [Math.round(x - nodes[0].x), Math.round(y - nodes[0].y)]);
}

/** Asserts that Graphviz's picture has the fault, and that mending it moves no node. */
function mended(source, fault, options) {
  const { before, after, codes } = corrected(source, options);
  assertEquals([faultKinds(before), faultKinds(after)], [[fault], []], source);
  assertEquals(places(after), places(before));
  return { ...after, codes };
}

function distanceToLabel({ splines, label }) {
  return Math.min(...splines.flatMap(pointsAlong).map((point) => gap(point, label)));
}

Deno.test("the label of a flat edge that has an opposite lies over its arch", () => {
  const { codes, edges: [, , back], nodes } = mended(
    `digraph { subgraph cluster_row { { rank=same; a; b; c } d }
      a -> b; c -> b; b -> a [label="goes back"]; e -> d }`,
    "label on node",
  );
  assertEquals(codes, ["label-overlap"]);
  assert(back.label.y < nodes[0].y - nodes[0].height / 2 && distanceToLabel(back) < 3);
});

Deno.test("the labels of loops at different ports are apart, in every direction", () => {
  for (const rankdir of ["TB", "BT"]) {
    const { edges } = mended(
      `digraph { rankdir=${rankdir}; a:ne -> a:se [label="one tick"]; a:e -> a:e [label="a reset"] }`,
      "label on label",
    );
    assert(edges.every((edge) => distanceToLabel(edge) < 12));
  }
});

Deno.test("an end label that is turned onto its node moves off it, under every engine", () => {
  for (const engine of ["dot", "neato", "fdp", "sfdp", "circo", "twopi", "osage"]) {
    const source = "digraph { a -> b [headlabel=many labelangle=180 labeldistance=1.5] }";
    const { edges: [{ headLabel }], nodes: [, b] } = mended(source, "label on node", { engine });
    assert(gap(headLabel, b) < 40, engine);
  }
});

Deno.test("a label that dot leaves out is put beside its edge", () => {
  const { before, after, codes } = corrected("digraph { pack=true; a -> b [label=x]; c }");
  assertEquals([before.edges[0].label, after.edges[0].label.text, codes], [null, "x", [
    "lost-label",
  ]]);
  assert(distanceToLabel(after.edges[0]) < 3);
});

Deno.test("an edge for which there was no route goes round, and its label with it", () => {
  for (const splines of ["true", "polyline"]) {
    const { edges: [edge], nodes: [a, b], codes } = mended(
      `digraph { splines=${splines}; node [shape=box]; a [pos="0,0"]; b [pos="300,0"]
        c [pos="80,0"]; d [pos="80,38"]; a -> b [label=past] }`,
      "edge through node",
      { engine: "nop" },
    );
    assertEquals(codes, ["edge-through-node"]);
    assert(
      Math.abs(gap(edge.splines[0][0], a)) < 1.5 && Math.abs(gap(edge.arrowheads[0].tip, b)) < 1.5,
    );
    assert(distanceToLabel(edge) < 3);
  }
});

Deno.test("a rerouted edge keeps its ports", () => {
  const { edges: [edge], nodes: [a, b] } = mended(
    `digraph { splines=true; node [shape=box]; a [pos="0,0"]; b [pos="300,0"]
      c [pos="150,0"]; d [pos="150,38"]; a:e -> b:w }`,
    "edge through node",
    { engine: "nop" },
  );
  const ends = [edge.splines[0][0], edge.arrowheads[0].tip].map(({ x, y }) => [x, y]);
  assertEquals(ends, [[a.x + 27, a.y], [b.x - 27, b.y]]);
});

Deno.test("straight lines, and what the source has placed itself, stay", () => {
  const nodes = 'a [pos="0,0"]; b [pos="300,0"]; c [pos="150,0"]';
  const given = 'splines=true; a -- b [pos="27,0 100,0 200,0 273,0" label=x lp="150,0"]';
  for (const statements of ["a -- b", given]) {
    const { before, after, codes } = corrected(`graph { ${nodes}; ${statements} }`, {
      engine: "nop2",
    });
    assertEquals([after, codes], [before, []]);
  }
});

Deno.test("a loop between two rows of a table runs beside the table", () => {
  const rows = ["key", "name", "town", "parent"].map((row) =>
    `<tr><td port="${row}">${row}</td></tr>`
  );
  for (
    const settings of ["splines=true", "splines=curved", "rankdir=BT", "splines=curved rankdir=RL"]
  ) {
    const { after: { nodes: [table], edges: [{ splines: [points], arrowheads }] }, codes } =
      corrected(
        `digraph { ${settings}; t [shape=plain label=<<table>${
          rows.join("")
        }</table>>]; t:parent -> t:key }`,
      );
    const [key, name, town, parent] = table.ports;
    assertEquals(codes, ["edge-through-node"], settings);
    assert(
      pointsAlong(points).every((point) => gap(point, name) > 0 && gap(point, town) > 0),
      settings,
    );
    assert(gap(points[0], parent) < 1.5 && gap(arrowheads[0].tip, key) < 1.5, settings);
  }
});

Deno.test("a curved loop is drawn like the loop of a spline", () => {
  const { before, after } = corrected("digraph { splines=curved; a -> a [label=again] }");
  assertEquals(boxOf(before.edges[0].splines[0]).width, 0);
  // These two describe the source, which differs.
  const picture = (layout) => ({ ...layout, attributes: undefined, fingerprint: undefined });
  assertEquals(picture(after), picture(corrected("digraph { a -> a [label=again] }").before));
});

Deno.test("concentrated edges that point backwards have their arrowheads at their nodes", () => {
  const { before, after, codes } = corrected(`digraph { concentrate=true
    a -> b -> c -> d -> e; edge [constraint=false]; d -> a; e -> a }`);
  const strays = ({ nodes, edges }) =>
    edges.flatMap(({ head, arrowheads }) =>
      arrowheads.filter(({ tip }) => gap(tip, nodes.find(({ name }) => name === head)) > 1.5)
    ).length;
  assert(strays(before) > 0);
  assertEquals([strays(after), codes], [0, ["arrow-at-fork"]]);
  assertEquals(after.edges.slice(4).flatMap(({ arrowheads }) => arrowheads).length, 1);
});

Deno.test("a wide fan is not taken for a crowded picture", () => {
  const leaves = Array.from({ length: 2000 }, (_, at) => at).join(" ");
  assertEquals(layoutAndWarnings(`digraph { hub -> { ${leaves} } }`, {}).warnings, []);
});

Deno.test("searching a wide fan for crossed nodes adds little work", () => {
  const leaves = Array.from({ length: 2000 }, (_, at) => at).join(" ");
  // The layout itself takes about 17 million steps.
  const limits = { work: 21e6 };
  const { edges } = layout(`digraph { hub -> { ${leaves} } }`, { limits });
  assertEquals(edges.length, 2000);
});
