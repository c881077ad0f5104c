import { assertEquals } from "@std/assert";
import { DEFAULT_LIMITS } from "../../../core/model/limits.ts";
import { Meter } from "../../../core/model/meter.ts";
import { placeTags } from "./search.ts";

const site = (x, y, width, height, tag) => ({ corner: { x, y }, size: { width, height }, tag });

function placeAmong(others, force = true) {
  const tag = { corner: { x: 0, y: 0 }, size: { width: 20, height: 10 }, placed: false };
  placeTags([site(100, 100, 30, 30, tag), ...others], force, new Meter(DEFAULT_LIMITS));
  return tag.placed ? [tag.corner.x, tag.corner.y] : undefined;
}

Deno.test("a tag prefers the upper left corner of its site", () => {
  assertEquals(placeAmong([]), [80, 130]);
});

Deno.test("a tag avoids boxes and points", () => {
  assertEquals(placeAmong([site(70, 135, 20, 20)]), [80, 100]);
  assertEquals(placeAmong([site(70, 135, 20, 20), site(90, 105, 0, 0)]), [80, 90]);
});

Deno.test("a tag with no free place takes the least covered one, but only if forced", () => {
  const cover = [site(0, 0, 145, 200)];
  assertEquals(placeAmong(cover), [130, 130]);
  assertEquals(placeAmong(cover, false), undefined);
});
