import { assert, assertEquals } from "@std/assert";
import { layout } from "../../mod.ts";
import { Dice } from "../generate/dice.ts";
import { measure } from "./measures.ts";

function pointsOf(text) {
  return text.split(" ").map((pair) => pair.split(",").map(Number)).map(([x, y]) => ({ x, y }));
}

function curve(text, rest = {}) {
  const labels = { label: null, externalLabel: null, tailLabel: null, headLabel: null };
  const splines = [pointsOf(text)];
  return { tail: "a", head: "b", splines, arrowheads: [], attributes: {}, ...labels, ...rest };
}

function polyline(text, rest) {
  const corners = text.split(" ");
  const pieces = corners.slice(1).map((to, at) => `${corners[at]} ${to} ${to}`);
  return curve([corners[0], ...pieces].join(" "), rest);
}

function measured(...edges) {
  return measure({ width: 200, height: 100, label: null, nodes: [], clusters: [], edges });
}

function assertNear(actual, expected, tolerance) {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

const CROSSINGS = [
  ["a cross", 1, "0,0 100,100", "0,100 100,0"],
  ["a cross at a corner of both", 1, "0,0 50,50 100,90", "0,100 50,50 100,10"],
  ["a cross at a sharp corner", 1, "0,0 100,5 0,10", "50,5 150,5"],
  ["a shallow cross", 1, "0,0 1000,4", "0,4 1000,0"],
  ["there and back", 2, "0,50 100,50", "10,0 50,100 90,0"],
  ["three through one point", 3, "0,0 100,100", "0,100 100,0", "50,0 50,100"],
  ["a cross after a common start", 1, "0,0 100,100", "0,0 60,10 60,100"],
  ["a trunk that is left on the other side", 1, "0,50 100,50", "10,0 30,50 60,50 90,100"],
  ["a trunk that is left on the same side", 0, "0,50 100,50", "10,0 30,50 60,50 90,0"],
  ["a trunk to the end", 0, "0,0 50,50 50,100", "100,0 50,50 50,100"],
  ["a trunk that weaves by rounding", 0, "0,0 50,50 50.01,70 50,100", "99,0 49.99,50 50.02,100"],
  ["a common end", 0, "0,0 50,100", "100,0 50,100"],
  ["a common end, overshot", 0, "0,0 50.2,100", "100,0 49.8,100"],
  ["an end on another edge", 0, "0,50 100,50", "50,0 50,50.01"],
  ["a touch", 0, "0,50 100,50", "10,0 50,50 90,0"],
  ["a touch from outside a sharp corner", 0, "0,0 100,5 0,10", "100,-50 100,50"],
  ["an edge across itself", 0, "0,0 100,100 100,0 0,100"],
];

Deno.test("a crossing is a passage from one side of another edge to the other", () => {
  for (const [name, expected, ...lines] of CROSSINGS) {
    const edges = lines.map((line) => polyline(line));
    assertEquals(measured(...edges).crossings, expected, name);
    assertEquals(measured(...edges.toReversed()).crossings, expected, `${name}, in reverse`);
  }
});

Deno.test("curves cross where they are drawn, not where their control points are", () => {
  const arch = curve("0,0 0,100 100,100 100,0");
  assertEquals(measured(arch, polyline("-10,70 110,70")).crossings, 2);
  assertEquals(measured(arch, polyline("-10,80 110,80")).crossings, 0);
  assertEquals(measured(arch, curve("0,0 0,100 100,100 100,0")).crossings, 0);
});

Deno.test("straight edges between two rows cross once for each inversion", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const dice = new Dice(seed);
    const ends = dice.several(2, 60, () => [dice.between(-20, 20), dice.between(-20, 20)]);
    const inversions = ends.flatMap(([a, b]) => ends.filter(([c, d]) => a < c && b > d)).length;
    const edges = ends.map(([top, bottom]) => polyline(`${20 * top},0 ${20 * bottom},500`));
    assertEquals(measured(...edges).crossings, inversions, `seed ${seed}`);
  }
});

Deno.test("an invisible edge counts for nothing", () => {
  const hidden = polyline("0,100 50,0 100,0", { attributes: { style: "invis" } });
  const shown = polyline("0,20 100,90");
  assertEquals(measured(shown, hidden), measured(shown));
});

Deno.test("length follows the curve, and runs on to the tip of an arrowhead", () => {
  assertNear(measured(polyline("0,0 30,40")).length, 50, 1e-9);
  assertNear(measured(curve("0,0 0,100 100,100 100,0")).length, 200, 0.1);
  const arrowheads = [{ end: "head", base: { x: 0, y: 40 }, tip: { x: 0, y: 50 } }];
  assertEquals(measured(polyline("0,0 0,40", { arrowheads })).length, 50);
});

Deno.test("a turn counts the same, whether it is round or sharp", () => {
  assertNear(measured(curve("0,0 10,10 70,70 100,100")).bends, 0, 1e-9);
  assertNear(measured(polyline("0,0 100,0 100,100")).bends, 1, 1e-9);
  assertNear(measured(polyline("0,0 50,0 100,50 100,100")).bends, 1, 1e-9);
  assertNear(measured(curve("0,0 55,0 100,45 100,100")).bends, 1, 0.05);
  assertNear(measured(polyline("0,0 0,50 100,50 100,100")).bends, 2, 1e-9);
});

Deno.test("area is that of the whole picture, whatever size it is scaled to", () => {
  assertEquals(measure(layout("digraph { a -> b }")).area, 54 * 108);
  assertEquals(measure(layout('digraph { size="0.5,0.5"; a -> b }')).area, 54 * 108);
});

Deno.test("faults are counted, and the first is named", () => {
  const source = 'graph { a [pos="0,0"]; b [pos="10,0"] }';
  const { faults, firstFault } = measure(layout(source, { engine: "nop2", exact: true }));
  assertEquals([faults, firstFault], [1, "nodes overlap: a and b"]);
});
