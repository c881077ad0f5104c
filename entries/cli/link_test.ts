import { assert, assertEquals } from "@std/assert";
import { render } from "../../mod.ts";
import { inTemporaryFolder, run as execute } from "../../tools/shell.ts";
import { run, start } from "./testing.ts";

Deno.test("link writes a command of each name, and may be run again", () =>
  inTemporaryFolder(async (parent) => {
    const folder = `${parent}/it's new`;
    for (let turn = 0; turn < 2; turn++) {
      const child = start(["link", folder]);
      await child.stdin.close();
      assertEquals((await child.output()).code, 0);
    }
    const input = "digraph { a -> b; a -> b }";
    const radial = render(input, { engine: "twopi", format: "plain" });
    assertEquals(await execute([`${folder}/twopi`, "-Tplain"], { input }), radial);
    assertEquals(await execute([`${folder}/tred`], { input }), "digraph {\n\ta -> b;\n}\n");
  }));

Deno.test("link writes nothing if another program has one of the names", async () => {
  const files = { "bin/tred": "Graphviz's own" };
  const outcome = await run(["link", "bin"], { files });
  assert(outcome.stderr.includes("bin/tred: another program is there"));
  assertEquals([outcome.code, outcome.files], [1, files]);
});
