import { assert, assertEquals } from "@std/assert";
import { box, overlap } from "../../../core/math/geometry.ts";
import { Rand } from "../../../core/math/random/rand.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { parseGraphs } from "../../../core/parse/mod.ts";
import { layout } from "../../../mod.ts";
import { corrected } from "../../testing.ts";
import { readEdgeMargin, readNodeMargin } from "./margins.ts";
import { someOverlap } from "./sweep.ts";

/** The pairs of boxes at these places that still overlap. */
function overlapsLeft(attributes, places, onWarning) {
  const statements = places.map((place, i) => `${i} [pos="${place}"]`).join(";");
  const source = `graph { ${attributes}; node [shape=box]; ${statements} }`;
  const { nodes } = layout(source, { engine: "nop", onWarning });
  assert(nodes.every(({ x, y }) => Number.isFinite(x + y)));
  return overlappingPairs(nodes);
}

function overlappingPairs(nodes) {
  const meet = (a, b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  return nodes.flatMap((a, i) =>
    nodes.slice(i + 1).filter((b) => meet(a, b)).map((b) => [a.name, b.name])
  );
}

Deno.test("every method separates randomly placed nodes", () => {
  const random = new Rand(11);
  const places = Array.from(
    { length: 30 },
    () => [200 * random.fraction(), 200 * random.fraction()],
  );
  assert(overlapsLeft("overlap=true", places).length > 20);
  const orthogonal = ["ortho", "portho"].flatMap((name) =>
    ["", "_yx", "xy", "yx"].map((end) => name + end)
  );
  for (const method of ["prism", "voronoi", "scale", "scalexy", "oscale", "vpsc", ...orthogonal]) {
    assertEquals(overlapsLeft(`overlap=${method}`, places), [], method);
  }
});

Deno.test("nodes at one place are parted by the methods that move them singly", () => {
  for (const method of ["prism", "voronoi", "oscale", "vpsc", "portho"]) {
    assertEquals(overlapsLeft(`overlap=${method}`, ["0,0", "0,0", "0,0", "0,0"]), [], method);
  }
});

Deno.test("two nodes at one place do not keep scaling from separating the others", () => {
  for (const method of ["scale", "scalexy"]) {
    assertEquals(overlapsLeft(`overlap=${method}`, ["0,0", "1e-300,0", "9,9"]), [["0", "1"]]);
  }
});

Deno.test("an unknown method is reported, and counts as false", () => {
  const warnings = [];
  assertEquals(overlapsLeft("overlap=never", ["0,0", "9,9"], (w) => warnings.push(w.message)), []);
  assert(warnings.some((message) => message.includes('"never"')));
});

Deno.test("sep and esep stand in for each other", () => {
  const margins = (statements) => {
    const [{ attributes }] = parseGraphs(`graph { ${statements} }`, DEFAULT_LIMITS, () => {});
    return [readNodeMargin(attributes), readEdgeMargin(attributes)]
      .map(({ additive, x, y }) => `${additive ? "+" : "×"}${x},${y}`);
  };
  assertEquals(margins(""), ["+4,4", "+3.2,3.2"]);
  assertEquals(margins('sep="+10,2"'), ["+10,2", "+3.2,1.6"]);
  assertEquals(margins('esep="+8,2"'), ["+10,4", "+8,2"]);
  assertEquals(margins("sep=0.5"), ["×1.5,1.5", "×1.4,1.4"]);
});

Deno.test("the sweep finds the pairs that trying all of them finds", () => {
  const random = new Rand(2);
  const boxes = Array.from({ length: 150 }, () => {
    const [x, y] = [random.below(40), random.below(40)];
    return box(x, y, x + random.below(6), y + random.below(6));
  });
  const found = [];
  someOverlap(boxes, new Meter(DEFAULT_LIMITS), (a, b) => void found.push(`${a},${b}`));
  const all = boxes.flatMap((first, a) =>
    boxes.flatMap((second, b) => a < b && overlap(first, second) ? [`${a},${b}`] : [])
  );
  assertEquals(found.sort(), all.sort());
});

Deno.test("prism separates nodes in the plane when it diverges along other axes", () => {
  const graphs = [
    "dim=3; mode=hier; e; a -> d; c -> h; d -> c; a -> e",
    'dim=4; node [pos="0,0!"]; d; e -> g; b -> h; g -> a; h -> c',
  ];
  for (const statements of graphs) {
    const { width, height, nodes } = layout(`digraph { overlap=false; ${statements} }`, {
      engine: "neato",
    });
    assert(width < 1000 && height < 1000, statements);
    assertEquals(overlappingPairs(nodes), [], statements);
  }
});

Deno.test("prism keeps to a page when its only edge has no length to scale by", () => {
  const source = `graph { overlap=false; mode=KK; node [shape=box];
    a [pos="0,0!"]; b [pos="0,0!"]; c [pos="2,0!"]; a -- b }`;
  const { width, height, nodes } = layout(source, { engine: "neato" });
  assert(width < 2000 && height < 2000);
  assertEquals(overlappingPairs(nodes), []);
});

Deno.test("prism keeps a small graph on a small page when its edges are very short", () => {
  const { before, after, codes } = corrected(
    'graph { overlap=prism; a [pos="0,0"]; b [pos="0.01,0"]; c [pos="90,40"]; a -- b }',
    { engine: "nop" },
  );
  assert(before.width > 1_000_000 && after.width < 1000 && after.height < 1000);
  assertEquals([overlappingPairs(after.nodes), codes], [[], ["runaway-overlap"]]);
});
