import { assertEquals } from "@std/assert";
import { engines, formats } from "../mod.ts";

const SOURCE = Deno.readTextFileSync(new URL("names.ts", import.meta.url));

for (const [type, parts] of Object.entries({ EngineName: engines, FormatName: formats })) {
  Deno.test(`${type} in api/names.ts has the name of each value, and no other`, () => {
    const union = SOURCE.split(`type ${type} =`)[1].split(";")[0];
    const listed = [...union.matchAll(/"(.+?)"/g)].map(([, name]) => name);
    assertEquals(listed.sort(), parts.flatMap(({ names }) => names).sort());
  });
}
