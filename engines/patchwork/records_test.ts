import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { DotError, render } from "../../mod.ts";

const engine = "patchwork";
const table = (text) => `<table><tr><td>${text}</td></tr></table>`;
const textsOf = (svg) => Array.from(svg.matchAll(/>([^<]+)<\/text>/g), ([, text]) => text);

Deno.test("a record of tables is drawn with all of its fields", () => {
  const source = `graph { a [shape=Mrecord area=30 label=<${table("x")}|{y|${table("z")}}>] }`;
  const codes = [];
  const svg = render(source, { engine, onWarning: ({ code }) => codes.push(code) });
  assertEquals([textsOf(svg), codes], [["x", "y", "z"], ["unused-record"]]);
  assertEquals(textsOf(render(render(source, { engine, format: "dot" }), { engine })), [
    "x",
    "y",
    "z",
  ]);
  assertThrows(() => render(source, { engine, exact: true }), DotError, "HTML-like label");
});

Deno.test("a record that reads as one label stays Graphviz's", () => {
  const source = "graph { a [shape=record area=9 label=<x|<b>y</b>>] }";
  assertEquals(render(source, { engine }), render(source, { engine, exact: true }));
});

Deno.test("a broken field is refused as under any engine", () => {
  const source = `graph { a [shape=record label=<${table("x")}|<b>y</i>>] }`;
  const { message } = assertThrows(() => render(source), DotError);
  assertStringIncludes(assertThrows(() => render(source, { engine })).message, message);
});
