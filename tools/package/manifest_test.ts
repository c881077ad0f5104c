import { assertEquals } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };

Deno.test("package.json has the version and the licence of deno.json", () => {
  assertEquals([manifest.version, manifest.license], [config.version, config.license]);
});

Deno.test("Node gets the versions of the optional libraries that Deno does", () => {
  for (const [name, range] of Object.entries(manifest.optionalDependencies)) {
    assertEquals(config.imports[name], `npm:${name}@${range.replace("^", "")}`);
  }
});
