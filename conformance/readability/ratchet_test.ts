import { assertEquals } from "@std/assert";
import { regressions } from "./ratchet.ts";

const ROW = { graphs: 9, faulty: 2, crossings: 0.5, area: 1, length: 1, bends: 1 };
const RECORDED = { sets: { tangles: ROW, wild: ROW } };

function lost(change) {
  return regressions(RECORDED, { sets: { tangles: { ...ROW, ...change } } });
}

Deno.test("the ratchet lets a figure fall and a set be absent, but no figure rise", () => {
  assertEquals(lost({ faulty: 1 }), []);
  assertEquals(lost({ faulty: 1, area: 1.001 }), ["tangles: area rose from 1 to 1.001"]);
});

Deno.test("the ratchet fails when a graph drops out of the sample", () => {
  assertEquals(lost({ graphs: 8 }), ["tangles: 8 graphs, but 9 were recorded"]);
});
