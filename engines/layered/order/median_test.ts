import { assertEquals } from "@std/assert";
import { Dice } from "../../../conformance/generate/dice.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { bubbleWithTies } from "./median.ts";

Deno.test("skipping the last passes gives what a plain bubble sort with ties gives", () => {
  for (let seed = 0; seed < 500; seed++) {
    const dice = new Dice(seed);
    const key = Float64Array.from(dice.several(1, 12, () => dice.between(0, 4)));
    const passes = key.length + dice.between(0, 5);
    const expected = [...key.keys()];
    for (let pass = 0; pass < passes; pass++) {
      for (let i = 1; i < key.length; i++) {
        if (key[expected[i - 1]] < key[expected[i]]) continue;
        [expected[i - 1], expected[i]] = [expected[i], expected[i - 1]];
      }
    }
    assertEquals(bubbleWithTies([...key.keys()], key, passes, new Meter(DEFAULT_LIMITS)), expected);
  }
});
