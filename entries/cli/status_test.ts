import { assertEquals, assertStringIncludes } from "@std/assert";
import { ExitStatus } from "./status.ts";
import { run } from "./testing.ts";

const files = { good: "graph { a }", bad: "graph {", label: "graph { a [label=<<x>>] }" };

const GRAPHVIZ = {
  "gone": 2,
  "gone good": 1,
  "good gone": 2,
  "gone gone": 3,
  "gone bad": 2,
  "gone bad good": 1,
  "gone gone good": 2,
  "gone label": 1,
};

Deno.test("the status for missing files is Graphviz's", async () => {
  for (const [inputs, status] of Object.entries(GRAPHVIZ)) {
    assertEquals((await run(inputs.split(" "), { files })).code, status, inputs);
  }
});

Deno.test("a missing file is named, and the other files are still drawn", async () => {
  const { stderr, stdout } = await run(["-Tplain", "gone", "good"], { files });
  assertStringIncludes(stderr, "cannot read gone");
  assertStringIncludes(stdout, "node a");
});

Deno.test("no number of missing files wraps round to success", () => {
  const status = new ExitStatus();
  for (let count = 0; count < 255; count++) status.noteUnreadable();
  assertEquals(status.code, 255);
});
