import { assertEquals } from "@std/assert";
import { scoreOf } from "./scores.ts";

const PLAIN = { faults: 0, firstFault: null, crossings: 0, area: 100, length: 10, bends: 0 };

function scored(...pairs) {
  const entries = pairs.map(([own, dot]) => (
    { name: "", outcomes: { own: { ...PLAIN, ...own }, dot: { ...PLAIN, ...dot } } }
  ));
  return scoreOf(entries, "own");
}

Deno.test("ratios are geometric means, with one added to bends", () => {
  const { area, bends, time } = scored([{ area: 800, bends: 8 }, {}], [{ area: 50 }, {}]);
  assertEquals([area.toFixed(6), bends.toFixed(6), time], ["2.000000", "3.000000", null]);
});

Deno.test("crossings count, plus one, where either picture has three", () => {
  const few = [{ crossings: 2 }, { crossings: 1 }];
  assertEquals(scored(few).crossings, null);
  assertEquals(scored(few, [{}, { crossings: 3 }]).crossings.toFixed(6), "0.250000");
  assertEquals(scored(few, [{ crossings: 3 }, {}]).crossings.toFixed(6), "4.000000");
});

Deno.test("a failure is faulty, and has no ratios", () => {
  const { graphs, faulty, area } = scored(
    [{ failure: "crash", area: 1 }, {}],
    [{ faults: 2 }, {}],
    [{}, { faults: 1 }],
  );
  assertEquals([graphs, faulty, area], [3, 2, 1]);
});
