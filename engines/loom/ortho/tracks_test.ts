import { assertEquals } from "@std/assert";
import { assignTracks } from "./tracks.ts";

const METER = { spend() {} };

function wire(from, to) {
  return { upper: { x: from }, lower: { x: to } };
}

function tracksOf(wires) {
  const { steps } = assignTracks(wires, [], METER);
  return wires.map((each) => steps.get(each).map(({ track }) => track));
}

Deno.test("wires that go the same way form a staircase without crossings", () => {
  assertEquals(tracksOf([wire(0, 100), wire(10, 110), wire(20, 120)]), [[2], [1], [0]]);
  assertEquals(tracksOf([wire(100, 0), wire(110, 10), wire(120, 20)]), [[0], [1], [2]]);
});

Deno.test("wires that are apart share a track", () => {
  assertEquals(tracksOf([wire(0, 40), wire(100, 60)]), [[0], [0]]);
});

Deno.test("wires from one terminal share a track", () => {
  const upper = { x: 50 };
  assertEquals(tracksOf([0, 20, 90].map((x) => ({ upper, lower: { x } }))), [[0], [0], [0]]);
});

Deno.test("a wire leaves a place before another arrives there", () => {
  assertEquals(tracksOf([wire(100, 0), wire(0, 50)]), [[1], [0]]);
});

Deno.test("of two wires that swap places, one takes two steps", () => {
  const wires = [wire(0, 100), wire(100, 0)];
  const { steps, trackCount } = assignTracks(wires, [20], METER);
  assertEquals(trackCount, 3);
  assertEquals(steps.get(wires[0]), [{ track: 0, x: 60 }, { track: 2, x: 100 }]);
  assertEquals(steps.get(wires[1]), [{ track: 1, x: 0 }]);
});
