import { assertEquals } from "@std/assert";
import { clipEnd } from "../../math/bezier.ts";
import { fixed } from "../../math/format.ts";
import { arrowOutline, fitArrows, insideTest, overlayArrows } from "../mod.ts";
import { sized } from "../testing.ts";

function edgeWith(attributes) {
  return sized(`node [shape=box]; a -> b [${attributes}]`).edges[0];
}

function describe(arrow) {
  return arrow?.parts.map((part) =>
    Object.keys(part).filter((key) => part[key] === true).concat(part.shape).join(" ")
  );
}

Deno.test("a name is read as up to four shapes with their modifiers", () => {
  const read = (name) => describe(edgeWith(`arrowhead=${name}`).headArrow);
  assertEquals(read("lteeoldiamond"), ["left tee", "open left diamond"]);
  assertEquals(read("invempty"), ["inverted open normal"]);
  assertEquals(read("halfopen"), ["inverted open left crow"]);
  assertEquals(read("nonedot"), ["gap", "dot"]);
  assertEquals(read("none"), undefined);
});

Deno.test("an unknown name is warned about, and the shapes before it stay", () => {
  const { edges, warnings } = sized("a -> b [arrowhead=dotfoo]");
  assertEquals(describe(edges[0].headArrow), ["dot"]);
  assertEquals(warnings, ['the arrowhead "foo" is unknown, and is left out']);
});

Deno.test("a straight edge between two boxes ends where Graphviz's does", () => {
  const ends = {
    normal: 159.84,
    vee: 160.36,
    crow: 161.88,
    diamond: 158.55,
    odot: 162.64,
    tee: 168.01,
    inv: 161.63,
    lteeoldiamond: 150.52,
  };
  const [from, to] = [{ x: 0, y: 0 }, { x: 200, y: 0 }];
  for (const [name, x] of Object.entries(ends)) {
    const edge = edgeWith(`arrowhead=${name}, penwidth=2`);
    const inHead = insideTest(edge.head, "TB");
    const leaving = clipEnd([from, from, to, to], "start", insideTest(edge.tail, "TB"));
    const curve = clipEnd(leaving, "end", ({ x, y }) => inHead({ x: x - to.x, y }));
    const spline = fitArrows(edge, curve, { endArrow: edge.headArrow });
    assertEquals(fixed(spline.endArrow.tip.x, 2), "172.62");
    assertEquals(Number(fixed(spline.points[3].x, 2)), x, name);
  }
});

Deno.test("two arrowheads that crowd an orthogonal segment get a third of it each", () => {
  const edge = edgeWith("dir=both");
  const points = [0, 0, 15, 15].map((y) => ({ x: 4, y }));
  const spline = fitArrows(edge, points, {
    startArrow: edge.tailArrow,
    endArrow: edge.headArrow,
    orthogonal: true,
  });
  assertEquals(spline.points.map(({ y }) => y), [5, 5, 10, 10]);
});

Deno.test("a pen without width or an arrowhead without size gives finite points", () => {
  for (const name of ["lnormal", "crow", "rvee", "diamond"]) {
    for (const pen of [{ scale: 1, width: 0 }, { scale: 0, width: 2 }]) {
      const drawn = { arrow: edgeWith(`arrowhead=${name}`).headArrow, tip: { x: 0, y: 0 } };
      const [{ points }] = arrowOutline(drawn, { x: 6, y: 8 }, pen);
      assertEquals(points.filter(({ x, y }) => !Number.isFinite(x + y)), [], name);
    }
  }
});

Deno.test("concentrated edges with a normal and a crow arrowhead get a tee", () => {
  const overlaid = overlayArrows(edgeWith("").headArrow, edgeWith("arrowhead=crow").headArrow);
  assertEquals(describe(overlaid), ["tee"]);
});
