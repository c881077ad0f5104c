import { assertEquals } from "@std/assert";
import { bytesOf } from "../../api/testing.ts";
import { piecesOf } from "./pieces.ts";

/** Feeds the text a byte at a time, and notes how much had been read when each piece came. */
function cut(text) {
  const bytes = new TextEncoder().encode(text);
  let read = 0;
  return Array.from(
    piecesOf(() => bytes.subarray(read, ++read)),
    ({ source, start }) => ({ text: new TextDecoder().decode(source), start, read }),
  );
}

const texts = (text) => cut(text).map((piece) => piece.text);

Deno.test("a graph is handed over once its last line is read, and no later", () => {
  assertEquals(cut("graph {a}\ngraph {b};\n").map(({ read }) => read), [10, 21]);
});

Deno.test("braces in strings, HTML, comments and subgraphs end no graph", () => {
  const graph = 'graph { "\\"}" "\\\\" <<b>}"</b>> /* } **/ { a } // }\n # }\n }\n';
  assertEquals(texts(graph + graph), [graph, graph]);
});

Deno.test("junk stays with the graph before it, while a graph or comment starts a piece", () => {
  assertEquals(texts("graph {}} x\ngraph {}"), ["graph {}} x\n", "graph {}"]);
  assertEquals(texts("graph {}; digraph {} /*\n*/"), ["graph {}; ", "digraph {} ", "/*\n*/"]);
});

Deno.test("each piece knows where it starts", () => {
  assertEquals(cut("graph {\n} graph {é} graph {}\ngraph {}").map(({ start }) => start), [
    { line: 1, column: 1 },
    { line: 2, column: 3 },
    { line: 2, column: 13 },
    { line: 3, column: 1 },
  ]);
});

Deno.test("whatever is left open runs to the end", () => {
  for (const text of ["graph {", 'graph { "a\\', "graph { <<a>", "graph { /* *"]) {
    assertEquals(texts(text), [text]);
  }
});

Deno.test("a string or comment may run over many lines that arrive one by one", () => {
  const lines = "}\n".repeat(50);
  for (const [open, close] of [['"', '"'], ['"\\\n', '"'], ["<<b>\n<", ">\n}>"], ["/*", "*/"]]) {
    const graph = `graph { ${open}${lines}${close} }\n`;
    assertEquals(texts(graph + graph), [graph, graph]);
  }
});

Deno.test("UTF-16 is left in one piece", () => {
  const bytes = [0xff, 0xfe, ...[..."graph{}\ngraph{}"].flatMap((unit) => [unit.charCodeAt(0), 0])];
  const chunks = [Uint8Array.from(bytes)];
  const pieces = [...piecesOf(() => chunks.pop() ?? new Uint8Array())];
  assertEquals(pieces.map(({ source }) => [...source]), [bytes]);
});

Deno.test("a brace or backslash that is half of a character is no syntax", () => {
  const next = "graph {}\n";
  const lengthsOf = (text, charset) => {
    const chunks = [bytesOf(text + next)];
    const pieces = piecesOf(() => chunks.pop() ?? new Uint8Array(), charset);
    return Array.from(pieces, ({ source }) => source.length);
  };
  const cases = [
    ['graph { charset=sjis "\x95\x5c" "}\n" "\xb1" }\n'],
    ['graph { "\x95\x5c" "}\n" }\n', "sjis"],
    ["graph { charset=gbk \x83\x7d\n }\n"],
    ['graph { charset=latin1 "\xe9" }\n'],
    ["graph { \xc3\xa9}\n"],
  ];
  for (const [text, charset] of cases) {
    assertEquals(lengthsOf(text, charset), [text.length, next.length]);
  }
  for (
    const text of [
      "graph { \x83\x7d\n charset=sjis }\n",
      'graph { charset="iso-2022-jp" \x1b$B$}\x1b(B }\n',
    ]
  ) {
    assertEquals(lengthsOf(text), [text.length + next.length]);
  }
});
