import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import config from "../../deno.json" with { type: "json" };
import { render } from "../../mod.ts";
import { parseArguments, UsageError } from "./arguments.ts";
import { encodeOutput } from "./encode.ts";
import { Messages } from "./messages.ts";
import { run, start } from "./testing.ts";

/** Reads on until the stream has said `text`. */
async function hear(stream, text) {
  let heard = "";
  for await (const chunk of stream.values({ preventCancel: true })) {
    heard += new TextDecoder().decode(chunk);
    if (heard.includes(text)) break;
  }
  assertStringIncludes(heard, text);
}

Deno.test("standard input goes to standard output, with the attributes of the flags", async () => {
  const args = ["-T", "svg", "-Grankdir=LR", "-Nshape=box", "-Edecorate"];
  const { code, stdout, stderr } = await run(args, { input: "digraph G { a -> b [label=x] }" });
  const same = "digraph G { rankdir=LR node [shape=box] a -> b [label=x decorate=true] }";
  assertEquals([code, stderr, stdout], [0, "", render(same)]);
});

Deno.test("--enhance, --theme and --id-prefix are the library's options", async () => {
  const input = "digraph { a -> b }";
  const { stdout } = await run(["-Tsvg", "--enhance", "--theme=dark", "--id-prefix", "x"], {
    input,
  });
  assertEquals(stdout, render(input, { enhance: true, theme: "dark", idPrefix: "x" }));
});

Deno.test("each -o takes the format of the -T in the same position", async () => {
  const files = { "g.gv": "graph { a }" };
  const result = await run(["-o", "one", "-Tplain", "-Tsvg", "-otwo", "g.gv"], { files });
  assertEquals(result.files.one, render("graph { a }", { format: "plain" }));
  assertEquals(result.files.two, render("graph { a }"));
});

Deno.test("-O names a file for each graph", async () => {
  const { files } = await run(["-O", "-Tplain", "g.gv"], {
    files: { "g.gv": "graph{a} graph{b}" },
  });
  assertStringIncludes(files["g.gv.plain"], "node a");
  assertStringIncludes(files["g.gv.2.plain"], "node b");
});

Deno.test("a syntax error points at its cause, exits 1 and leaves the output file alone", async () => {
  const before = { "g.gv": "digraph {\n  a -> ;\n}", out: "earlier" };
  const { code, stderr, files } = await run(["g.gv", "-oout"], { files: before });
  const expected = 'Error: g.gv:2:8: expected a node or subgraph, found ";"\n';
  assertEquals([code, stderr, files], [1, expected, before]);
});

Deno.test("a terminal is also shown the line, with a caret", () => {
  const piece = {
    source: new TextEncoder().encode("graph {\n a -- ;"),
    start: { line: 1, column: 1 },
  };
  const diagnostic = { severity: "error", message: "no node", line: 2, column: 7 };
  const expected = "Error: g.gv:2:7: no node\n   a -- ;\n        ^\n";
  assertEquals(new Messages("g.gv", piece, true).describe(diagnostic), expected);
});

Deno.test("DOTLOOM_EXACT=1 is --exact", () => {
  const exactUnder = (value) =>
    parseArguments("dot", [], (name) => name === "DOTLOOM_EXACT" ? value : undefined).options.exact;
  assertEquals(["1", "0", "", undefined].map(exactUnder), [true, undefined, undefined, undefined]);
  assertThrows(() => exactUnder("please"), UsageError, "DOTLOOM_EXACT must be 1 or 0");
});

Deno.test("the graphs before a syntax error are drawn, and its line counts them", async () => {
  const input = "graph { a }\ngraph { b } graph { -- }\ngraph { c }";
  const { code, stdout, stderr } = await run(["-Tplain"], { input });
  assertEquals([code, stdout.match(/^node \w/gm)], [1, ["node a", "node b"]]);
  assertStringIncludes(stderr, "Error: <stdin>:2:21: ");
});

Deno.test("each graph is drawn as it arrives, until the reader leaves", async () => {
  const child = start(["-Tplain"]);
  const input = child.stdin.getWriter();
  const send = (name) => input.write(new TextEncoder().encode(`graph { ${name} }\n`));
  for (const name of ["first", "second"]) {
    await send(name);
    await hear(child.stdout, `node ${name}`);
  }
  await child.stdout.cancel();
  await send("unheard");
  assertEquals([(await child.status).code, await new Response(child.stderr).text()], [0, ""]);
  await input.close();
});

Deno.test("--watch draws each change, and keeps the last picture while the file is broken", async () => {
  const cwd = Deno.makeTempDirSync();
  const save = (text) => {
    Deno.writeTextFileSync(`${cwd}/draft`, text);
    Deno.renameSync(`${cwd}/draft`, `${cwd}/g.gv`);
  };
  save("graph { a }");
  const child = start(["--watch", "-Tplain", "-oout", "g.gv"], cwd);
  const expect = async (outcome, node) => {
    await hear(child.stderr, `${outcome}; watching`);
    assertStringIncludes(Deno.readTextFileSync(`${cwd}/out`), `node ${node}`);
  };
  try {
    await expect("Done", "a");
    save("graph { b");
    await expect("Failed", "a");
    save("graph { b }");
    await expect("Done", "b");
  } finally {
    child.kill();
    await Promise.all([child.stdin.close(), child.output()]);
    Deno.removeSync(cwd, { recursive: true });
  }
});

Deno.test("--watch keeps the picture still where the engine can", async () => {
  const cwd = Deno.makeTempDirSync();
  Deno.writeTextFileSync(`${cwd}/g.gv`, "digraph { layout=loom; a -> { b c } }");
  const child = start(["--watch", "-Tplain", "-oout", "g.gv"], cwd);
  try {
    await hear(child.stderr, "Done");
    Deno.writeTextFileSync(`${cwd}/draft`, "digraph { layout=loom; c; a -> { b c } }");
    Deno.renameSync(`${cwd}/draft`, `${cwd}/g.gv`);
    await hear(child.stderr, "Done");
    assertStringIncludes(Deno.readTextFileSync(`${cwd}/out`), "node c 1.375");
  } finally {
    child.kill();
    await Promise.all([child.stdin.close(), child.output()]);
    Deno.removeSync(cwd, { recursive: true });
  }
});

Deno.test("--timeout ends a layout, and the message names the flag", async () => {
  const { code, stderr } = await run(["--timeout=1e-9"], { input: "digraph { a -> b }" });
  assertEquals(code, 1);
  assertStringIncludes(stderr, "raise --timeout");
});

Deno.test("-V gives Graphviz's version and the package's", async () => {
  const { stderr } = await run(["-V"]);
  assertEquals(stderr, `dot - graphviz version 14.1.2 (dotloom ${config.version})\n`);
});

Deno.test("-O puts the name of a plugin before the format's", () => {
  const { outputs } = parseArguments("dot", ["-O", "-Tpng:cairo"]);
  assertEquals(outputs, [{ format: "png", suffix: "cairo.png", path: undefined }]);
});

Deno.test("-o takes neither a dash nor the next flag for a file", async () => {
  const input = "graph { a }";
  const dash = await run(["-o", "-"], { input });
  assertEquals([dash.code, dash.files], [1, {}]);
  assertStringIncludes(dash.stderr, "leave -o out to write to standard output");
  const flag = await run(["-o", "-Tsvg"], { input });
  assertEquals([flag.code, flag.files], [1, {}]);
});

Deno.test("an input without a graph gives no output and no message", async () => {
  const outcome = await run(["-Tsvg", "-oout.svg"], { input: "// nothing" });
  assertEquals(outcome, { code: 0, stdout: "", stderr: "", files: {} });
});

Deno.test("an unknown format lists the valid ones", async () => {
  const { code, stderr } = await run(["-Tvsg"]);
  assertEquals(code, 1);
  assertStringIncludes(stderr, 'unknown format "vsg"; use one of svg, ');
});

Deno.test("the command's name picks the engine, and -n keeps positions under neato", () => {
  const engineOf = (name, ...words) => parseArguments(name, words).options.engine;
  assertEquals(engineOf("dotloom"), "dot");
  assertEquals(engineOf("circo"), "circo");
  assertEquals(engineOf("circo", "-Ktwopi"), "twopi");
  assertEquals(engineOf("neato", "-n"), "nop");
  assertEquals(engineOf("dotloom", "-n2", "-Kneato"), "nop2");
});

Deno.test("Graphviz's switches become the library's options", () => {
  const optionsOf = (...words) => parseArguments("dot", words).options;
  assertEquals(optionsOf("-x", "-y", "-s", "--trusted"), {
    engine: "dot",
    reduce: true,
    yInvert: true,
    inputScale: 72,
    trusted: true,
  });
  assertEquals(optionsOf("-s2.5").inputScale, 2.5);
});

Deno.test("a flag that is unknown or lacks its value is named", () => {
  for (const flag of ["-T", "-G", "-Z", "--timeout", "--watch"]) {
    assertThrows(() => parseArguments("dot", [flag]), UsageError, flag);
  }
  assertThrows(() => parseArguments("dot", ["-sbig"]), UsageError, "-s needs a positive number");
  assertThrows(() => parseArguments("dot", ["--trusted=false"]), UsageError, "takes no value");
});

Deno.test("--check prints every fault and draws nothing, and -q leaves only errors", async () => {
  const input = "digraph {\n a [colour=red]\n b -> }";
  const headings = ({ stderr }) => stderr.match(/^\w+: <stdin>:\d/gm);
  const result = await run(["--check"], { input });
  assertEquals([result.code, result.stdout], [1, ""]);
  assertEquals(headings(result), ["Warning: <stdin>:2", "Error: <stdin>:3"]);
  assertEquals(headings(await run(["--check", "-q"], { input })), ["Error: <stdin>:3"]);
});

Deno.test("corrections are printed only with -v, also by --check", async () => {
  const input = 'graph { a [width="1,5"] }';
  for (const action of ["-Tsvg", "--check"]) {
    assertEquals((await run([action], { input })).stderr, "");
    const { code, stderr } = await run([action, "-v"], { input });
    assertEquals([code, stderr.match(/^Correction: <stdin>:1:/gm).length], [0, 1]);
  }
});

Deno.test("-v prints each phase", async () => {
  assertStringIncludes(
    (await run(["-v"], { input: "digraph { a -> b }" })).stderr,
    " s  routing\n",
  );
});

Deno.test("DOT output is in the graph's charset, and SVG in UTF-8", () => {
  assertEquals([...encodeOutput("é", "dot", "latin1")], [0xe9]);
  assertEquals([...encodeOutput("é", "svg", "latin1")], [0xc3, 0xa9]);
  assertEquals([...encodeOutput("中", "canon", "big5")], [0xa4, 0xa4]);
  assertEquals(new TextDecoder().decode(encodeOutput("→", "dot", "latin1")), "&#8594;");
});

Deno.test("--enhance reads Windows line ends as Unix ones", async () => {
  const input = 'digraph { a [label="one \\\r\nline"] }';
  const { stdout, stderr } = await run(["-Tsvg", "--enhance"], { input });
  assertStringIncludes(stdout, ">one line<");
  assertEquals(stderr, "");
});
