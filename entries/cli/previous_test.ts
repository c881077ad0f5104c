import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { run } from "./testing.ts";

const WORDS = [
  "-Kloom",
  "--previous",
  "g.json",
  "-Tlayout",
  "-og.json",
  "-Tplain",
  "-og.txt",
  "g.gv",
];

Deno.test("--previous starts a layout that it also writes, and then keeps to it", async () => {
  const first = await run(WORDS, { files: { "g.gv": "digraph { a -> { b c } }" } });
  assertEquals((await run(WORDS, { files: first.files })).files, first.files);
  const { files } = await run(WORDS, {
    files: { ...first.files, "g.gv": "digraph { c; a -> { b c } }" },
  });
  const [c, , b] = JSON.parse(files["g.json"]).nodes;
  assert(b.x < c.x);
});

Deno.test("--previous names a file that is missing or no layout, and an engine that cannot", async () => {
  const stderrOf = async (words, json) => {
    const { code, stderr } = await run([...words, "--previous=p"], {
      input: "graph { a }",
      files: json ? { p: json } : {},
    });
    assertEquals(code, 1);
    return stderr;
  };
  assertStringIncludes(await stderrOf(["-Kloom"]), "p");
  assertStringIncludes(await stderrOf(["-Kloom"], "<svg/>"), "p is not a layout");
  assertStringIncludes(await stderrOf([], '{"nodes":[]}'), '"loom"');
});
