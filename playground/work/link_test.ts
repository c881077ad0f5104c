import { assert, assertEquals } from "@std/assert";
import { fromFragment, toFragment } from "./link.ts";
import { BLANK } from "./state.ts";
import { FIRST_RELEASE_LINKS } from "./testing.ts";

Deno.test("a link holds the whole state", async () => {
  const state = { ...BLANK, source: 'graph { "é #&+" -- 日本 }', theme: "dark", enhance: true };
  for (const each of [state, { ...state, exact: true }, { ...state, compare: true }]) {
    assertEquals(await fromFragment(await toFragment(each)), each);
  }
});

Deno.test("a link of the first release still opens", async () => {
  const state = await fromFragment("#engine=circo&graph=eJxLL0osyFCoVkhUqAUAGDQDzA");
  assertEquals(state, { ...BLANK, source: "graph { a }", engine: "circo" });
  for (const [fragment, held] of FIRST_RELEASE_LINKS) {
    assertEquals(await fromFragment(fragment), { ...BLANK, ...held });
  }
});

Deno.test("a link that is damaged, or that unpacks to too much, is refused", async () => {
  const huge = await toFragment({ ...BLANK, source: " ".repeat(5_000_000) });
  for (const fragment of ["#graph=not-deflate", huge]) {
    assert(await fromFragment(fragment).then(() => false, () => true));
  }
  assertEquals(await fromFragment("#other"), undefined);
});
