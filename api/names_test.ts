import { assertEquals } from "@std/assert";
import { engines, formats } from "../mod.ts";
import { ENGINE_NAMES } from "./names.ts";

const namesOf = (parts) => parts.flatMap(({ names }) => names);

Deno.test("ENGINE_NAMES has the name of each engine, in their order", () => {
  assertEquals([...ENGINE_NAMES], namesOf(engines));
});

for (const [type, parts] of Object.entries({ EngineName: engines, FormatName: formats })) {
  Deno.test(`${type} has the name of each part, and no other`, () => {
    const source = Deno.readTextFileSync(new URL("names.ts", import.meta.url));
    const union = source.split(`type ${type} =`)[1].split(";")[0];
    const listed = [...union.matchAll(/"(.+?)"/g)].map(([, name]) => name);
    assertEquals(listed.sort(), namesOf(parts).sort());
  });
}
