import { assert, assertEquals, assertThrows } from "@std/assert";
import { significant } from "../../math/format.ts";
import { DotError } from "../../model/diagnostics.ts";
import { sized } from "../testing.ts";

function sizedLabel(markup, options) {
  return sized(`a [shape=plain, label=\n<${markup}>]`, options);
}

function labelOf(markup) {
  return sizedLabel(markup).nodes[0].label;
}

function table(cells) {
  return `<TABLE><TR>${cells}</TR></TABLE>`;
}

Deno.test("spanning cells widen their rows and columns as in Graphviz", () => {
  const { size } = labelOf(
    table(
      '<TD ROWSPAN="2">tall</TD><TD COLSPAN="2">a wide heading</TD></TR><TR><TD>x</TD><TD>y</TD>',
    ),
  );
  assertEquals([significant(size.width / 72, 5), significant(size.height / 72, 5)], [
    "1.7032",
    "0.74444",
  ]);
});

Deno.test("a fixed cell grows with its column", () => {
  const { content } = labelOf(
    table('<TD WIDTH="90">a</TD></TR><TR><TD FIXEDSIZE="TRUE" WIDTH="20" HEIGHT="30">b</TD>'),
  );
  assertEquals(content.cells.map(({ box }) => box.right - box.left), [90, 90]);
});

Deno.test("text joins across comments, and loses only its control characters", () => {
  const { lines } = labelOf("a &eacute;<!-- <b> -->&#x21;\n\t<![CDATA[&]]><BR/>\\N").content;
  assertEquals(lines.map(({ spans }) => spans.map(({ text }) => text)), [["a é!&"], ["a"]]);
});

Deno.test("malformed markup is an error that names the cause and its place", () => {
  const cases = [
    ["a & b", 4, "&amp;"],
    ["a &nonesuch;", 4, "&nonesuch;"],
    ["<B>a</b>", 6, "expected </B>"],
    ["x<B>a", 3, "never closed"],
    ["x<P>a</P>", 3, "not a known tag"],
    ["<I></I>", 2, "needs some text"],
    ["<FONT FACE=x>a</FONT>", 12, "in quotes"],
    ["x" + table("<TD></TD>"), 3, "beside text"],
    [table(""), 9, "needs a <TD>"],
    [table("<VR/><TD></TD>"), 13, "between two"],
    [table('<TD> <IMG SRC="i"/></TD>'), 18, "<IMG>"],
    ["<!-- only -->", 2, "neither text nor a table"],
    ["a\x01", 3, "control character"],
    ["a&#1;", 3, "&#1;"],
    ["a&#xd800;", 3, "&#xd800;"],
    ["a< >", 3, "&lt;"],
    ['<B A="" A="">a</B>', 2, "twice"],
    ["<B ,>a</B>", 5, 'expected ">"'],
    ["<B>a</B ,>", 10, 'expected ">"'],
    ["a</B>", 3, "closes nothing"],
    ["a<!-- b -- c -->", 10, 'cannot hold "--"'],
    ["a<?xml?>", 3, "not allowed"],
    ["a<![CDATA[b>", 3, 'ends before "]]>"'],
    ["a<BR>b</BR>", 3, "cannot hold anything"],
    ["a<HR/>", 3, "cannot stand here"],
    [table("<B>a</B>"), 13, "<TR> cannot hold <B>"],
    [table("<TD></TD><VR/>"), 13, "between two"],
    [table("<TD/>"), 13, "<TD></TD>"],
  ];
  for (const [markup, column, cause] of cases) {
    const error = assertThrows(() => labelOf(markup), DotError);
    assertEquals([error.code, error.line, error.column], ["label", 3, column], markup);
    assert(error.message.includes(cause), error.message);
  }
});

Deno.test("wrong attributes and text outside cells are warned about", () => {
  assertEquals(sizedLabel(table('lost<TD BORDER="300" constructor="1">a</TD>')).warnings, [
    'in an HTML-like label, "lost" is outside any cell, and is ignored',
    'in an HTML-like label, BORDER="300" of <TD> is not from 0 to 255, and is ignored',
    'in an HTML-like label, constructor="1" of <TD> is unknown, and is ignored',
  ]);
});

Deno.test("tables nest up to the limit, and span no more cells than allowed", () => {
  const nested = (depth) => "<TABLE><TR><TD>".repeat(depth) + "</TD></TR></TABLE>".repeat(depth);
  assertEquals(labelOf(nested(500)).size.width, 500 * 12);
  assertEquals(assertThrows(() => labelOf(nested(501)), DotError).code, "limit");
  const huge = table('<TD ROWSPAN="65535" COLSPAN="65535">a</TD>');
  assertEquals(assertThrows(() => labelOf(huge), DotError).code, "limit");
});
