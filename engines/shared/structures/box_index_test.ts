import { assertEquals } from "@std/assert";
import { Dice } from "../../../conformance/generate/dice.ts";
import { box, overlap } from "../../../core/math/geometry.ts";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { BoxIndex } from "./box_index.ts";

Deno.test("the index finds once each box that trying all finds, also beyond its extent", () => {
  const dice = new Dice(3);
  const items = dice.several(200, 200, (id) => {
    const [x, y] = [dice.between(-id, id), dice.between(-id, id)];
    return { id, box: box(x, y, x + dice.between(0, 40), y + dice.between(0, 40)) };
  });
  const index = new BoxIndex(items.slice(0, 100), new Meter(DEFAULT_LIMITS));
  items.forEach((item) => index.add(item));
  for (const { box: area } of items) {
    const found = index.meeting(area).sort((a, b) => a.id - b.id);
    assertEquals(found, items.filter(({ box }) => overlap(box, area)));
  }
});
