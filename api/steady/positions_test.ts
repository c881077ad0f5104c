import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { findFaults } from "../../conformance/faults/mod.ts";
import { DotError, layout, render } from "../../mod.ts";

const ENGINES = ["dot", "loom", "neato", "fdp", "sfdp", "circo", "twopi", "osage"];

const placesOf = ({ nodes }) => Object.fromEntries(nodes.map(({ name, x, y }) => [name, { x, y }]));
const row = (...names) =>
  Object.fromEntries(names.map((name, at) => [name, { x: 50 + 100 * at, y: 50 }]));

Deno.test("pinned nodes come back exactly, whether all are pinned or some", () => {
  const all = { a: { x: 300.123456, y: -40 }, b: { x: -10, y: 0 }, c: { x: 120, y: 1 / 3 } };
  for (const engine of ENGINES) {
    assertEquals(placesOf(layout("digraph { a -> b -> c }", { engine, positions: all })), all);
    const some = layout("digraph { a -> b -> c -> { d e }; f }", { engine, positions: all });
    assertEquals({ ...placesOf(some), ...all }, placesOf(some));
    assertEquals(findFaults(some), [], engine);
    for (const { x, y } of some.nodes) {
      assert(
        x > some.minX && x < some.minX + some.width && y > some.minY && y < some.minY + some.height,
      );
    }
  }
});

Deno.test("the page reaches from the origin, and beyond it only if it must", () => {
  const page = (x, y) => {
    const { minX, minY, width, height } = layout("graph { a }", { positions: { a: { x, y } } });
    return [minX, minY, width, height];
  };
  assertEquals(page(100, 50), [0, 0, 127, 68]);
  assertEquals(page(0, -50), [-27, -68, 54, 68]);
  assert(
    render("graph { a }", { positions: { a: { x: 100, y: 50 } } }).includes('cx="100" cy="-18"'),
  );
});

Deno.test("one pin carries the engine's picture along unchanged", () => {
  const source = "digraph { rankdir=LR; a -> { b c } -> d; a -> d [label=far] }";
  const [free, pinned] = [layout(source), layout(source, { positions: { a: { x: 500, y: 500 } } })];
  const relative = ({ nodes, edges }) =>
    [...nodes, edges[4].label, ...edges.flatMap(({ splines }) => splines.flat())]
      .flatMap(({ x, y }) => [x - nodes[0].x, y - nodes[0].y]);
  relative(pinned).forEach((value, at) => assertAlmostEquals(value, relative(free)[at], 0.02));
});

Deno.test("edges go round the nodes in their way, and twins stay apart", () => {
  const source = "digraph { a -> c; a -> c [label=two]; c -> a; b; a:w -> d:e }";
  for (const splines of [undefined, "polyline", "ortho"]) {
    const drawn = layout(source, {
      positions: row("a", "b", "c", "d"),
      graphAttributes: { splines },
    });
    assertEquals(findFaults(drawn).filter(({ kind }) => kind !== "crossed label"), []);
    assertEquals(new Set(drawn.edges.map(({ path }) => path)).size, 4);
  }
  const [straight] =
    layout(source, { positions: row("a", "b", "c", "d"), graphAttributes: { splines: "line" } })
      .edges;
  assertEquals(straight.splines[0].length, 4);
});

Deno.test("a drag leaves the other edges as they were, but for one that it lands on", () => {
  const source = "digraph { a -> b -> c -> d; a -> d; e -> f }";
  const previous = layout(source, { engine: "loom" });
  const changed = (f) => {
    const drawn = layout(source, {
      engine: "loom",
      previous,
      positions: { ...placesOf(previous), f },
    });
    assertEquals(findFaults(drawn), []);
    return drawn.edges.filter(({ path }, at) => path !== previous.edges[at].path).map((
      { tail, head },
    ) => tail + head);
  };
  assertEquals(changed({ x: 400, y: 200 }), ["ef"]);
  assertEquals(changed({ x: 90, y: 140 }), ["ad", "ef"]);
});

Deno.test("with previous, the nodes that are not pinned keep their coordinates", () => {
  const previous = layout("digraph { a -> { b c } }", { engine: "loom" });
  const positions = { c: { x: 400, y: 300 } };
  const after = placesOf(
    layout("digraph { a -> { b c }; c -> d }", { engine: "loom", previous, positions }),
  );
  assertEquals(after, { ...placesOf(previous), ...positions, d: { x: 400, y: 372 } });
});

Deno.test("empty positions keep the coordinates of the previous layout", () => {
  for (const engine of ["loom", "neato"]) {
    const previous = layout("digraph { a -> b }", { engine });
    const after = layout("digraph { { w x y z } -> a -> b }", { engine, previous, positions: {} });
    assertEquals({ ...placesOf(after), ...placesOf(previous) }, placesOf(after));
    assert(after.minX < 0 || after.minY < 0);
  }
});

Deno.test("clusters follow their pinned nodes, and edges stop at them", () => {
  const source =
    "digraph { compound=true; subgraph cluster_x { label=X; b c } a -> b [lhead=cluster_x] }";
  const { clusters: [box], edges: [edge] } = layout(source, { positions: row("a", "b", "c") });
  assertEquals([box.x, box.width], [200, 170]);
  assertAlmostEquals(edge.arrowheads[0].tip.x, 115, 2);
  const direct = layout(source.replace("b [lhead=cluster_x]", "cluster_x"), {
    engine: "loom",
    positions: row("a", "b", "c"),
  });
  assertAlmostEquals(direct.edges[0].arrowheads[0].tip.x, 115, 2);
});

Deno.test("a free node follows the pin in its cluster, rather than one along its edges", () => {
  const source = "digraph { a -> b; subgraph cluster_x { b c } }";
  const { b } = placesOf(
    layout(source, { positions: { a: { x: 50, y: 50 }, c: { x: 500, y: 500 } } }),
  );
  assertEquals([Math.abs(b.x - 500), b.y], [72, 500]);
});

Deno.test("every shape takes the size that it is given, under every engine", () => {
  const shapes = [
    "box",
    "ellipse",
    "circle",
    "doublecircle",
    "plain",
    "point",
    "record",
    "star",
    "cylinder",
    "diamond",
    "tripleoctagon",
    "Mrecord",
  ];
  const source = `graph { ${shapes.map((name) => `${name} [shape=${name}]`).join(";")}; ${
    shapes.join("--")
  }; other }`;
  const sizes = Object.fromEntries(
    shapes.map((name, at) => [name, { width: 20 + 11.5 * at, height: 43 }]),
  );
  for (const engine of ENGINES) {
    const onWarning = ({ severity, message }) => assert(severity !== "warning", message);
    const { nodes } = layout(source, { engine, sizes, onWarning });
    assertEquals(
      nodes.slice(0, -1).map(({ width, height }) => ({ width, height })),
      Object.values(sizes),
    );
    assertEquals(nodes.at(-1).height, 36);
  }
});

Deno.test("an edge's label is sized by its id, its key or its ends, even if it has no text", () => {
  const source = "digraph { a -> b [id=one label=x]; a -> c [key=two]; a -> d; a -> e }";
  const sizes = {
    one: { width: 90, height: 30 },
    two: { width: 80, height: 20 },
    "a->d": { width: 70, height: 60 },
  };
  for (const engine of ["dot", "loom", "neato"]) {
    const { edges } = layout(source, { engine, sizes });
    assertEquals(edges.map(({ label }) => label && { width: label.width, height: label.height }), [
      ...Object.values(sizes),
      null,
    ]);
    assert(render(source, { engine, sizes }).includes(">x</text>"));
  }
});

Deno.test("a wrong size or position is refused, and a name that the graph lacks is reported", () => {
  const refuses = (options, cause) =>
    assertThrows(() => layout("graph { a }", options), DotError, cause);
  refuses({ sizes: { a: { width: 10 } } }, 'sizes["a"].height must be a number');
  refuses({ positions: { a: { x: NaN, y: 0 } } }, 'positions["a"].x must be a number');
  refuses({ positions: new Map() }, "must be an object with a property for each name");
  refuses({ engine: "patchwork", sizes: {} }, "patchwork tiles the page itself");
  const heard = [];
  layout("graph { a }", { positions: row("b"), onWarning: ({ message }) => heard.push(message) });
  assertEquals(heard, ['positions names "b", which the graph does not have']);
});

Deno.test("a node's path is its outermost outline", () => {
  const pathOf = (attributes) => layout(`graph { a [${attributes}] }`).nodes[0].path;
  assertEquals(pathOf("shape=box"), "M54,0L0,0 0,36 54,36Z");
  assertEquals(pathOf("shape=doublecircle"), "M0,22A22,22 0 1 0 44,22A22,22 0 1 0 0,22Z");
  assertEquals(pathOf("shape=record"), "M0,36.5L54,36.5 54,0.5 0,0.5Z");
  for (const curved of ["shape=cylinder", "shape=Mrecord", "shape=box style=rounded"]) {
    assert(/^M[\d.,]+C/.test(pathOf(curved)), curved);
  }
});
