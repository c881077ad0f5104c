import { assertEquals, assertStringIncludes } from "@std/assert";
import { COMMAND, run } from "./testing.ts";

const SOURCE = "graph { a }";
const files = { "g.gv": SOURCE };

Deno.test("a picture may not replace its source, by any name", async () => {
  const prepare = (folder) => {
    Deno.symlinkSync("g.gv", `${folder}/g.gv.svg`);
    Deno.linkSync(`${folder}/g.gv`, `${folder}/twin`);
  };
  for (const flag of ["-og.gv", "-o./g.gv.svg", "-otwin", "-O"]) {
    const result = await run(["-Tsvg", "g.gv", flag], { files, prepare });
    assertEquals([result.code, result.files["g.gv"]], [1, SOURCE], flag);
    assertStringIncludes(result.stderr, "would destroy the source g.gv");
  }
});

Deno.test("nor by way of standard input or output", () => {
  const path = Deno.makeTempFileSync();
  Deno.writeTextFileSync(path, SOURCE);
  for (const ending of ['-o "$0" < "$0"', '"$0" >> "$0"']) {
    const args = ["-c", `"$@" -Tdot_json ${ending}`, path, Deno.execPath(), ...COMMAND];
    const { code } = new Deno.Command("sh", { args }).outputSync();
    assertEquals([code, Deno.readTextFileSync(path)], [1, SOURCE], ending);
  }
  Deno.removeSync(path);
});

Deno.test("DOT may replace its source", async () => {
  const result = await run(["-Tdot", "g.gv", "-og.gv"], { files });
  assertEquals(result.code, 0);
  assertStringIncludes(result.files["g.gv"], 'pos="27,18"');
});

Deno.test("an output that has no folder, or is one, is reported before any phase", async () => {
  const causes = {
    "gone/g.svg": "there is no folder gone",
    "g.gv/g.svg": "there is no folder g.gv",
    ".": "it is a folder",
  };
  for (const [path, cause] of Object.entries(causes)) {
    const { code, stderr } = await run(["-v", "-Tsvg", "g.gv", "-o", path], { files });
    assertEquals([code, stderr], [1, `Error: cannot write ${path}: ${cause}\n`]);
  }
});
