import { assertEquals } from "@std/assert";
import { progressLine } from "./progress.ts";

function shownAt(...times) {
  const written = [];
  let time = 0;
  const line = progressLine((text) => written.push(text), () => time);
  for (time of times) line.update({ phase: "ordering", fraction: 0.25 });
  line.clear();
  return written;
}

Deno.test("a short layout shows no progress", () => {
  assertEquals(shownAt(10, 400), []);
});

Deno.test("a long layout rewrites one line now and then, and erases it", () => {
  assertEquals(shownAt(600, 620, 1500), [
    "\r\x1b[K0.6 s  ordering 25%",
    "\r\x1b[K1.5 s  ordering 25%",
    "\r\x1b[K",
  ]);
});
