import { assert, assertEquals } from "@std/assert";
import { render } from "../../mod.ts";
import { layoutAndWarnings } from "../testing.ts";

const MODES = ["major", "KK", "sgd", "hier", "ipsep"];

function neato(body, options = {}) {
  const { nodes, edges, warnings } = layoutAndWarnings(`digraph { ${body} }`, {
    engine: "neato",
    ...options,
  });
  const at = Object.fromEntries(nodes.map((node) => [node.name, node]));
  const apart = (a, b) => Math.hypot(at[a].x - at[b].x, at[a].y - at[b].y);
  return { nodes, edges, at, apart, warnings };
}

function assertNear(actual, expected, tolerance, label = "") {
  assert(Math.abs(actual - expected) <= tolerance, `${label} ${actual} is not near ${expected}`);
}

Deno.test("each mode gives a triangle the lengths that it asks for", () => {
  for (const mode of MODES) {
    const { apart } = neato(`mode=${mode}; a -> b [len=3]; b -> c [len=4]; a -> c [len=5]`);
    assertNear(apart("a", "b") / 72, 3, 0.1, mode);
    assertNear(apart("b", "c") / 72, 4, 0.1, mode);
  }
});

Deno.test("KK takes the circuit and mds models, on which Graphviz crashes", () => {
  const triangle = "a -> b -> c; a -> c [len=1]";
  assertNear(neato(`mode=KK; model=circuit; ${triangle}`).apart("a", "b"), 48, 0.5);
  assertNear(neato(`mode=KK; model=mds; ${triangle}`).apart("a", "b"), 72, 0.5);
});

Deno.test("pinned nodes keep their distance, in the units of inputScale", () => {
  const body = 'a [pos="0,0!"]; b [pos="300,0!"]; a -> c -> b';
  assertNear(neato(body, { inputScale: 72 }).apart("a", "b"), 300, 0.01);
});

Deno.test("reduce drops isolated nodes and hanging trees", () => {
  const { nodes, edges } = neato("z -> z; t -> t -> u -> a -> b -> c -> a; x -> y -> x", {
    reduce: true,
  });
  assertEquals(nodes.map(({ name }) => name), ["a", "b", "c"]);
  assertEquals(edges.length, 3);
  assertEquals(neato("a -> b", { reduce: true }).nodes, []);
});

Deno.test("a value that neato cannot use is ignored, with a warning", () => {
  const centers = ({ nodes }) => nodes.map(({ x, y }) => [x, y]);
  const usual = centers(neato("a -> b -> c"));
  for (const setting of ["mode=fast", "model=mds", "start=late", "edge [len=0]", "a [pos=1]"]) {
    const result = neato(`${setting}; a -> b -> c`);
    assertEquals(centers(result), usual, setting);
    assert(result.warnings.length > 0, setting);
  }
});

Deno.test("ipsep finishes when an edge leaves a cluster and another returns", () => {
  const { at } = neato(
    `mode=ipsep; overlap=ipsep; diredgeconstraints=true; levelsgap=0.5
    subgraph cluster_x { a; c } a -> b -> c; a -> d -> c; e`,
    { limits: { work: 100_000_000 } },
  );
  assert(at.a.y < at.b.y && at.b.y < at.c.y);
});

Deno.test("extreme values give finite positions in each mode", () => {
  const bodies = [
    'node [pos="1,1"]; a -> b -> c',
    'a [pos="0,0!"]; b [pos="1,1!"]; a -> c; b -> d',
    "start=self; a -> b [len=0.5]; b -> c -> d",
    "edge [len=0.000000000000000000001]; a -> b -> c",
    "model=subset; a; b -> c",
    "maxiter=1; epsilon=0; levelsgap=100000000; diredgeconstraints=true; a -> b -> c",
  ];
  for (const mode of MODES) {
    for (const body of bodies) {
      const source = `digraph { mode=${mode}; ${body} }`;
      assert(!/NaN|Infinity/.test(render(source, { engine: "neato" })), source);
    }
  }
});

Deno.test("ipsep says so when the edges' directions leave no way to keep a cluster clear", () => {
  const { warnings } = neato(
    `mode=ipsep; overlap=ipsep; diredgeconstraints=true; node [width=4, height=0.1]
    subgraph cluster_x { a; c } a -> b; d -> c`,
  );
  assert(warnings.some((message) => message.includes("no way to keep some clusters clear")));
});

Deno.test("a sketch whose eigenvectors do not settle still places every node", () => {
  const { nodes } = neato("start=self; e -> f [len=1000000000]; b -> d -> c; f -> b");
  assertEquals(new Set(nodes.map(({ x, y }) => `${x},${y}`)).size, 5);
});
