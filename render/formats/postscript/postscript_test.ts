import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { DotError, render } from "../../../mod.ts";
import { encodeText, fontOperands, literal } from "./text.ts";

function print(statements, options = {}) {
  const heard = [];
  const onWarning = ({ code }) => heard.push(code);
  const program = render(`digraph { ${statements} }`, { format: "ps", onWarning, ...options });
  return { program, body: program.split("%%EndProlog\n")[1], heard };
}

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const boundsOf = ({ program }) => found(program, /^%%BoundingBox: (.*)/gm)[0];
const notesOf = ({ body }) => found(body, /\(\((\d+,\d+)\)\) show/g).join(" ");

/** 296 by 152 points with its pad, so three columns and two rows of 108. */
const WIDE = 'page="2.5,2.5"; a [shape=box width=4 height=2]';

Deno.test("the picture lies within half-inch margins, and ps2 asks for paper that ends there", () => {
  assertEquals(boundsOf(print("a -> b")), "36 36 98 152");
  assertEquals(boundsOf(print("rotate=90; margin=0; a -> b")), "0 0 116 62");
  assertEquals(boundsOf(print("center=true; a -> b")), "275 338 337 454");
  assertStringIncludes(print("a -> b", { format: "ps2" }).body, "/PageSize [98 152]");
  assert(!print("a -> b").body.includes("setpagedevice"));
});

Deno.test("page splits the drawing, in the order of pagedir", () => {
  assertStringIncludes(print(WIDE).program, "%%Pages: 6\n");
  assertEquals(print(WIDE).heard, []);
  assertEquals(notesOf(print(WIDE)), "0,0 1,0 2,0 0,1 1,1 2,1");
  assertEquals(notesOf(print(`pagedir=RT; ${WIDE}`)), "2,1 2,0 1,1 1,0 0,1 0,0");
  assertEquals(notesOf(print(`rotate=90; ${WIDE}`)), "0,0 1,0 0,1 1,1 0,2 1,2");
});

Deno.test("a page holds only the nodes that reach it, and selects its own font", () => {
  const pages = print('page="2,2"; ranksep=1.5; a -> b').body.split("%%Page: ").slice(1);
  assertEquals(pages.map((page) => found(page, /\[\((\w)\)\]/g).join()), ["b", "", "a"]);
  assertEquals(pages.map((page) => page.includes(" Font\n")), [true, false, true]);
});

Deno.test("each layer has pages of its own, in its own colours", () => {
  const { body } = print('layers="x:y"; a [layer=x]; b [layer=y color=red]');
  const pages = body.split("%%Page: ").slice(1);
  assertEquals(pages.map((page) => found(page, /\] (.*) Stroke/g).join()), ["0 0 0", "1 0 0"]);
});

Deno.test("eps is one page whatever the graph says, with a warning", () => {
  const { program, heard } = print(WIDE, { format: "eps" });
  assert(program.startsWith("%!PS-Adobe-3.0 EPSF-3.0\n"));
  assertEquals([found(program, /^%%Page: (.*)/gm), heard], [["1 1"], ["attribute"]]);
});

Deno.test("what cannot be heeded is reported", () => {
  assertEquals(print('page="1,1"; a').heard, ["attribute"]);
  assertEquals(print("pagedir=LR; a").heard, ["attribute"]);
  assertEquals(print("a [width=201]", { format: "ps2" }).heard, ["attribute"]);
  const images = () => ({ width: 9, height: 9 });
  assertEquals(print('a [image="i.png"]', { images }).heard, ["image"]);
  assertEquals(print('a [label="Ж"]').heard.at(-1), "label");
});

Deno.test("countless pages are refused before any is written", () => {
  const error = assertThrows(() => print("page=0.02; margin=0; a [width=99 height=99]"), DotError);
  assertEquals(error.code, "limit");
});

Deno.test("a viewport without a positive zoom still gives one valid page", () => {
  assertStringIncludes(print('viewport="9,9,0"; page="3,3"; a').program, "%%Pages: 1\n");
  assertStringIncludes(print('viewport="-99,-99,-1"; a [style=dashed]').body, "[9 9]");
});

Deno.test("a turned drawing starts at its own margins", () => {
  // Across the page runs the drawing's y, whose top is at 112.
  const { body } = print('rotate=90; margin="1,0"; a -> b');
  assertStringIncludes(body, "72 0 116 62 rectclip\n1 1 scale 90 rotate 4 -184 translate");
});

Deno.test("an aligned label stays beside its edge", () => {
  assertEquals(print("a -> b [label=x labelaligned=true]").body, print("a -> b [label=x]").body);
});

Deno.test("only a stated background is painted", () => {
  for (const color of ['""', "transparent"]) {
    assert(!print(`bgcolor=${color}`).body.includes("Fill"));
  }
  assertStringIncludes(print("bgcolor=white").body, "1 1 1 Fill");
});

Deno.test("what Graphviz's PostScript lacks is drawn and reported, unless exact", () => {
  const cases = [
    ['style=filled fillcolor="red:blue"', "/C0 [1 0 0] /C1 [0 0 1]"],
    ['style=filled fillcolor="#ff000033"', "1 0.8 0.8 Fill"],
    ["label=<<b>x</b>>", "/Times-Bold Font"],
    ["label=<<u>x</u>>", "rectfill"],
    [`label="it's"`, "(it's)"],
  ];
  for (const [attributes, mark] of cases) {
    const [mended, exact] = [false, true].map((exact) => print(`a [${attributes}]`, { exact }));
    assertEquals([mended.body.includes(mark), mended.heard], [true, ["postscript"]], attributes);
    assertEquals([exact.body.includes(mark), exact.heard], [false, []], attributes);
  }
});

Deno.test("links become annotations in ASCII, unless they can run script", () => {
  assertStringIncludes(print('a [URL="/é"]').body, "[0 0 54 36] (/\\045c3\\045a9) Link");
  const unsafe = print('a [URL="javascript:x()"]');
  assertEquals([unsafe.body.includes("Link"), unsafe.heard], [false, ["unsafe"]]);
});

Deno.test("text takes the font's own letters, then Symbol's, then a question mark", () => {
  assertEquals(encodeText("é€ﬂ").runs, [[0xe9, 128, 158]]);
  assertEquals(encodeText("∀Ω∼→∫x").runs, [[], [0x22, 0x57, 0x7e, 0xae, 0xf2], [0x78]]);
  assertEquals(encodeText("e\u0301😀"), { runs: [[0xe9, 0x3f]], missing: "😀" });
});

Deno.test("a font has a substitute of its kind and style", () => {
  assertEquals(fontOperands("palatino-italic"), "/Palatino-Italic /Times-Italic");
  assertEquals(fontOperands("DejaVu Sans Mono"), "/DejaVuSansMono /Courier");
  assertEquals(fontOperands("Arial", { bold: true }), "/Helvetica-Bold /Helvetica-Bold");
  assertEquals(fontOperands("../font"), "/Helvetica /Helvetica");
});

Deno.test("a long string is broken into short lines", () => {
  const lines = literal(new Uint8Array(1000)).split("\n");
  assertEquals(Math.max(...lines.map(({ length }) => length)), 194);
});

Deno.test("users' text is never run, nor taken for the document's structure", () => {
  for (const text of [") evil (", "\\\\) evil", "\nevil", "\r%%EOF\fevil", "x evil", "é/evil"]) {
    const settings = "label xlabel fontname color style shape shapefile id URL tooltip comment"
      .split(" ").map((name) => `${name}="${text}"`).join(" ");
    const source = `digraph "${text}" {
      graph [${settings} layers="${text}:b" pagedir="${text}"]
      subgraph "cluster${text}" { "${text}" [${settings}] }
      "${text}" -> b [${settings}]; b [style="evil(1)" shape=epsf]
    }`;
    for (const format of ["ps", "ps2", "eps"]) {
      const program = render(source, { format, trusted: true, exact: format === "ps2" });
      const code = program.replace(/%.*|\((?:\\\d{3}|\\\n|[^()\\])*\)|\/\w+/g, " ");
      assert(!code.includes("evil"), `${format}: ${text}`);
      assert(/^[ -~\n]*$/.test(program));
      assertEquals(program.match(/^%%EOF/gm).length, 1);
    }
  }
});
