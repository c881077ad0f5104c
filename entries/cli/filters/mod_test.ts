import { assert, assertEquals } from "@std/assert";
import { run } from "../testing.ts";
import { FILTERS, runFilter } from "./mod.ts";

const CYCLE = "digraph G { a -> b -> a }";
const PARTS = "graph G { a; b -- c }";

/** Without a process, for what touches no file. */
async function filter(command, input) {
  const [name, ...words] = command.split(" ");
  const unread = [new TextEncoder().encode(input)];
  const heard = { stdout: "", stderr: "" };
  const code = await runFilter(FILTERS[name], words, false, {
    reader: () => () => unread.pop() ?? new Uint8Array(),
    print: (text) =>
      heard.stdout += typeof text === "string" ? text : new TextDecoder().decode(text),
    printError: (text) => heard.stderr += text,
  });
  return { code, ...heard };
}

Deno.test("each filter ends with Graphviz's status", async () => {
  for (
    const [command, input, status] of [
      ["tred", "digraph {", 0],
      ["tred -q", CYCLE, 1],
      ["unflatten -l", CYCLE, 255],
      ["acyclic -n", CYCLE, 1],
      ["acyclic", "digraph { a -> b }", 0],
      ["acyclic", PARTS, 255],
      ["acyclic", "", 255],
      ["ccomps -s", CYCLE, 0],
      ["ccomps -s", PARTS + PARTS, 2],
      ["ccomps -Xb", PARTS, 0],
      ["ccomps -X#2", PARTS, 1],
      ["gvpack", PARTS, 1],
      ["gvpack -u", PARTS, 0],
      ["gvpack -?", "", 0],
    ]
  ) assertEquals((await filter(command, input)).code, status, command);
});

Deno.test("flags may be joined, and a value may follow apart", async () => {
  const { stdout } = await filter("unflatten -fl2 -c 1", "digraph { a -> { b c }; d e }");
  assertEquals(
    stdout,
    "digraph {\n\ta -> b\t[minlen=1];\n\ta -> c\t[minlen=2];\n\td -> e\t[style=invis];\n}\n",
  );
});

Deno.test("ccomps picks components by node, position and size", async () => {
  const titles = async (flags) => (await filter(`ccomps ${flags}`, PARTS)).stdout.match(/G_cc\w*/g);
  assertEquals(await titles("-xz"), ["G_cc_1", "G_cc_0"]);
  assertEquals(await titles("-Xc"), ["G_cc"]);
  assertEquals(await titles("-X#0 -z"), ["G_cc_1"]);
  assertEquals(await titles("-X%2-"), ["G_cc_1"]);
});

Deno.test("what a filter passes over, it names", async () => {
  assert((await filter("tred", PARTS)).stderr.includes("<stdin>:1:1: tred needs a digraph"));
  assert((await filter("acyclic", CYCLE + CYCLE)).stderr.includes("only the first graph"));
  assertEquals(
    (await filter("tred -r", "digraph G { a -> b -> c; a -> c }")).stderr,
    'removed edge: G: "a" -> "c"\n',
  );
});

Deno.test("ccomps numbers its files", async () => {
  const { files } = await run(["ccomps", "-x", "-o", "part.gv"], { input: PARTS });
  assertEquals(Object.keys(files), ["part.gv", "part_1.gv"]);
});

Deno.test("a filter writes over its input only if it has read all of it", async () => {
  const edit = (text) => run(["tred", "-o", "a.gv", "a.gv"], { files: { "a.gv": text } });
  assertEquals(
    (await edit("digraph { a -> b; a -> b }")).files["a.gv"],
    "digraph {\n\ta -> b;\n}\n",
  );
  const damaged = `${CYCLE}\ndigraph { c -> }`;
  const { code, files } = await edit(damaged);
  assertEquals([code, files["a.gv"]], [1, damaged]);
});
