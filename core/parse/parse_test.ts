import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { bytesOf, heard } from "../../api/testing.ts";
import { check, DotError, parse, parseAll, render } from "../../mod.ts";

const edgesOf = (source) => parse(source).edges.map(({ tail, head }) => `${tail}>${head}`);

function warningsOf(source) {
  const messages = [];
  parse(source, { onWarning: ({ message }) => messages.push(message) });
  return messages.join("\n");
}

Deno.test("a chain joins each group to the next", () => {
  assertEquals(edgesOf("digraph { a, b -> { c d } -> e }"), [
    "a>c",
    "a>d",
    "b>c",
    "b>d",
    "c>e",
    "d>e",
  ]);
});

Deno.test("a strict graph merges edges, and a key names one", () => {
  const strict = parse("strict graph { a -- b [color=red]; b -- a [style=bold] }");
  assertEquals(strict.edges.map(({ attributes }) => attributes), [{ color: "red", style: "bold" }]);
  assertEquals(edgesOf("digraph { a -> b [key=k]; a -> b; a -> b [key=k] }").length, 2);
});

Deno.test("defaults reach only what is created later, within their subgraph", () => {
  const { nodes } = parse("graph { a; node [shape=box]; b; { node [shape=egg]; a; c } d }");
  assertEquals(nodes.map(({ attributes }) => attributes.shape), [undefined, "box", "egg", "box"]);
});

Deno.test("strings are quoted, continued, concatenated or HTML", () => {
  const source = 'graph { a [w="q\\"\\n" x="one\\\ntwo" y="a" + "b" z=<<b>c</b>>] }';
  const { w, x, y, z } = parse(source).nodes[0].attributes;
  assertEquals([w, x, y, z], ['q"\\n', "onetwo", "ab", { html: "<b>c</b>" }]);
});

Deno.test("ports and compass points become attributes of the edge", () => {
  const [{ attributes }] = parse("digraph { a:p:ne -> b:s }").edges;
  assertEquals(attributes, { tailport: "p:ne", headport: "s" });
});

Deno.test("of several graphs, parse takes the first and warns", () => {
  const source = "graph one {}\ndigraph two {}";
  assertEquals(parseAll(source).map(({ directed }) => directed), [false, true]);
  assertStringIncludes(warningsOf(source), "only the first of several graphs");
});

Deno.test("a file gives the same picture however it was saved", () => {
  const clean =
    'digraph G {\n  // note\n  node [shape=box]\n# line\n  subgraph s { "é" -> b }\n}\n';
  const units = [...`\ufeff${clean}`].map((character) => character.charCodeAt(0));
  const variants = {
    "UTF-8 with a mark": new TextEncoder().encode(`\ufeff${clean}`),
    "UTF-16LE": Uint8Array.from(units.flatMap((unit) => [unit & 0xff, unit >> 8])),
    "UTF-16BE": Uint8Array.from(units.flatMap((unit) => [unit >> 8, unit & 0xff])),
    "CRLF": clean.replaceAll("\n", "\r\n"),
    "CR": clean.replaceAll("\n", "\r"),
    "Ctrl-Z": `${clean}\x1a`,
    "Latin-1": bytesOf(clean),
    "capitals": clean.replace("digraph", "DiGraph").replace("node", "NODE").replace("sub", "Sub"),
  };
  for (const [name, source] of Object.entries(variants)) {
    assertEquals(render(source), render(clean), name);
  }
  assertStringIncludes(warningsOf(variants["Latin-1"]), "read as Windows-1252");
});

Deno.test("charset decodes bytes, and leaves a string as it is", () => {
  const nameIn = (source) => parse(source).nodes[0].name;
  assertEquals(nameIn(bytesOf('graph { charset=latin1; "\xc3\xa9" }')), "Ã©");
  assertEquals(nameIn(bytesOf('graph { charset=big5; "\xa4\xa4" }')), "中");
  assertEquals(nameIn('graph { charset=latin1; "→" }'), "→");
});

Deno.test("Windows line ends within strings give the result of Unix ones", () => {
  const unix = 'digraph {\n"two\nlines" -> b\nb [label="one \\\nline"]\nc [label=<x\ny>]\n}\n';
  const windows = unix.replaceAll("\n", "\r\n");
  for (const format of ["svg", "canon"]) {
    for (const input of [windows, bytesOf(windows), parse(windows)]) {
      const { output, codes } = heard(input, { format });
      assertEquals([output, codes], [render(unix, { format }), ["line-ends"]]);
    }
  }
  assertEquals(check(windows).map(({ code, line }) => `${code} ${line}`), [
    "line-ends 2",
    "line-ends 4",
    "line-ends 6",
  ]);
  assertEquals(heard('graph {\r\n"a"\r\n}\r\n').codes, []);
});

Deno.test("under exact a CRLF inside quotes stays, with a warning, unless enhance is set", () => {
  const source = 'graph { a [label="one\\\r\ntwo"] }';
  const labelWith = (options) => parse(source, options).nodes[0].attributes.label;
  assertEquals(labelWith({ exact: true }), "one\\\r\ntwo");
  assertEquals(labelWith({ exact: true, enhance: true }), "onetwo");
  assertStringIncludes(heard(source, { exact: true }).messages, "Windows line end");
});

Deno.test("a render hears once of what parsing corrected, and an exact one undoes it", () => {
  const source = 'graph { a [label="one\\\r\ntwo"] }';
  const codes = [];
  const onWarning = ({ code }) => codes.push(code);
  const graph = parse(source, { onWarning }).node("b");
  render(graph, { onWarning });
  assertEquals([codes, heard(graph).codes], [["line-ends"], ["line-ends"]]);
  assertEquals(render(graph, { exact: true }), render(source.replace("}", "b }"), { exact: true }));
});

Deno.test("NULs after the graph are ignored", () => {
  for (const end of ["\0", "\n\0", "\n\0\0\0\n"]) {
    const { output, codes } = heard(bytesOf(`graph { a }${end}`));
    assertEquals([output, codes], [render("graph { a }"), ["stray-character"]]);
  }
});

Deno.test("a syntax error names its place and how to mend it", () => {
  const cases = [
    ['graph {\n  a [label="open]\n}', 2, 12, "string is never closed"],
    ["graph {\n  /* open\n}", 2, 3, "comment is never closed"],
    ["graph {\n  subgraph {\n  a }", 1, 7, '"{" is never closed'],
    ["graph {\n  a [color=red\n}", 2, 5, '"[" is never closed'],
    ["graph {\n  a [label=<<b>x</b>]\n}", 2, 12, "HTML string is never closed"],
    ["graph { a [label='x'] }", 1, 18, "double quotes"],
    ['graph { "a" + b }', 1, 15, 'a string after "+"'],
    ["graph { a --", 1, 13, "the end of the input"],
    ["graph { a -> b }", 1, 11, "make it a digraph"],
    ["digraph { a -> node }", 1, 16, "put it in quotes"],
    ["digraph { edge -> b }", 1, 11, "quote it"],
    ["digraph { web-server -> b }", 1, 14, 'write "web-server" in quotes'],
    ["digraph { a [label=“two words”] }", 1, 31, "curly quotes"],
    ["digraph { a [label=x\u00a0y z] }", 1, 25, "no-break space"],
    ["graph { a [width=1,5] }", 1, 20, 'write 1.5 for a fraction, or "1,5" in quotes'],
    ["graph { nodesep=0,5 }", 1, 18, "write 0.5 for a fraction"],
    ["graph { size=7.5,10 }", 1, 17, 'write "7.5,10" in quotes'],
    ["g\0r\0a\0p\0h\0", 1, 1, "UTF-16"],
    ["graph { a\0 }", 1, 10, "control character"],
    ["```dot\ndigraph { a }\n```", 1, 1, "Markdown fence"],
    ["", 1, 1, "empty"],
    ["graph TD\n  A --> B", 1, 1, "Mermaid"],
    ["sequenceDiagram\n  A->>B: hi", 1, 1, "Mermaid"],
    ["@startuml\nA -> B\n@enduml", 1, 1, "PlantUML"],
    ['<?xml version="1.0"?><graphml/>', 1, 1, "XML"],
  ];
  for (const [source, line, column, words] of cases) {
    const error = assertThrows(() => parse(source), DotError, words);
    assertEquals([error.code, error.line, error.column], ["syntax", line, column], source);
    assert(check(source).some(({ message }) => message.includes(words)), source);
  }
});

Deno.test("a graph that is named like a Mermaid direction is still DOT", () => {
  assertEquals(parse("graph LR\n{ a }").name, "LR");
});

Deno.test("what the grammar allows and ignores is warned of", () => {
  const cases = [
    ["strict digraph { a -> b [key=x]; a -> b [key=y] }", "ignores a second edge"],
    ["graph { node name = [shape=box] }", "macros do not exist"],
    ["graph { { a } [color=red] }", "after a subgraph"],
    ['graph { "one \\ \ntwo" }', "joins no lines, because spaces follow it"],
    ["graph { a } }", "after the graph's closing brace"],
    [bytesOf("graph { charset=ebcdic }"), 'unknown charset "ebcdic"'],
  ];
  for (const [source, words] of cases) assertStringIncludes(warningsOf(source), words);
});

Deno.test("a name that runs into a number is warned of", () => {
  assertStringIncludes(warningsOf("graph { web-1 }"), '"web-1"');
  assertEquals(warningsOf("graph { a--1 }"), "");
});

Deno.test("text that still has its byte-order mark reads as without it", () => {
  assertEquals(edgesOf("\ufeffdigraph { a -> b }"), ["a>b"]);
});
