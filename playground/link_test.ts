import { assert, assertEquals } from "@std/assert";
import { fromFragment, toFragment } from "./link.ts";

const PLAIN = {
  engine: "dot",
  format: "svg",
  theme: "",
  idPrefix: "",
  enhance: false,
  exact: false,
};

Deno.test("a link holds the whole state", async () => {
  const state = { ...PLAIN, source: 'graph { "é #&+" -- 日本 }', theme: "dark", enhance: true };
  for (const exact of [false, true]) {
    assertEquals(await fromFragment(await toFragment({ ...state, exact })), { ...state, exact });
  }
});

Deno.test("a link of the first release still opens", async () => {
  const state = await fromFragment("#engine=circo&graph=eJxLL0osyFCoVkhUqAUAGDQDzA");
  assertEquals(state, { ...PLAIN, source: "graph { a }", engine: "circo" });
});

Deno.test("a link that is damaged, or that unpacks to too much, is refused", async () => {
  const huge = await toFragment({ ...PLAIN, source: " ".repeat(5_000_000) });
  for (const fragment of ["#graph=not-deflate", huge]) {
    assert(await fromFragment(fragment).then(() => false, () => true));
  }
  assertEquals(await fromFragment("#other"), undefined);
});
