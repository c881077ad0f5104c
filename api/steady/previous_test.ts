import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { findFaults } from "../../conformance/faults/mod.ts";
import { Dice } from "../../conformance/generate/dice.ts";
import { tangle } from "../../conformance/generate/tangle.ts";
import { applyEdit, EDITS } from "../../conformance/readability/edits/edits.ts";
import { motionOf } from "../../conformance/readability/edits/motion.ts";
import { measure } from "../../conformance/readability/measures.ts";
import { readCatalogue } from "../../core/model/source/catalogue.ts";
import { createRenderer, DotError, layout, loom, parse, render } from "../../mod.ts";

const KEEPERS = ["loom", "neato", "fdp", "sfdp"];
const SOURCE = `digraph {
  label=title
  subgraph cluster_x { label=X; b -> d [label=one]; c -> d }
  a -> { b c e }; d -> f; e -> f [headlabel=h]; f -> a; c -> c; g
}`;

const stored = (drawn) => JSON.parse(JSON.stringify(drawn));
const named = (drawn) => Object.fromEntries(drawn.nodes.map((node) => [node.name, node]));
const across = (drawn, ...names) =>
  names.toSorted((a, b) => named(drawn)[a].x - named(drawn)[b].x).join("");

/** The layouts of sources that each follow the one before. */
function inTurn(engine, ...sources) {
  let previous;
  return sources.map((source) =>
    previous = layout(source, { engine, previous: previous && stored(previous) })
  );
}

Deno.test("with no edit the bytes are the same, also after an edit", () => {
  const edited = SOURCE.replace("; g", "; g -> h; e -> h");
  for (const engine of KEEPERS) {
    const [first, second, third, fourth] = inTurn(engine, SOURCE, SOURCE, edited, edited);
    assertEquals(second, first);
    assertEquals(fourth, third);
    assertEquals(render(SOURCE, { engine, previous: first }), render(SOURCE, { engine }));
    assertEquals(
      render(edited, { engine, previous: third }),
      render(edited, { engine, previous: second }),
    );
  }
});

Deno.test("a new colour moves no node and no edge", () => {
  for (const engine of KEEPERS) {
    const edited = SOURCE.replace("; g", "; g; e -> h");
    const [, before, after] = inTurn(
      engine,
      SOURCE,
      edited,
      edited.replace("[label=one", "[color=red label=one"),
    );
    const paths = ({ nodes, edges }) => [...nodes, ...edges].map(({ path }) => path);
    assertEquals(paths(after), paths(before));
    assertEquals(after.edges[0].attributes.color, "red");
  }
});

Deno.test("loom keeps an order that the source no longer has, in every direction", () => {
  for (const rankdir of ["TB", "LR", "BT", "RL"]) {
    const [before, after] = inTurn(
      "loom",
      `digraph { rankdir=${rankdir}; a -> { b c d } }`,
      `digraph { rankdir=${rankdir}; d c b; a -> { b c d }; c -> e }`,
    );
    assertEquals(motionOf(before, after), { movement: 0, swaps: false });
  }
});

Deno.test("loom puts a new node by its neighbour, and leaves the gap of an old one", () => {
  const [before, after] = inTurn(
    "loom",
    "digraph { a -> { b c d }; b -> e; d -> f }",
    "digraph { a -> { b d }; b -> e; d -> f; f -> g }",
  );
  assertEquals(motionOf(before, after).movement, 0);
  const { f, g } = named(after);
  assertEquals([g.x - f.x, g.y - f.y], [0, 72]);
});

Deno.test("under loom a new edge points down, unless it closes a cycle", () => {
  const source = "digraph { a -> { b c }; b -> d }";
  const { a, b, c } = named(inTurn("loom", source, source.replace("d }", "d; b -> c }"))[1]);
  assert(a.y < b.y && b.y < c.y && b.x < c.x);
  const [before, cyclic] = inTurn("loom", source, source.replace("{ a", "{ d -> a; a"));
  assertEquals(cyclic.nodes.map(({ name, y }) => y - named(before)[name].y), [0, 0, 0, 0]);
});

Deno.test("rank sets and clusters that an edit adds are obeyed", () => {
  const source = "digraph { a -> { b c d }; b -> e }";
  const { c, e } = named(
    inTurn("loom", source, source.replace("e }", "e; { rank=same; c e } }"))[1],
  );
  assertEquals(c.y, e.y);
  const [, grouped] = inTurn(
    "loom",
    source,
    source.replace("e }", "e; subgraph cluster_x { b d } }"),
  );
  assertEquals([grouped.clusters.length, findFaults(grouped)], [1, []]);
});

Deno.test("loom bears a needless crossing for some edits, and then untangles it", () => {
  const crossed = (leaves) =>
    `digraph { r -> { a b }; a -> d; b -> c; ${
      "r -> {" + "stuvwxyz".slice(0, leaves).split("").join(" ")
    } } }`;
  const pictures = inTurn(
    "loom",
    "digraph { r -> { a b }; a -> c; b -> d }",
    ...[0, 1, 2, 3, 4, 5, 6, 7].map(crossed),
  );
  assertEquals([across(pictures[1], "a", "b"), across(pictures[1], "c", "d")], ["ab", "cd"]);
  assertEquals(measure(pictures.at(-1)).crossings, 0);
});

Deno.test("parts keep their places, and a new one finds a gap", () => {
  const [before, after] = inTurn(
    "loom",
    "digraph { a -> b; c -> d; e; f -> g }",
    "digraph { x -> y; c -> d; e; f -> g; a -> b }",
  );
  assertEquals([motionOf(before, after).movement, findFaults(after)], [0, []]);
});

Deno.test("a cluster with a direction of its own stays put too", () => {
  const source = (inner) => `digraph { s -> { t a }; subgraph cluster_x { rankdir=LR; ${inner} } }`;
  const [before, after] = inTurn("loom", source("a -> { b c }"), source("c b; a -> { b c }"));
  assertAlmostEquals(motionOf(before, after).movement, 0, 0.02);
});

Deno.test("another rankdir or nodesep lays the graph out afresh", () => {
  for (const setting of ["rankdir=LR", "nodesep=0.1"]) {
    const source = `digraph { ${setting}; a -> { b c } }`;
    assertEquals(
      inTurn("loom", "digraph { c; a -> { b c } }", source)[1],
      layout(source, { engine: "loom" }),
    );
  }
});

Deno.test("no edit of a tangle gives loom a fault", () => {
  for (let index = 0; index < 12; index++) {
    const [graph, dice] = [parse(tangle(7, index)), new Dice(7, index)];
    let previous = layout(graph, { engine: "loom" });
    for (const edit of [...EDITS, ...EDITS]) {
      if (previous.nodes.length < 2) break;
      applyEdit(graph, previous, edit, dice);
      previous = layout(graph, { engine: "loom", previous });
      assertEquals(findFaults(previous), [], `tangle ${index}: ${edit}`);
    }
  }
});

Deno.test("the spring engines hold their nodes, and put a new one an edge's length away", () => {
  const ring = "a -- b -- c -- d -- e -- f -- a; overlap=false";
  for (const engine of KEEPERS.slice(1)) {
    const [before, after] = inTurn(engine, `graph { ${ring} }`, `graph { n -- c; ${ring} }`);
    assertAlmostEquals(motionOf(before, after).movement, 0, 0.02);
    const { b, c, n } = named(after);
    assertAlmostEquals(Math.hypot(n.x - c.x, n.y - c.y) / Math.hypot(b.x - c.x, b.y - c.y), 1, 0.5);
    assertEquals(findFaults(after), []);
  }
});

Deno.test("an edit of what steers the engine gives its fresh picture", () => {
  const pinned = 'a [pos="0,0!"]; b [pos="2,0!"]; a -- b -- c';
  const edits = [
    ["neato fdp", pinned, pinned.replace("2,0", "0,4")],
    ["neato fdp", pinned, `${pinned}; d [pos="6,6!"]`],
    ["neato fdp", "a -- b; b -- c", "a -- b [len=4]; b -- c"],
    ["neato fdp sfdp", "a -- b; c -- d", "pack=100; a -- b; c -- d"],
    ["neato sfdp", "a -- b -- c", "normalize=90; rotation=30; a -- b -- c"],
    [
      "fdp",
      "subgraph cluster_x { a } a -- b",
      'subgraph cluster_x { coords="0,0,3,3!"; a } a -- b',
    ],
    ["loom", "a -- b; b -- c", "a -- b; b -- c [constraint=false]"],
    ["loom", "a -- b [minlen=3]; a -- c -- d", "a -- b; a -- c -- d"],
    ["loom", "a -- b; a -- c", "a -- b; a -- c [weight=9]"],
  ];
  for (const [engines, ...bodies] of edits) {
    for (const engine of engines.split(" ")) {
      const sources = bodies.map((body) => `graph { ${body} }`);
      const [before, after] = inTurn(engine, ...sources);
      assertEquals(after, layout(sources[1], { engine }), `${engine}: ${bodies[1]}`);
      assert(motionOf(before, after).movement > 1, `${engine}: ${bodies[1]}`);
    }
  }
});

Deno.test("every attribute of the spring engines alone counts as steering", () => {
  for (const { name, engines = [], unsupported } of readCatalogue().values()) {
    const engine = KEEPERS.slice(1).find((each) => engines.includes(each));
    if (!engine || unsupported) continue;
    const edited = `graph { ${name}=2; a -- b -- c }`;
    const [, after] = inTurn(engine, "graph { a -- b }", edited);
    assertEquals(after, layout(edited, { engine }), name);
  }
});

Deno.test("a new edge may steer without disturbing the picture", () => {
  const tree = "a -- { b c }; c -- d";
  for (const engine of KEEPERS) {
    const sources = [`graph { ${tree} }`, `graph { d -- e [weight=3 len=2]; ${tree} }`];
    assertAlmostEquals(motionOf(...inTurn(engine, ...sources)).movement, 0, 0.02, engine);
  }
});

Deno.test("a node that the graph pins gives way to nothing", () => {
  const body = 'a [pos="0,0!"]; b [pos="5,0" pin=true]; a -- c -- b';
  for (const engine of ["neato", "fdp"]) {
    const [, after] = inTurn(engine, `graph { ${body} }`, `graph { ${body}; a -- b; c [width=7] }`);
    const { a, b } = named(after);
    assertAlmostEquals(b.x - a.x, 360, 0.02);
    assertAlmostEquals(b.y, a.y, 0.02);
  }
});

Deno.test("an edge ends at the outline of a node that changes its shape but not its size", () => {
  const source = (shape) => `digraph { a [pos="0,0!"]; b [pos="2,1.4!" shape=${shape}]; a -> b }`;
  const [, after] = inTurn("neato", source("ellipse"), source("box"));
  const [held, fresh] = [after, layout(source("box"), { engine: "neato" })]
    .map(({ edges }) => edges[0].arrowheads[0].tip);
  assertAlmostEquals(Math.hypot(held.x - fresh.x, held.y - fresh.y), 0, 0.5);
});

Deno.test("an attribute that clusters only inherit moves nothing", () => {
  const body = "subgraph cluster_x { b -- d; c -- d; c -- k } a -- { b c e }; e -- { d f }; f -- a";
  for (const engine of KEEPERS) {
    const [before, after] = inTurn(engine, `graph { ${body} }`, `graph { dpi=96; ${body} }`);
    assertAlmostEquals(motionOf(before, after).movement, 0, 0.02, engine);
    assertAlmostEquals(after.clusters[0]?.width ?? 0, before.clusters[0]?.width ?? 0, 0.02, engine);
  }
});

Deno.test("the ends of a new edge step aside so that it misses a node between them", () => {
  const row = ["a", "b", "c"].map((name, at) => ({
    name,
    x: 150 * at,
    y: 0,
    width: 54,
    height: 36,
  }));
  const after = layout("graph { a -- b -- c -- a }", { engine: "neato", previous: { nodes: row } });
  assertEquals(findFaults(after), []);
});

Deno.test("a spring model's picture is untangled after some edits, unless a node is pinned", () => {
  const names = [..."abcdefghijkl"];
  const chords = ["a -- l", "b -- k", "c -- j", "d -- i", "e -- h", "a -- g", "l -- f", "b -- h"];
  const ring = `${names.join(" -- ")}; m -- n -- o -- p`;
  const rungs = ["m -- a", "n -- e", "o -- i", "p -- l"];
  const sources = [...Array(rungs.length + chords.length + 1).keys()]
    .map((count) => `graph { ${ring}; ${[...rungs, ...chords].slice(0, count).join(";")} }`);
  const pictures = inTurn("neato", ...sources);
  const isFresh = (drawn, at) =>
    motionOf(drawn, layout(sources[at], { engine: "neato" })).movement < 0.02;
  assertEquals(pictures.slice(1, 3).map((drawn, at) => isFresh(drawn, at + 1)), [false, false]);
  assert(pictures.some((drawn, at) => at > 0 && isFresh(drawn, at)));

  let previous = pictures[0];
  const positions = { a: named(previous).a };
  for (const source of sources) {
    const after = layout(source, { engine: "neato", previous, positions });
    assert(motionOf(previous, after).movement < 40);
    previous = after;
  }
  assert(measure(pictures.at(-1)).crossings < measure(previous).crossings);
});

Deno.test("in a crowd of overlapping nodes, an edit pushes none aside", () => {
  const tree = Array.from({ length: 200 }, (_, at) => `${at >> 1} -- ${at + 1}`).join(";");
  const [before, after] = inTurn(
    "sfdp",
    `graph { ${tree} }`,
    `graph { ${tree}; 5 -- new; 7 -- 90 }`,
  );
  assert(motionOf(before, after).movement < 5);
});

Deno.test("many new parts find room round the old ones", () => {
  const loose = (count) => `digraph { ${Array.from({ length: count }, (_, at) => at).join(";")} }`;
  const [before, after] = inTurn("loom", loose(150), loose(400));
  assertEquals([motionOf(before, after).movement < 0.02, findFaults(after)], [true, []]);
  assert(after.width * after.height < 8 * before.width * before.height);
});

Deno.test("under fdp a cluster that grows pushes its neighbours aside", () => {
  const source = (more) =>
    `graph { subgraph cluster_x { a -- b ${more} } subgraph cluster_y { c -- d } a -- c; b -- e -- cluster_y }`;
  const [, after] = inTurn("fdp", source(""), source("; a -- { p q r s }; b [width=3]"));
  assertEquals(findFaults(after).filter(({ kind }) => kind !== "edge through node"), []);
});

Deno.test("the other engines say that they cannot, and dot names loom", () => {
  const previous = layout(SOURCE);
  assertThrows(() => layout(SOURCE, { previous }), DotError, 'the engine "loom"');
  for (const engine of ["circo", "twopi", "osage", "patchwork", "nop"]) {
    assertThrows(() => layout(SOURCE, { engine, previous }), DotError, `${engine} cannot keep`);
  }
  const small = createRenderer({ engines: [loom], formats: [] });
  assertThrows(() => small.layout(SOURCE, { previous }), DotError, "lacks the option previous");
});

Deno.test("the nodes of a layout are enough, and what is wrong with one is named", () => {
  const nodes = [["a", 100, 0], ["b", 200, 72], ["c", 0, 72]].map(([name, x, y]) => ({
    name,
    x,
    y,
    width: 54,
    height: 36,
  }));
  const options = (previous) => ({ engine: "loom", previous });
  assertEquals(across(layout("digraph { a -> { b c } }", options({ nodes })), "b", "c"), "cb");
  for (
    const [previous, cause] of [
      [{}, "previous.nodes must be a list"],
      [{ nodes, version: 2 }, "has version 2"],
      [{ nodes: [{ ...nodes[0], x: "1" }] }, "previous.nodes[0].x must be a number"],
      [{ nodes: [null] }, "previous.nodes[0] must be an object"],
      [{ nodes, edges: [{ tail: "a", head: "b", splines: [[]] }] }, "splines[0] must have 3n + 1"],
    ]
  ) assertThrows(() => layout("digraph { a }", options(previous)), DotError, cause);
});

Deno.test("the format layout is the Layout, with a line for each node", () => {
  const text = render(SOURCE, { format: "layout" });
  assertEquals(JSON.parse(text), layout(SOURCE));
  assertEquals(text.match(/^ {4}\{"name":"[a-g]",/gm).length, 7);
});

Deno.test("a layout that was stored as version 1 is kept to", () => {
  const node = (name, x, y) => ({ name, x, y, width: 54, height: 36, attributes: {} });
  const edge = (head, x) => {
    const points = [[63, 36], [63, 50], [x, 60], [x, 72]].map(([x, y]) => ({ x, y }));
    return { tail: "a", head, key: null, splines: [points], arrowheads: [], attributes: {} };
  };
  const previous = {
    ...{
      version: 1,
      engine: "loom",
      fingerprint: "a-b-0",
      minX: 0,
      minY: 0,
      width: 126,
      height: 108,
    },
    nodes: [node("a", 63, 18), node("b", 99, 90), node("c", 27, 90)],
    ...{ label: null, edges: [edge("b", 99), edge("c", 27)], clusters: [], attributes: {} },
  };
  const { nodes } = layout("graph { a -- { b c } }", { engine: "loom", previous });
  assertEquals(nodes.map(({ x, y }) => [x, y]), [[63, 18], [99, 90], [27, 90]]);
});
